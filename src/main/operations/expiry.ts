/**
 * Whether something that was given `lifeMs` at `madeAt` is over. It also is once the clock has gone back by as much,
 * so that a clock which ran a year fast leaves nothing valid for a year.
 */
export function hasLapsed(madeAt: number, lifeMs: number, now: number): boolean {
  return Math.abs(now - madeAt) >= lifeMs
}
