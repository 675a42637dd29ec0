import type { Steps } from '@core/document/steps'
import { inTurns } from './turns'

/** Takes in others' updates in order: a lone one at once, and the many of a large change between keys and frames. */
export class Inbox {
  readonly #apply: (update: Uint8Array) => void
  readonly #waiting: Uint8Array[] = []
  #isHeld = false
  #isBusy = false

  constructor(apply: (update: Uint8Array) => void) {
    this.#apply = apply
  }

  get isEmpty(): boolean {
    return this.#waiting.length === 0
  }

  add(update: Uint8Array): void {
    this.#waiting.push(update)
    this.#start()
  }

  hold(): void {
    this.#isHeld = true
  }

  release(): void {
    this.#isHeld = false
    this.#start()
  }

  /** Takes in all that waits, held or not. */
  empty(): void {
    for (const update of this.#waiting.splice(0)) this.#apply(update)
  }

  #start(): void {
    if (this.#isBusy) return
    const steps = this.#takeIn()
    if (!steps.next().done) inTurns(steps)
  }

  *#takeIn(): Steps {
    this.#isBusy = true
    while (!this.#isHeld && this.#waiting.length > 0) {
      try {
        this.#apply(this.#waiting.shift()!)
      } catch (error) {
        // A fault in one observer must not keep the later updates out.
        reportError(error)
      }
      yield
    }
    this.#isBusy = false
  }
}
