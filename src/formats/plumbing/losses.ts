import { phrase, type Message, type Phrase } from '@core/i18n/message'

/** Counts what an import could not carry over. */
export class Losses {
  readonly #counts = new Map<Message, number>()

  add(message: Message, count = 1): void {
    if (count > 0) this.#counts.set(message, (this.#counts.get(message) ?? 0) + count)
  }

  phrases(): Phrase[] {
    return [...this.#counts].map(([message, count]) => phrase(message, { count }))
  }
}
