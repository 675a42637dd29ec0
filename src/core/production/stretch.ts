import type { Block } from '../document/block'
import { printedText } from '../document/runs'
import { isPrinted } from '../layout/metrics'

/** Stands for the end of a block. Stored text never holds it. */
export const BLOCK_END = '\u2029'

/** Some blocks with their printed text run together, so that a position can be followed through splits and joins. */
export class Stretch {
  readonly blocks: readonly Block[]
  readonly text: string
  /** Where each block starts, and then where the last one ends. What is not printed takes no room. */
  readonly starts: number[] = [0]

  constructor(blocks: readonly Block[]) {
    this.blocks = blocks
    let text = ''
    for (const block of blocks) {
      if (isPrinted(block)) text += printedText(block) + BLOCK_END
      this.starts.push(text.length)
    }
    this.text = text
  }

  /** The printed block that holds a position, or the number of blocks past the end. */
  indexAt(position: number): number {
    let low = 0
    for (let high = this.blocks.length; low < high;) {
      const middle = (low + high + 1) >> 1
      if (this.starts[middle]! <= position) low = middle
      else high = middle - 1
    }
    return low
  }

  blockAt(position: number): Block | undefined {
    return this.blocks[this.indexAt(position)]
  }

  /** The text of some blocks, `to` excluded. */
  slice(from: number, to: number): string {
    return this.text.slice(this.starts[from], this.starts[to])
  }

  /** The end of a block's words counts as the start of the next block. */
  skipEnd(position: number): number {
    const hasWords = position > 0 && this.text[position - 1] !== BLOCK_END
    return hasWords && this.text[position] === BLOCK_END ? position + 1 : position
  }
}
