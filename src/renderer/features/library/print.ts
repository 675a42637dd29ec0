import { printingMessages as m } from '@core/i18n/messages/printing'
import { call } from '../../data/operations'
import { showError, toast } from '../../ui/toast'

let isPrinting = false

/** Prints an episode or a whole novel. The keys pressed again while it is under way do nothing. */
export function print(project_id: string, episode_id: string | undefined): void {
  if (isPrinting) return
  isPrinting = true
  call('print', { project_id, episode_id })
    .then(({ outcome }) => outcome === 'cancelled' || toast(m[outcome]), showError)
    .finally(() => (isPrinting = false))
}
