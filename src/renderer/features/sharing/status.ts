import type { Message } from '@core/i18n/message'
import { accountMessages } from '@core/i18n/messages/account'
import { serverRefusals } from '@core/i18n/messages/server-refusals'
import { sharingMessages as m } from '@core/i18n/messages/sharing'
import type { SyncState } from '@core/sync/status'
import { CloudAlert, CloudCheck, CloudOff, CloudUpload, type LucideIcon } from 'lucide-react'

/** A state that `needsWriter` does not pass by itself, so it gets a banner too. */
export const STATES: Record<
  Exclude<SyncState, 'local'>,
  { icon: LucideIcon; label: Message; note: Message; needsWriter?: true }
> = {
  synced: { icon: CloudCheck, label: m.synced, note: m.syncedNote },
  syncing: { icon: CloudUpload, label: m.syncing, note: m.syncing },
  offline: { icon: CloudOff, label: m.offline, note: m.offlineNote },
  signedOut: { icon: CloudAlert, label: m.notSynced, note: accountMessages.signInAgain, needsWriter: true },
  appTooOld: { icon: CloudAlert, label: m.notSynced, note: serverRefusals.appTooOld, needsWriter: true },
  serverTooOld: { icon: CloudAlert, label: m.notSynced, note: serverRefusals.serverTooOld, needsWriter: true },
  tooLarge: { icon: CloudAlert, label: m.notSynced, note: m.tooLarge, needsWriter: true },
}
