import type { BlockContent } from '@core/document/block'
import { printedText } from '@core/document/runs'

const DUAL_DIALOGUE_LENGTH = 3

export interface Stretch {
  block: BlockContent
  start: number
  length: number
  inDual: boolean
}

/**
 * Where each paragraph starts, as page locks, deletions and notes count: its characters and 1 for its end, and 3 for
 * a whole dual dialogue. `paragraphs` gives the same object for all the blocks of one dual dialogue.
 */
export function stretchesOf(paragraphs: Map<BlockContent, object | undefined>): Stretch[] {
  const stretches: Stretch[] = []
  let start = 0
  let lastDual: object | undefined
  for (const [block, dual] of paragraphs) {
    if (dual && dual === lastDual) {
      stretches.push({ block, start: start - DUAL_DIALOGUE_LENGTH, length: 0, inDual: true })
      continue
    }
    const length = dual ? DUAL_DIALOGUE_LENGTH : printedText(block).length + 1
    stretches.push({ block, start, length, inDual: dual !== undefined })
    start += length
    lastDual = dual
  }
  return stretches
}

/** Makes a search for the block and offset at a position. It finds nothing past the end. */
export function locator(
  stretches: Stretch[],
): (position: number) => { block: BlockContent; offset: number } | undefined {
  const counted = stretches.filter(({ length }) => length > 0)
  return (position) => {
    let low = 0
    let high = counted.length
    while (low < high) {
      const middle = (low + high) >> 1
      const { block, start, length, inDual } = counted[middle]!
      if (position < start) high = middle
      else if (position >= start + length) low = middle + 1
      else return { block, offset: inDual ? 0 : Math.floor(position - start) }
    }
    return undefined
  }
}
