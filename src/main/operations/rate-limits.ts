import type { Contract } from '@core/protocol/contract'
import { Refusal } from '@core/protocol/refusal'

const MINUTE = 60_000
const PER_MINUTE = { read: 1_200, write: 300, generation: 30 }
const NOUNS = { read: 'reads', write: 'writes', generation: 'generation starts' }

/** Counts each app's calls over the last minute. */
export class RateLimits {
  readonly #times = new Map<string, number[]>()

  take(appId: string, effect: Contract['effect'], now: number): void {
    const key = `${appId} ${effect}`
    let times = this.#times.get(key)
    // A clock that was set back must not lock an app out until it catches up.
    if (!times || times.at(-1)! > now) this.#times.set(key, (times = []))
    while (times.length > 0 && times[0]! <= now - MINUTE) times.shift()
    if (times.length >= PER_MINUTE[effect]) {
      const seconds = Math.ceil((times[0]! + MINUTE - now) / 1000)
      throw new Refusal(
        'mcp.rateLimited',
        `Rate limited: an app may make ${PER_MINUTE[effect]} ${NOUNS[effect]} a minute. Wait ${seconds} seconds, then call again.`,
      )
    }
    times.push(now)
  }
}
