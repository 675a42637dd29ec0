import { setImmediate as nextTurn } from 'node:timers/promises'

/** How long work may go on before typing and saving get a turn. */
const TURN_MS = 10

/** Await it between two steps of long work. Anything may have changed by then, and it throws if the app is closing. */
export type Pause = () => Promise<void>

export function takingTurns(closing: AbortSignal): Pause {
  let turnEnds = performance.now() + TURN_MS
  return async () => {
    if (performance.now() < turnEnds) return
    await nextTurn(undefined, { signal: closing })
    turnEnds = performance.now() + TURN_MS
  }
}
