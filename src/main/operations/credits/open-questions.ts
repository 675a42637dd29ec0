import { setImmediate } from 'node:timers/promises'
import type { Channel } from '@core/access/spending'
import { Refusal } from '@core/protocol/refusal'
import { askThrough, type WriterQuestion } from '../ask-writer'
import type { Caller } from '../call'
import type { Services } from '../services'

interface OpenQuestion {
  answer: Promise<boolean>
  withdraw: () => void
}

interface Asking {
  /** The same key finds the same question, or its answer, until that is taken. */
  key: string
  caller: Caller
  channel: Channel
  /** Called when its turn comes, so that it shows the balance of that moment. A refusal stands for a no. */
  word: () => WriterQuestion
  lastsMs: number
}

/** Questions that outlast the call that asked them. The native dialog shows one at a time. */
export class OpenQuestions {
  readonly #services: Services
  readonly #open = new Map<string, OpenQuestion>()
  #dialogs: Promise<unknown> = Promise.resolve()

  constructor(services: Services) {
    this.#services = services
  }

  /** The writer's answer, or undefined if `patience` ends first. A cancelled call withdraws its question. */
  async answer(asking: Asking, patience: Promise<void>): Promise<boolean | undefined> {
    const cancelled = asking.caller.kind === 'window' ? undefined : asking.caller.signal
    if (cancelled?.aborted) return false
    const { answer, withdraw } = this.#open.get(asking.key) ?? this.#ask(asking)
    cancelled?.addEventListener('abort', withdraw)
    try {
      const result = await Promise.race([answer, patience.then(() => undefined)])
      if (result !== undefined) withdraw()
      return result
    } finally {
      cancelled?.removeEventListener('abort', withdraw)
    }
  }

  #ask({ key, caller, channel, word, lastsMs }: Asking): OpenQuestion {
    const { lifetime, host } = this.#services
    const { promise: answer, resolve } = Promise.withResolvers<boolean>()
    const withdrawal = new AbortController()
    const withdrawn = AbortSignal.any([withdrawal.signal, lifetime.signal])
    let isAnswered = false
    const question = {
      answer,
      withdraw: () => {
        clearTimeout(timer)
        if (this.#open.get(key) === question) this.#open.delete(key)
        if (!isAnswered) withdrawal.abort()
        resolve(false)
      },
    }
    const timer = setTimeout(question.withdraw, lastsMs).unref()
    const show = async () => {
      try {
        resolve(
          !withdrawn.aborted &&
            (await askThrough(this.#services, caller, channel, word(), withdrawn)) &&
            !withdrawn.aborted,
        )
      } catch (error) {
        if (!(error instanceof Refusal)) host.reportFault(error)
        resolve(false)
      }
      isAnswered = true
    }
    // The pause lets an answer be acted on before the next question is worded.
    if (channel === 'dialog') this.#dialogs = this.#dialogs.then(show).then(() => setImmediate())
    else void show()
    this.#open.set(key, question)
    return question
  }
}
