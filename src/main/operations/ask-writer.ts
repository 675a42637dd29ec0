import type { Channel } from '@core/access/spending'
import type { Caller, Question } from './call'
import type { Services } from './services'

/** Clients give up on a call after about a minute. */
export const PATIENCE_MS = 45_000

/** In the interface language. `message` and `detail` together are the whole question. */
export interface WriterQuestion extends Pick<Question, 'subject' | 'message'> {
  detail: string
  /** On the dialog's button, or beside the box to tick. */
  accept: string
}

export function channelsOpen({ host }: Pick<Services, 'host'>, caller: Caller): Record<Channel, boolean> {
  return { app: caller.kind === 'app' && caller.ask !== undefined, dialog: host.hasWindow() }
}

/** True only for an explicit yes. Aborting withdraws the question. */
export function askThrough(
  { host }: Pick<Services, 'host'>,
  caller: Caller,
  channel: Channel,
  { subject, message, detail, accept }: WriterQuestion,
  withdrawn: AbortSignal,
): Promise<boolean> {
  if (channel === 'dialog') return host.confirm({ message, detail, accept }, withdrawn)
  if (caller.kind !== 'app' || !caller.ask) return Promise.resolve(false)
  return caller.ask({ subject, message: `${message}\n\n${detail}`, agreement: accept }, withdrawn)
}

/** Asks in the calling app if it can show a question, else in the dialog. No way to ask, or no answer in time, is a no. */
export async function askWriter(services: Services, caller: Caller, question: WriterQuestion): Promise<boolean> {
  const open = channelsOpen(services, caller)
  if (!open.app && !open.dialog) return false
  const cancelled = caller.kind === 'window' ? undefined : caller.signal
  const timeUp = new AbortController()
  const withdrawn = AbortSignal.any([timeUp.signal, services.lifetime.signal, ...(cancelled ? [cancelled] : [])])
  const timer = setTimeout(() => timeUp.abort(), PATIENCE_MS)
  try {
    return (await askThrough(services, caller, open.app ? 'app' : 'dialog', question, withdrawn)) && !withdrawn.aborted
  } finally {
    clearTimeout(timer)
  }
}
