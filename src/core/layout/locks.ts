import type { PageLock } from '../document/block'
import { fillSceneNumbers, wholePart } from '../document/scene-numbers'
import type { Script } from './flow'

const NONE: readonly PageLock[] = []

export function isFirstPage(label: string): boolean {
  return /^1(-\d+)?$/.test(label)
}

/** The locks of a block that start a page, in order. Page 1 needs none: it starts where the script does. */
export function breakingLocks({ blocks, production }: Script, index: number): readonly PageLock[] {
  const locks = production?.pagesLocked ? blocks[index]?.attrs?.pageLocks : undefined
  if (!locks) return NONE
  return locks.filter(({ label }) => label && !isFirstPage(label)).sort((a, b) => a.offset - b.offset)
}

/**
 * The label of each page, given the lock at which each starts. Pages between two locks take the numbers that have lost
 * their lock, then letters (38A); numbers left over join the page before them (15-16), as do those up to `lastPage`.
 */
export function labelPages(locks: readonly (string | undefined)[], lastPage?: string): string[] {
  if (!locks.some(Boolean) && !lastPage) return locks.map((_, page) => String(page + 1))
  const held: (string | undefined)[] = locks.map(() => undefined)
  for (const page of locksInOrder(locks)) held[page] = locks[page]
  held[0] ??= '1'
  const lasts = fillSceneNumbers(held.map((label) => label?.split('-').at(-1)))
  const firsts = lasts.map((last, page) => held[page]?.split('-')[0] ?? last)
  if (wholePart(firsts[0]) > 1) firsts[0] = '1'
  return firsts.map((first, page) => {
    const next = firsts[page + 1] ?? String(wholePart(lastPage?.split('-').at(-1)) + 1)
    // 40 has gone missing before 40A, as it has before 41.
    const absorbed = wholePart(next) - (/^\d+[A-Z]/.test(next) ? 0 : 1)
    const last = absorbed > wholePart(lasts[page]) ? String(absorbed) : lasts[page]!
    return first === last ? first : `${first}-${last}`
  })
}

/** The pages whose locks count: the longest series in order. A lock that was copied, or moved with a scene, does not. */
function locksInOrder(locks: readonly (string | undefined)[]): number[] {
  const seen = new Set<string>()
  const tails: { page: number; number: number }[] = []
  const before = new Map<number, number | undefined>()
  locks.forEach((label, page) => {
    if (label === undefined || seen.has(label)) return
    seen.add(label)
    const number = wholePart(label)
    const length = tails.findLastIndex((tail) => tail.number <= number) + 1
    before.set(page, tails[length - 1]?.page)
    tails[length] = { page, number }
  })
  const series: number[] = []
  for (let page = tails.at(-1)?.page; page !== undefined; page = before.get(page)) series.push(page)
  return series.reverse()
}
