import type { EditorView } from 'prosemirror-view'
import { blocksOfChunk, type PlacedBlock } from './positions'

/** The blocks of the chunks that are in the window, or within half its height of it. */
export function blocksOnScreen({ dom, state }: EditorView): PlacedBlock[] {
  const rectOf = (index: number) => dom.children[index]!.getBoundingClientRect()
  const chunks = state.doc.children
  let first = 0
  for (let last = chunks.length - 1; first < last;) {
    const middle = (first + last) >> 1
    if (rectOf(middle).bottom < -innerHeight / 2) first = middle + 1
    else last = middle
  }
  const blocks: PlacedBlock[] = []
  let pos = chunks.slice(0, first).reduce((sum, chunk) => sum + chunk.nodeSize, 0)
  for (let index = first; index < chunks.length && rectOf(index).top <= innerHeight * 1.5; index++) {
    blocks.push(...blocksOfChunk(chunks[index]!, pos))
    pos += chunks[index]!.nodeSize
  }
  return blocks
}
