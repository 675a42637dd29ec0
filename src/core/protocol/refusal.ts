import { phrase, type Message, type Phrase } from '../i18n/message'
import { newerDataMessages } from '../i18n/messages/newer-data'

export const REFUSAL_CODES = [
  'mcp.scriptChanged',
  'mcp.insufficientScope',
  'mcp.notFound',
  'mcp.cannotConfirmSpend',
  'mcp.rateLimited',
  'mcp.invalidInput',
  'mcp.notConnected',
  'mcp.roleTooLow',
  'mcp.proposalExpired',
  'mcp.approvalRequired',
  'mcp.undoConflict',
  'mcp.findNotUnique',
  'mcp.entityChanged',
  'mcp.notSeries',
  'mcp.projectLimit',
  'mcp.requestConflict',
  'mcp.spendingOff',
  'mcp.spendDeclined',
  'mcp.dailyCapReached',
  'mcp.confirmationRequired',
  'mcp.awaitingConfirmation',
  'mcp.insufficientCredits',
  'mcp.quoteExpired',
  'mcp.quoteUsed',
  'mcp.priceChanged',
  'mcp.noProvider',
  'mcp.storageFailed',
  'mcp.internalError',
] as const
export type RefusalCode = (typeof REFUSAL_CODES)[number]

export interface RefusalData {
  code: RefusalCode
  /** For a model or a terminal, in English: what happened, then what to do next. */
  message: string
  /** For the writer, where the window's general wording for the code would not say enough. */
  phrase?: Phrase
}

/** An expected "no". Anything else that is thrown is a fault, and its text never reaches a caller. */
export class Refusal extends Error implements RefusalData {
  readonly code: RefusalCode
  readonly phrase?: Phrase

  constructor(code: RefusalCode, message: string, phrase?: Phrase) {
    super(message)
    this.code = code
    this.phrase = phrase
  }
}

export type Outcome<T> = { ok: true; value: T } | { ok: false; refusal: RefusalData }

export function unwrap<T>(outcome: Outcome<T>): T {
  if (outcome.ok) return outcome.value
  throw new Refusal(outcome.refusal.code, outcome.refusal.message, outcome.refusal.phrase)
}

/** The same words for what never existed, what is deleted and what this app may not see. */
export function notFound(what: string, advice: string): Refusal {
  return new Refusal('mcp.notFound', `Not found: no such ${what} is available to this app. ${advice}`)
}

/** The same plain sentence for a model, a terminal and the writer. */
export function worded(code: RefusalCode, message: Message): Refusal {
  return new Refusal(code, message.en, phrase(message))
}

export function savedByNewerVersion(): Refusal {
  return worded('mcp.storageFailed', newerDataMessages.refusal)
}
