import { phrase } from '@core/i18n/message'
import { serverRefusals } from '@core/i18n/messages/server-refusals'
import { Refusal, type RefusalCode } from '@core/protocol/refusal'

export type SyncRefusalReason = keyof typeof serverRefusals

const CODES: Partial<Record<SyncRefusalReason, RefusalCode>> = {
  projectLimit: 'mcp.projectLimit',
  forbidden: 'mcp.roleTooLow',
  notFound: 'mcp.notFound',
  tooFast: 'mcp.rateLimited',
}

/** A "no" from the server or on the way to it, which the window can show as it is. */
export class SyncRefusal extends Refusal {
  readonly reason: SyncRefusalReason

  constructor(reason: SyncRefusalReason) {
    super(CODES[reason] ?? 'mcp.invalidInput', serverRefusals[reason].en, phrase(serverRefusals[reason]))
    this.reason = reason
  }
}

export function isRefusal(error: unknown, ...reasons: SyncRefusalReason[]): error is SyncRefusal {
  return error instanceof SyncRefusal && reasons.includes(error.reason)
}
