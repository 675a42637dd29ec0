/** Lets the parts of main do work in the background, keep a windowless app alive, and stop together. */
export class Lifetime {
  readonly #closing = new AbortController()
  readonly #busyChecks: (() => boolean)[] = []
  readonly #report: (error: unknown) => void

  constructor(report: (error: unknown) => void) {
    this.#report = report
  }

  /** Aborts just before the database closes. Background work must check it after each `await`. */
  get signal(): AbortSignal {
    return this.#closing.signal
  }

  /** Whether a job, a sync or the like is under way. */
  get isBusy(): boolean {
    return this.#busyChecks.some((check) => check())
  }

  busyWhile(check: () => boolean): void {
    this.#busyChecks.push(check)
  }

  onClose(stop: () => void): void {
    this.signal.addEventListener('abort', stop)
  }

  /** Runs `task` again and again, `pauseMs` after each run ends. A failure is reported and the next run goes ahead. */
  repeat(pauseMs: number, task: (signal: AbortSignal) => unknown): void {
    const tick = async () => {
      try {
        await task(this.signal)
      } catch (error) {
        if (!this.signal.aborted) this.#report(error)
      }
      if (!this.signal.aborted) timer.refresh()
    }
    const timer = setTimeout(() => void tick(), pauseMs).unref()
    this.onClose(() => clearTimeout(timer))
  }

  close(): void {
    this.#closing.abort()
  }
}
