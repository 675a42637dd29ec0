import type { Block } from '../document/block'
import type { BlockIndex } from '../document/block-index'
import { normalizeRuns, sliceRuns, storedText } from '../document/runs'
import { finish } from '../document/steps'
import type { Draft } from './align'
import { changesToMatch } from './blocks'
import type { Change } from './change'
import { chapterText, settleBreak, type Point } from './chapter-text'

export interface Stretch {
  from: Point
  to: Point
}

/** `pieces` in place of a stretch. The first joins the words before it and the last those after it. */
export interface ProseSplice extends Stretch {
  pieces: Draft[]
  /** Take the paragraph away if nothing is left in it. */
  dropEmpty?: boolean
}

/** The pieces that a stretch holds: one for each block that it reaches. */
export function piecesOf(blocks: readonly Block[], { from, to }: Stretch): Block[] {
  return blocks
    .slice(from.block, to.block + 1)
    .map((block, at) => ({
      ...block,
      runs: sliceRuns(block.runs, at === 0 ? from.offset : 0, from.block + at === to.block ? to.offset : Infinity),
    }))
}

export function endOf(blocks: readonly Block[], block: number): Point {
  return { block, offset: storedText(blocks[block]!).length }
}

/** The changes that make splices (in order and apart), and where the pieces of each will then stand. */
export function spliceProse(
  index: BlockIndex,
  splices: readonly ProseSplice[],
  newId: () => string,
): { changes: Change[]; stretches: Stretch[] } {
  const { blocks } = chapterText(index.blocks)
  const start = splices[0]!.from.block
  const drafts: Draft[] = []
  const stretches: Stretch[] = []
  let cursor: Point = { block: start, offset: 0 }
  let open: Draft = { ...blocks[start]!, runs: [] }
  let droppable = false

  const here = (): Point => ({ block: start + drafts.length, offset: storedText(open).length })
  const append = (runs: Draft['runs']) => (open = { ...open, runs: normalizeRuns([...open.runs, ...runs]) })
  const close = () => {
    if (!droppable || open.runs.length > 0) drafts.push(settleBreak(open))
    droppable = false
  }
  const copyUpTo = (to: Point) => {
    const pieces = piecesOf(blocks, { from: cursor, to })
    append(pieces[0]!.runs)
    if (pieces.length === 1) return
    close()
    for (const untouched of index.blocks.slice(cursor.block + 1, to.block)) drafts.push(untouched)
    open = pieces.at(-1)!
  }

  for (const { from, to, pieces, dropEmpty } of splices) {
    copyUpTo(from)
    const begins = here()
    const tail = blocks[to.block]!
    const tailGoesOn = to.offset < endOf(blocks, to.block).offset
    // A block lives on where its untouched words do. A piece may bring back a block, but never takes one from elsewhere.
    const identity = (piece: Draft): Draft => {
      const position = index.positionOf(piece.id ?? '')
      if (position >= from.block && position <= to.block) return blocks[position]!
      return position < 0 ? piece : { ...piece, id: undefined }
    }
    for (const [at, piece] of pieces.entries()) {
      if (at > 0) close()
      const joinsTail = at === pieces.length - 1 && tailGoesOn && (from.block < to.block || begins.offset === 0)
      if (at > 0 || begins.offset === 0) open = { ...(joinsTail ? tail : identity(piece)), runs: [] }
      append(piece.runs)
    }
    stretches.push({ from: begins, to: here() })
    droppable ||= dropEmpty === true
    cursor = to
  }
  copyUpTo(endOf(blocks, cursor.block))
  close()
  return { changes: finish(changesToMatch(index, { from: start, to: cursor.block + 1 }, drafts, newId)), stretches }
}
