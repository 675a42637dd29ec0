const HOUR = 3_600_000

const localDay = (time: number) => Math.floor((time - new Date(time).getTimezoneOffset() * 60_000) / (24 * HOUR))

const PERIODS = {
  hours: (time: number) => Math.floor(time / HOUR),
  days: localDay,
  // Day 0 was a Thursday.
  weeks: (time: number) => Math.floor((localDay(time) + 3) / 7),
  months: (time: number) => new Date(time).getFullYear() * 12 + new Date(time).getMonth(),
}

/** How many of the latest items stay, and for how many periods the last item of each does. */
export type Retention = { latest: number } & Partial<Record<keyof typeof PERIODS, number>>

/** Of one document's automatic versions, in the app and on the server. */
export const VERSION_RETENTION: Retention = { latest: 50, hours: 48, days: 90, weeks: Infinity }

export function isSameDay(a: number, b: number): boolean {
  return localDay(a) === localDay(b)
}

/**
 * What may go of `items`, given in the order in which they were made, last first. Only periods that hold something
 * count, and the present time plays no part, so neither a long absence nor a wrong clock empties a history.
 */
export function thinnedOut<Item extends { createdAt: number }>(items: readonly Item[], retention: Retention): Item[] {
  const kept = new Set(items.slice(0, retention.latest))
  for (const [name, periodOf] of Object.entries(PERIODS)) {
    const periods = Map.groupBy(items, (item) => periodOf(item.createdAt))
    for (const [last] of [...periods.values()].slice(0, retention[name as keyof typeof PERIODS] ?? 0)) kept.add(last!)
  }
  return items.filter((item) => !kept.has(item))
}
