import { setImmediate } from 'node:timers/promises'

const TURN_MS = 10

/** Long work on the main thread goes in turns, so that typing and saving get theirs. */
export class Turn {
  readonly #signal: AbortSignal | undefined
  #ends = performance.now() + TURN_MS

  constructor(signal?: AbortSignal) {
    this.#signal = signal
  }

  get isOver(): boolean {
    return performance.now() >= this.#ends
  }

  /** Anything may have changed when this returns. */
  async next(): Promise<void> {
    await setImmediate(undefined, { signal: this.#signal })
    this.#ends = performance.now() + TURN_MS
  }
}
