import { randomUUID } from 'node:crypto'
import type { Question } from '../operations/call'
import { QUESTION_MS } from './methods'
import type { CallOptions, ToolResult } from './tools'

export interface OpenQuestion extends Question {
  id: string
  answer(yes: boolean): void
}

/**
 * A tool call that may stop to ask. Revision 2026-07-28 asks by ending the request and having the client send it
 * again with the answer, so the operation waits here in between and sees the same `ask` as in the earlier revisions.
 */
export class WaitingCall {
  question: OpenQuestion | undefined
  isFinished = false
  readonly #result: Promise<ToolResult>
  readonly #cancel = new AbortController()
  #asked = Promise.withResolvers<undefined>()

  constructor(start: (options: CallOptions) => Promise<ToolResult>) {
    const { signal } = this.#cancel
    this.#result = start({ signal, ask: (question, withdrawn = signal) => this.#ask(question, withdrawn) })
    void this.#result.then(() => (this.isFinished = true))
  }

  /** The result, or undefined once there is a question. Cancelling this request cancels the call. */
  async next(request: AbortSignal): Promise<ToolResult | undefined> {
    const cancel = () => this.#cancel.abort()
    if (request.aborted) cancel()
    request.addEventListener('abort', cancel)
    try {
      return await Promise.race([this.#result, this.#asked.promise])
    } finally {
      request.removeEventListener('abort', cancel)
    }
  }

  #ask(question: Question, withdrawn: AbortSignal): Promise<boolean> {
    const { promise, resolve } = Promise.withResolvers<boolean>()
    const closed = AbortSignal.any([withdrawn, this.#cancel.signal])
    if (closed.aborted) return Promise.resolve(false)
    const answer = (yes: boolean) => {
      clearTimeout(timer)
      closed.removeEventListener('abort', no)
      this.question = undefined
      this.#asked = Promise.withResolvers()
      resolve(yes)
    }
    const no = () => answer(false)
    const timer = setTimeout(no, QUESTION_MS).unref()
    closed.addEventListener('abort', no)
    this.question = { ...question, id: randomUUID(), answer }
    this.#asked.resolve(undefined)
    return promise
  }
}
