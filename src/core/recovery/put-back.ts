import type * as Y from 'yjs'
import { plainBlock, type Block } from '../document/block'
import { indexOf } from '../document/block-index'
import { normalizeRuns, sliceRuns, storedText } from '../document/runs'
import { applyChanges } from '../edits/apply'
import { blockById } from '../edits/change'
import type { LostText } from './lost-text'

type Piece = LostText['pieces'][number]

/** Where a piece stood, if the text on both sides of it is still there. */
function exactPlace(text: string, { before, after }: Piece): number | undefined {
  const found = before + after === '' ? -1 : text.lastIndexOf(before + after)
  return found < 0 ? undefined : found + before.length
}

function likeliestPlace(text: string, piece: Piece): number {
  const { before, after } = piece
  if (before === '') return 0
  if (text.includes(before)) return exactPlace(text, piece) ?? text.indexOf(before) + before.length
  return after && text.includes(after) ? text.indexOf(after) : text.length
}

function withPieces(block: Block, pieces: readonly Piece[], place: (text: string, piece: Piece) => number): Block {
  const text = storedText(block)
  const placed = pieces.map((piece) => ({ at: place(text, piece), text: piece.text })).toSorted((a, b) => a.at - b.at)
  const runs = placed.flatMap(({ at, text: words }, order) => [
    { text: words },
    ...sliceRuns(block.runs, at, placed[order + 1]?.at),
  ])
  return { ...block, runs: normalizeRuns([...sliceRuns(block.runs, 0, placed[0]!.at), ...runs]) }
}

/**
 * Puts lost words where they were typed: in their line if it was moved, or joined to the one before it, and otherwise on
 * a line of their own where the old one stood. Returns the id of the block that now holds them.
 */
export function putBack(doc: Y.Doc, { blockId, kind, previousId, pieces }: LostText, newId: () => string): string {
  const index = indexOf(doc)
  const moved = blockById(index, blockId)
  const previous = previousId === null ? undefined : blockById(index, previousId)
  const joined = previous && pieces.every((piece) => exactPlace(storedText(previous), piece) !== undefined)
  const home = moved
    ? withPieces(moved, pieces, likeliestPlace)
    : joined && withPieces(previous, pieces, (text, piece) => exactPlace(text, piece)!)
  if (home) {
    applyChanges(doc, [{ type: 'update', block: home }])
    return home.id
  }
  const block = { ...plainBlock(kind, pieces.map(({ text }) => text.trim()).join(' ')), id: newId() }
  const isPlaceGone = previousId !== null && !previous
  applyChanges(doc, [
    { type: 'insert', at: { side: isPlaceGone ? 'before' : 'after', id: previous?.id ?? null }, blocks: [block] },
  ])
  return block.id
}
