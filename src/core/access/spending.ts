import type { Grant } from './grant'

export const SPENDING_DAY_MS = 24 * 60 * 60_000
/** Nobody can see who answers inside another app, so under `ask` its answers are good for only this much a day. */
export const TRUSTED_CREDITS = 500

/** Where a question can be put: in the calling app's own form (elicitation), or in Scenaloom's native dialog. */
export type Channel = 'app' | 'dialog'
/** How a charge was agreed to. `flag` is the caller's `confirm: true`. */
export type Consent = Channel | 'flag'

export interface Spending {
  credits: number
  balance: number
  /** By this app in the last 24 hours: in all, and on answers given inside the app. */
  spent: number
  spentOnOwnAnswers: number
  open: Record<Channel, boolean>
  confirm: boolean
}

export type SpendingRefusal =
  'spendingOff' | 'insufficientCredits' | 'dailyCapReached' | 'cannotConfirmSpend' | 'confirmationRequired'

export function capOf({ spendingRule, dailyCap }: Grant): number | null {
  return spendingRule === 'daily_cap' ? (dailyCap ?? 0) : null
}

/** The consent that a start needs, or why there can be none. Without a grant, the writer starts it in the window. */
export function spendingRule(
  grant: Grant | undefined,
  { credits, balance, spent, spentOnOwnAnswers, open, confirm }: Spending,
): { needs: Consent } | { refused: SpendingRefusal } {
  if (grant?.spendingRule === 'never') return { refused: 'spendingOff' }
  if (credits > balance) return { refused: 'insufficientCredits' }
  const dialog = open.dialog ? ({ needs: 'dialog' } as const) : ({ refused: 'cannotConfirmSpend' } as const)
  if (!grant) return confirm ? { needs: 'flag' } : dialog

  const cap = capOf(grant)
  if (cap !== null && credits > 0 && spent + credits > cap) return { refused: 'dailyCapReached' }
  if (grant.alwaysAskInApp) return dialog
  if (cap === null) return open.app && spentOnOwnAnswers + credits <= TRUSTED_CREDITS ? { needs: 'app' } : dialog
  if (open.app) return { needs: 'app' }
  return confirm ? { needs: 'flag' } : { refused: 'confirmationRequired' }
}
