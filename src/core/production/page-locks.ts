import type { Block, PageLock } from '../document/block'
import { isFirstPage } from '../layout/locks'
import { withAttrs } from './attrs'
import { mapPosition, type Difference } from './differences'
import { BLOCK_END, type Stretch } from './stretch'

/** A lock's position before an edit, and after it unless its page is gone. */
export interface CarriedLock {
  label: string
  was: number
  is?: number
}

function locksIn(stretch: Stretch, wanted: (block: Block) => boolean = () => true) {
  return stretch.blocks
    .flatMap((block, index) => {
      if (!block.attrs?.pageLocks || !wanted(block)) return []
      const [start, end] = [stretch.starts[index]!, stretch.starts[index + 1]!]
      const last = Math.max(start, end - 1)
      return block.attrs.pageLocks.map(({ label, offset }) => ({ label, position: Math.min(start + offset, last) }))
    })
    .sort((a, b) => a.position - b.position)
}

/** Keeps each lock in front of the first words of its page that are left. A page that is left with none loses its lock. */
export function carryLocks(old: Stretch, fresh: Stretch, all: readonly Difference[]): CarriedLock[] {
  const carried = locksIn(old).map(({ label, position }): CarriedLock => {
    const number = old.blockAt(position)?.attrs?.number
    // Whole blocks put in above a page's first line end the page before, unless they stand in for its heading.
    const leads = ({ from, to, start, end }: Difference) =>
      from === to &&
      fresh.text[end - 1] === BLOCK_END &&
      !isFirstPage(label) &&
      (number === undefined || fresh.blockAt(start)?.attrs?.number !== number)
    return { label, was: position, is: fresh.skipEnd(mapPosition(all, position, leads)) }
  })
  return carried.map((lock, at) => {
    const isEmptied = lock.is === carried[at + 1]?.is || lock.is! >= fresh.text.length
    return isEmptied ? { ...lock, is: undefined } : lock
  })
}

/** The locks that blocks bring back with them in an undo, in place of those of the same pages. */
export function withReturningLocks(old: Stretch, fresh: Stretch, carried: readonly CarriedLock[]): CarriedLock[] {
  const held = new Map(old.blocks.map(({ id, attrs }) => [id, JSON.stringify(attrs?.pageLocks)]))
  const returning = locksIn(fresh, ({ id, attrs }) => held.get(id) !== JSON.stringify(attrs?.pageLocks))
  const isFree = (lock: CarriedLock) => returning.every(({ label }) => label !== lock.label)
  return [
    ...carried.filter(isFree),
    ...returning.map(({ label, position }) => ({ label, was: position, is: position })),
  ]
}

/** `blocks`, which have the text of `stretch`, with these locks and no others. */
export function placeLocks(stretch: Stretch, blocks: readonly Block[], locks: readonly CarriedLock[]): Block[] {
  const placed = new Map<number, PageLock[]>()
  for (const { label, is } of locks.toSorted((a, b) => (a.is ?? 0) - (b.is ?? 0))) {
    if (is === undefined) continue
    const index = stretch.indexAt(is)
    placed.set(index, [...(placed.get(index) ?? []), { label, offset: is - stretch.starts[index]! }])
  }
  return blocks.map((block, index) => withAttrs(block, { pageLocks: placed.get(index) }))
}
