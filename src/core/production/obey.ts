import type { Block } from '../document/block'
import type { Production } from '../document/manuscript'
import { printedText, sliceRuns } from '../document/runs'
import { storedOffset } from '../edits/rewrite'
import { isPrinted } from '../layout/metrics'
import { withAttrs } from './attrs'
import { differences, stayingPairs, type Caret, type Pair } from './differences'
import { keepLockedScenes, lockedNumber } from './locked-scenes'
import { markText } from './mark-text'
import { carryLocks, placeLocks, withReturningLocks } from './page-locks'
import { findMarkings } from './revised-text'
import { Stretch } from './stretch'

/** What an undo puts back just as it was, since nothing has happened to it in between. */
export interface Reverting {
  marks: boolean
  locks: boolean
}

export interface Manner {
  caret?: Caret
  /** The ids of the blocks that were moved, where that is known: a swap can be read in two ways. */
  moved?: ReadonlySet<string>
  reverts?: Reverting
}

export function hasRules(production: Production | undefined): production is Production {
  return Boolean(production?.scenesLocked || production?.pagesLocked || production?.activeRevision)
}

/**
 * The rules of a script in production, for typing and tools alike: what an edit that would turn `before` into `after`
 * must give instead. Both lists hold all that changed, and the nearest printed block on each side of that.
 */
export function obeyProduction(
  before: readonly Block[],
  after: readonly Block[],
  production: Production,
  { caret, moved, reverts }: Manner = {},
): readonly Block[] {
  let pairs = stayingPairs(before, after, moved)
  if (production.scenesLocked) {
    const parted = caret ? undoJoin(before, after, pairs, caret, production) : after
    if (parted !== after) pairs = stayingPairs(before, parted, moved)
    after = keepLockedScenes(before, parted, pairs, production)
    pairs = stayingPairs(before, after, moved)
  }
  const set = reverts?.marks ? undefined : production.activeRevision
  if (!production.pagesLocked && set === undefined) return after

  const [old, fresh] = [new Stretch(before), new Stretch(after)]
  const all = differences(old, fresh, pairs, caret)
  let locks = production.pagesLocked ? carryLocks(old, fresh, all) : []
  if (set !== undefined) {
    const staying = new Set(pairs.map(([, at]) => at))
    after = markText(fresh, findMarkings(old, fresh, pairs, all, locks, set), set).map((block, at) =>
      staying.has(at) || !isPrinted(block) ? block : withAttrs(block, { added: set }),
    )
  }
  if (!production.pagesLocked) return after
  if (reverts?.locks) locks = withReturningLocks(old, fresh, locks)
  return placeLocks(fresh, after, locks)
}

/** A deletion across a locked heading, or from an OMITTED one, must not pull words of another scene up to the caret. */
function undoJoin(
  before: readonly Block[],
  after: readonly Block[],
  pairs: readonly Pair[],
  caret: Caret,
  production: Production,
): readonly Block[] {
  const pair = pairs.findIndex(([, at]) => after[at]!.id === caret.id)
  if (pair < 0) return after
  const [[from, at], [to, next] = [before.length, after.length]] = [pairs[pair]!, pairs[pair + 1]]
  const [joined, removed] = [after[at]!, before.slice(from + 1, to)]
  const tail = printedText(joined).slice(caret.offset)
  const last = removed.at(-1)
  if (!last || next > at + 1 || !tail || !printedText(last).endsWith(tail)) return after
  if (printedText(joined) === printedText(before[from]!)) return after
  if (!joined.attrs?.omitted && !removed.some((block) => lockedNumber(block, production))) return after
  const cut = storedOffset(joined.runs, caret.offset, 'after')
  return after.toSpliced(
    at,
    1,
    { ...joined, runs: sliceRuns(joined.runs, 0, cut) },
    { ...last, runs: sliceRuns(joined.runs, cut) },
  )
}
