import type { generationProblems } from '@core/i18n/messages/generation-problems'
import type { Input } from './models'

/** What a queue gave us to follow a request with. It is stored, so it holds no key. */
export type Ticket = Record<string, string>

/** Every provider, as a job sees it. Whatever goes wrong is thrown as a `Trouble`. */
export interface Provider {
  /** Sends one request, once. A queue answers with a ticket, any other provider with the result. */
  send(model: string, input: Input, signal: AbortSignal): Promise<{ ticket: Ticket } | { bytes: Uint8Array }>
  queue?: {
    follow(ticket: Ticket, signal: AbortSignal): Promise<'queued' | 'running' | { bytes: Uint8Array }>
    cancel(ticket: Ticket, signal: AbortSignal): Promise<'stopped' | 'asked' | 'refused'>
  }
}

export interface Problem {
  cause: keyof typeof generationProblems
  /** The provider's own words, or the HTTP status. */
  detail?: string
}

/**
 * - `free`: it failed, and cost nothing.
 * - `maybe billed`: it failed, and the provider may bill for it.
 * - `unknown`: nobody knows whether the provider took the request.
 * - `wait`: the provider cannot be asked just now.
 * - `again`: its answer was no good, and the next one may be.
 */
export type Verdict = 'free' | 'maybe billed' | 'unknown' | 'wait' | 'again'

export class Trouble extends Error {
  readonly verdict: Verdict
  readonly problem: Problem

  constructor(verdict: Verdict, cause: Problem['cause'], detail?: string) {
    super(cause)
    this.verdict = verdict
    this.problem = { cause, detail }
  }
}
