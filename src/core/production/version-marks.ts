import type { Block } from '../document/block'
import type { Production } from '../document/manuscript'
import { alignBlocks } from '../edits/align'
import { differences, mapPosition, stayingPairs } from './differences'
import { markText } from './mark-text'
import { carryLocks } from './page-locks'
import { findMarkings } from './revised-text'
import { Stretch } from './stretch'

/** Two states side by side. A line that was cut and pasted back has another id, so those are matched by their words. */
function compare(earlier: readonly Block[], later: readonly Block[]) {
  const ids = new Set(later.map(({ id }) => id))
  const partners = alignBlocks(
    later,
    earlier.map((block) => ({ ...block, id: ids.has(block.id) ? block.id : undefined })),
  )
  const matched = earlier.map((block, at) => ({ ...block, id: later[partners[at]!]?.id ?? block.id }))
  const [old, fresh, pairs] = [new Stretch(matched), new Stretch(later), stayingPairs(matched, later)]
  return { old, fresh, pairs, all: differences(old, fresh, pairs) }
}

/** The script as it is `now`, with all that changed between two of its versions marked with a set. */
export function markBetween(
  versions: { from: readonly Block[]; to: readonly Block[]; now: readonly Block[] },
  { pagesLocked, revisions = [] }: Production,
  setId: string,
): { blocks: Block[]; changes: number } {
  const { old, fresh, pairs, all } = compare(versions.from, versions.to)
  const locks = pagesLocked ? carryLocks(old, fresh, all) : []
  const since = compare(versions.to, versions.now)
  const markings = findMarkings(old, fresh, pairs, all, locks, setId)
    .map(({ start, end, mark }) => ({
      mark,
      start: mapPosition(since.all, start, ({ from, to }) => from === to),
      end: mapPosition(since.all, end),
    }))
    .filter(({ start, end }) => start < end)
  const later = revisions.slice(revisions.findIndex(({ id }) => id === setId) + 1).map(({ id }) => id)
  return { blocks: markText(since.fresh, markings, setId, later), changes: markings.length }
}
