import { callAll } from 'lib0/function'
import type { Steps } from '@core/document/steps'

/** How long work may go on before typing and saving get a turn. */
export const TURN_MS = 6

interface Ending {
  /** Says whether there was anything to commit. */
  commit(records: readonly (() => void)[]): boolean
  end(hasCommitted: boolean): void
  /** Called when a step or the commit throws. */
  revert(): void
}

/** A change that is written over several turns and committed at its end. Its first turn is taken by `start`. */
export class LongChange<Result> {
  /** Whether the code that is running is the change's own. */
  isStepping = false
  /** What must not meet the documents half written. It runs, in order, as soon as the change is over. */
  readonly waiting: (() => void)[] = []
  /** The SQL of its commit. No transaction can stay open between turns, since typing is saved then. */
  readonly records: (() => void)[] = []
  readonly #steps: Steps<Result>
  readonly #ending: Ending
  readonly #outcome = Promise.withResolvers<Result>()
  #hasCommitted = false
  #nextTurn: NodeJS.Immediate | undefined

  constructor(steps: Steps<Result>, ending: Ending) {
    this.#steps = this.#thenCommit(steps)
    this.#ending = ending
  }

  start(): Promise<Result> {
    this.#advance(TURN_MS)
    return this.#outcome.promise
  }

  /** For whoever needs the documents and cannot wait. */
  finishNow(): void {
    if (this.isStepping) return
    clearImmediate(this.#nextTurn)
    this.#advance(Infinity)
  }

  *#thenCommit(steps: Steps<Result>): Steps<Result> {
    const result = yield* steps
    yield
    this.#hasCommitted = this.#ending.commit(this.records)
    yield
    return result
  }

  #advance(ms: number): void {
    try {
      const step = this.#stepFor(ms)
      if (!step.done) return void (this.#nextTurn = setImmediate(() => this.#advance(TURN_MS)))
      this.#outcome.resolve(step.value)
      this.waiting.unshift(() => this.#ending.end(this.#hasCommitted))
    } catch (error) {
      this.#outcome.reject(error)
      this.waiting.unshift(() => this.#ending.revert())
    }
    callAll(this.waiting, [])
  }

  #stepFor(ms: number): IteratorResult<void, Result> {
    const end = performance.now() + ms
    this.isStepping = true
    try {
      let step = this.#steps.next()
      while (!step.done && performance.now() < end) step = this.#steps.next()
      return step
    } finally {
      this.isStepping = false
    }
  }
}
