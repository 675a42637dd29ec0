import type { BlockContent } from '../document/block'
import { cachedBy } from '../document/cached-by'
import type { Screenplay, ScriptSettings } from '../document/manuscript'
import { printedText } from '../document/runs'
import { automaticContinued } from './continued'
import { elementMetrics, isPrinted, LINE_HEIGHT, pageMetrics, type DualSide, type ElementMetrics } from './metrics'
import { dualPairAt } from './speech'
import { wrapText } from './wrap'

/** What pages depend on. */
export type Script = Pick<Screenplay, 'blocks' | 'settings' | 'production'>

/** A place in a script: `offset` UTF-16 units into the printed text of a block. */
export interface Place {
  block: number
  offset: number
}

/** A block, or the part of one that is on a page, set in lines. */
export interface Piece {
  block: number
  /** The block's whole printed text, with an automatic (CONT'D). */
  text: string
  /** Where in `text` each line starts. */
  starts: readonly number[]
  /** Where in `text` the last line ends. */
  end: number
  metrics: ElementMetrics
  lineHeight: number
  /** Of the first line, from the top margin. */
  top: number
  side?: DualSide
}

export function bottomOf(piece: Piece): number {
  return piece.top + piece.starts.length * piece.lineHeight
}

// More than any page holds: the rest of a giant paragraph is not wrapped again for every page it covers.
const LINE_LIMIT = 160

interface Wrapped extends Pick<Piece, 'text' | 'starts' | 'metrics' | 'side'> {
  settings: ScriptSettings | undefined
  suffix: string
}
const wrapping = cachedBy((_block: BlockContent): { last?: Wrapped } => ({}))

function setBlock({ blocks, settings }: Script, index: number, above: number | undefined, side?: DualSide): Piece {
  const block = blocks[index]!
  const suffix = automaticContinued(blocks, index, settings)
  let known = wrapping(block).last
  if (!known || known.settings !== settings || known.side !== side || known.suffix !== suffix) {
    const text = printedText(block) + suffix
    const metrics = elementMetrics(block, settings, side)
    known = { settings, side, suffix, text, metrics, starts: wrapText(text, metrics, 0, text.length, LINE_LIMIT) }
    wrapping(block).last = known
  }
  const { text, starts, metrics } = known
  const top = above === undefined ? 0 : above + metrics.spaceBefore
  const lineHeight = metrics.lineSpacing * LINE_HEIGHT
  return { block: index, text, starts, end: text.length, metrics, lineHeight, top, side }
}

/** The part of a piece between two offsets, wrapped afresh. */
export function cutPiece(piece: Piece, from: number, to: number): Piece {
  // A line break just before the cut belongs to it and opens no further line.
  const end = to < piece.text.length && piece.text[to - 1] === '\n' ? to - 1 : to
  return { ...piece, end, starts: wrapText(piece.text, piece.metrics, from, end, LINE_LIMIT) }
}

/**
 * Sets the printed block at `place` under what ends at `above`, or at the top of a page. Gives one piece, or all those
 * of a dual dialogue. A pair too long for any page is set one speech after the other, so that it can break.
 */
export function setAt(script: Script, place: Place, above: number | undefined): Piece[] {
  const pair = place.offset === 0 && dualPairAt(script.blocks, place.block)
  if (pair) {
    const pieces = [
      ...setColumn(script, place.block, pair.second, above, 'left'),
      ...setColumn(script, pair.second, pair.end, above, 'right'),
    ]
    if (lowest(pieces) - pieces[0]!.top <= pageMetrics(script.settings).room) return pieces
  }
  const piece = setBlock(script, place.block, above)
  return [place.offset > 0 ? cutPiece(piece, place.offset, piece.end) : piece]
}

function setColumn(script: Script, from: number, to: number, above: number | undefined, side: DualSide): Piece[] {
  const pieces: Piece[] = []
  for (let index = from; index < to; index++) {
    if (!isPrinted(script.blocks[index]!)) continue
    const piece = setBlock(script, index, above, side)
    pieces.push(piece)
    above = bottomOf(piece)
  }
  return pieces
}

export function lowest(pieces: readonly Piece[]): number {
  let bottom = 0
  for (const piece of pieces) bottom = Math.max(bottom, bottomOf(piece))
  return bottom
}

/** What lies between two places, set from the top of a page. */
export function piecesBetween(script: Script, start: Place, end: Place | undefined): Piece[] {
  const pieces: Piece[] = []
  const stop = end ? end.block + (end.offset > 0 ? 1 : 0) : script.blocks.length
  let above: number | undefined
  for (let block = start.block; block < stop; block++) {
    if (!isPrinted(script.blocks[block]!)) continue
    const offset = block === start.block ? start.offset : 0
    const unit = setAt(script, { block, offset }, above)
    if (block === end?.block) unit[0] = cutPiece(unit[0]!, offset, end.offset)
    pieces.push(...unit)
    above = lowest(unit)
    block = unit.at(-1)!.block
  }
  return pieces
}
