const FIRST_RETRY_MS = 500
const LAST_RETRY_MS = 30_000

/** Background work that never overlaps itself, runs once more if it was asked for meanwhile, and retries when it fails. */
export class Chore {
  readonly #work: () => Promise<void>
  readonly #signal: AbortSignal
  readonly #onError: (error: unknown) => void
  #last: Promise<void> = Promise.resolve()
  #next: Promise<void> | undefined
  #retry: NodeJS.Timeout | undefined
  #failures = 0

  constructor(work: () => Promise<void>, signal: AbortSignal, onError: (error: unknown) => void) {
    this.#work = work
    this.#signal = signal
    this.#onError = onError
  }

  /** Resolves when a run that began after this call has ended, well or badly. */
  run(): Promise<void> {
    return (this.#next ??= this.#last = this.#last.then(() => this.#attempt()))
  }

  async #attempt(): Promise<void> {
    this.#next = undefined
    clearTimeout(this.#retry)
    if (this.#signal.aborted) return
    try {
      await this.#work()
      this.#failures = 0
    } catch (error) {
      if (this.#signal.aborted) return
      this.#onError(error)
      const pause = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++)
      this.#retry = setTimeout(() => void this.run(), pause).unref()
    }
  }
}
