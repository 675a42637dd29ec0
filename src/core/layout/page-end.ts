import type { BlockKind } from '../document/block'
import { bottomOf, cutPiece, lowest, setAt, type Piece, type Place, type Script } from './flow'
import { breakingLocks } from './locks'
import { isPrinted, pageMetrics } from './metrics'
import { lastSentenceStart } from './sentences'
import { isSpoken, speechEnd } from './speech'

export interface PageStart extends Place {
  /** The label of the page lock that stands here. */
  lock?: string
}

export interface PageEnd {
  /** Absent on the last page. */
  next?: PageStart
  /** The last block that was set to find this end. */
  reach: number
  /** How far below the top margin the page's text ends. */
  filled: number
}

const KEEPS_WITH_NEXT = new Set<BlockKind>(['scene_heading', 'shot', 'character', 'act_start'])
const FEWEST_LINES = 2
/** Forgives the rounding in sums of fractional line heights. */
const SLACK = 0.01

/** Fills the page that begins at `start`, then moves its end back to the nearest place where a page may end. */
export function findPageEnd(script: Script, start: Place): PageEnd {
  const { blocks } = script
  const room = pageMetrics(script.settings).room + SLACK
  const pieces: Piece[] = []
  let above: number | undefined
  let forced = false
  let lock: string | undefined
  const endAt = (next: PageStart | undefined, reach: number) => ({ next, reach, filled: heightBefore(pieces, next) })

  for (let block = start.block; block < blocks.length; block++) {
    if (!isPrinted(blocks[block]!)) {
      forced ||= blocks[block]!.kind === 'page_break'
      lock = breakingLocks(script, block).at(-1)?.label ?? lock
      continue
    }
    const offset = block === start.block ? start.offset : 0
    const unit = setAt(script, { block, offset }, above)
    const first = unit[0]!
    const locks = breakingLocks(script, block)
    if (above !== undefined) {
      lock = locks.findLast((each) => each.offset === 0)?.label ?? lock
      if (forced || lock || first.metrics.startsNewPage) return endAt({ block, offset: 0, lock }, block)
    }
    const later = locks.filter((each) => each.offset > offset)
    const inner = !first.side && later[0] && later[0].offset < first.end ? later[0].offset : undefined
    if (inner) unit[0] = cutPiece(first, offset, inner)
    pieces.push(...unit)
    above = lowest(unit)
    const reach = unit.at(-1)!.block
    if (above > room) {
      const next = moveBack(script, pieces, room)
      if (next) return endAt(next, reach)
    }
    if (inner)
      return endAt({ block, offset: inner, lock: later.findLast((each) => each.offset === inner)!.label }, reach)
    // A lock whose text is gone, or that came to lie inside dual dialogue, passes to the next block.
    forced = false
    lock = later.at(-1)?.label
    while (block < reach) lock = breakingLocks(script, ++block).at(-1)?.label ?? lock
  }
  return endAt(undefined, blocks.length)
}

function heightBefore(pieces: readonly Piece[], next: Place | undefined): number {
  if (!next) return lowest(pieces)
  const split = next.offset > 0 ? pieces.find((piece) => piece.block === next.block) : undefined
  if (split) return bottomOf(cutPiece(split, split.starts[0]!, next.offset))
  return lowest(pieces.filter((piece) => piece.block < next.block))
}

function moveBack(script: Script, pieces: readonly Piece[], room: number): Place | undefined {
  for (let at = pieces.length - 1; at >= 0; at--) {
    const offset = splitOffset(script, pieces, at, room)
    if (offset !== undefined) return { block: pieces[at]!.block, offset }
    if (at > 0 && mayOpenPage(script, pieces, at)) return { block: pieces[at]!.block, offset: 0 }
  }
  // No rule can be kept, as in a sentence longer than a page: the page ends where it is full.
  const last = pieces.findLast((_, at) => !continuesPair(script, pieces, at))!
  const fitting = last.side ? 0 : linesThatFit(last, room)
  // A page cannot start on the empty line after a closing line break.
  const offset = last.starts.findLast((start, line) => line > 0 && line <= fitting && start < last.end)
  if (offset !== undefined) return { block: last.block, offset }
  return last === pieces[0] ? undefined : { block: last.block, offset: 0 }
}

function linesThatFit(piece: Piece, room: number): number {
  return bottomOf(piece) <= room ? piece.starts.length : Math.floor((room - piece.top) / piece.lineHeight)
}

/** Where the piece at `at` can be split so that two of its lines or more go over, and two stay. */
function splitOffset(script: Script, pieces: readonly Piece[], at: number, room: number): number | undefined {
  const piece = pieces[at]!
  const { kind } = script.blocks[piece.block]!
  if (piece.side || KEEPS_WITH_NEXT.has(kind) || kind === 'transition') return undefined
  const staying = Math.min(linesThatFit(piece, room), piece.starts.length - FEWEST_LINES)
  if (staying < 1) return undefined
  const from = piece.starts[0]!
  const lineStart = piece.starts[staying]!
  const offset =
    script.settings?.breakAtSentences === false ? lineStart : lastSentenceStart(piece.text, from, lineStart)
  if (offset === undefined) return undefined
  const kept = piece.starts.filter((start) => start < offset).length + spokenLinesBefore(script, pieces, at)
  return kept >= FEWEST_LINES ? offset : undefined
}

/** How many lines of the same speech stand above the piece at `at`, its cue left out. */
function spokenLinesBefore({ blocks }: Script, pieces: readonly Piece[], at: number): number {
  let lines = 0
  for (; at > 0 && isSpoken(blocks[pieces[at]!.block]) && isSpoken(blocks[pieces[at - 1]!.block]); at--)
    lines += pieces[at - 1]!.starts.length
  return lines
}

function continuesPair({ blocks }: Script, pieces: readonly Piece[], at: number): boolean {
  const { side, block } = pieces[at]!
  return side === 'right' || (side === 'left' && blocks[block]!.kind !== 'character')
}

function mayOpenPage(script: Script, pieces: readonly Piece[], at: number): boolean {
  const { blocks } = script
  const piece = pieces[at]!
  const block = blocks[piece.block]!
  const before = blocks[pieces[at - 1]!.block]!
  if (continuesPair(script, pieces, at) || KEEPS_WITH_NEXT.has(before.kind) || block.kind === 'transition') return false
  if (!isSpoken(block) || !isSpoken(before)) return true
  const onlyDirection = before.kind === 'parenthetical' && !isSpoken(blocks[pieces[at - 2]?.block ?? -1])
  if (onlyDirection || spokenLinesBefore(script, pieces, at) < FEWEST_LINES) return false
  if (piece.starts.length >= FEWEST_LINES) return true
  return blocks.slice(piece.block + 1, speechEnd(blocks, piece.block)).some(isPrinted)
}
