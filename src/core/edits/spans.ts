import type { BlockContent } from '../document/block'
import { storedText } from '../document/runs'
import type { Point } from './chapter-text'

/** Words of a document, which may run over several blocks. `to` is excluded. */
export interface Span {
  from: Point
  to: Point
}

/** The part of a span that lies in one block. */
export interface Piece {
  block: number
  from: number
  to: number
}

export function wholeBlock(blocks: readonly BlockContent[], block: number): Span {
  return { from: { block, offset: 0 }, to: { block, offset: storedText(blocks[block]!).length } }
}

export function piecesOf(blocks: readonly BlockContent[], { from, to }: Span): Piece[] {
  return blocks
    .slice(from.block, to.block + 1)
    .map((content, at) => ({
      block: from.block + at,
      from: at === 0 ? from.offset : 0,
      to: from.block + at === to.block ? to.offset : storedText(content).length,
    }))
}

/** With "\n" between blocks. */
export function textOf(blocks: readonly BlockContent[], span: Span): string {
  return piecesOf(blocks, span)
    .map(({ block, from, to }) => storedText(blocks[block]!).slice(from, to))
    .join('\n')
}
