import type { Documents } from '../documents/documents'
import type { Versions } from '../documents/versions'
import type { WindowPorts } from '../documents/window-ports'
import type { Jobs } from '../generation/jobs'
import type { Providers } from '../generation/providers'
import type { Database } from '../store/database'
import type { Sharing } from '../sync/sharing'
import type { RunTask } from '../tasks/task'
import type { AppEvents } from './app-events'
import type { BackupKeeper } from './files/backup-keeper'
import type { BridgeState } from './ai-apps/bridge-state'
import type { CallLog } from './ai-apps/call-log'
import type { Host } from './host'
import type { Lifetime } from './lifetime'
import type { TransferList } from './files/transfer-list'

/** What handlers work with. */
export interface Services {
  dataDir: string
  db: Database
  documents: Documents
  ports: WindowPorts
  versions: Versions
  backups: BackupKeeper
  sharing: Sharing
  providers: Providers
  jobs: Jobs
  events: AppEvents
  callLog: CallLog
  bridge: BridgeState
  lifetime: Lifetime
  transfers: TransferList
  runTask: RunTask
  host: Host
  /** Milliseconds since 1970. */
  now: () => number
  newId: () => string
}

export function isoTime(time: number): string {
  return new Date(time).toISOString()
}
