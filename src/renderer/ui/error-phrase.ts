import { type Message, type Phrase, phrase } from '@core/i18n/message'
import { refusalWording as m } from '@core/i18n/messages/refusal-wording'
import { Refusal, type RefusalCode } from '@core/protocol/refusal'

const WORDING: Partial<Record<RefusalCode, Message>> = {
  'mcp.scriptChanged': m.changed,
  'mcp.entityChanged': m.changed,
  'mcp.findNotUnique': m.changed,
  'mcp.notFound': m.notFound,
  'mcp.roleTooLow': m.notAllowed,
  'mcp.invalidInput': m.invalid,
  'mcp.proposalExpired': m.expired,
  'mcp.quoteExpired': m.expired,
  'mcp.quoteUsed': m.expired,
  'mcp.undoConflict': m.undoConflict,
  'mcp.projectLimit': m.projectLimit,
  'mcp.insufficientCredits': m.noCredits,
  'mcp.priceChanged': m.priceChanged,
  'mcp.noProvider': m.noProvider,
  'mcp.rateLimited': m.tooFast,
  'mcp.storageFailed': m.storageFailed,
}

/** What to tell the writer about anything thrown: a refusal's own phrase, else general wording for its code. */
export function errorPhrase(error: unknown): Phrase {
  if (!(error instanceof Refusal)) return phrase(m.fault)
  return error.phrase ?? phrase(WORDING[error.code] ?? m.fault)
}
