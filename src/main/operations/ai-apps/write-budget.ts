import { hasLapsed } from '../expiry'

const DAY_MS = 86_400_000
export const BUDGET = { writes: 5_000, characters: 100_000_000 }

/** What each app has written in a day. The rate limits alone would let one that loops fill the disk overnight. */
export class WriteBudget {
  readonly #days = new Map<string, { since: number; writes: number; characters: number }>()

  /** Counts a write that went through, and says whether it was the last. The count then starts afresh. */
  isUsedUpBy(appId: string, characters: number, now: number): boolean {
    let day = this.#days.get(appId)
    if (!day || hasLapsed(day.since, DAY_MS, now))
      this.#days.set(appId, (day = { since: now, writes: 0, characters: 0 }))
    day.writes++
    day.characters += characters
    return (day.writes >= BUDGET.writes || day.characters >= BUDGET.characters) && this.#days.delete(appId)
  }
}
