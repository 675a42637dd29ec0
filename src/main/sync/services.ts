import type { Locale } from '@core/i18n/locale'
import type { BuiltProject } from '@core/project/build-project'
import type { AppEvent, Subject } from '@core/protocol/events'
import type { Documents } from '../documents/documents'
import type { Versions } from '../documents/versions'
import type { WindowPorts } from '../documents/window-ports'
import type { SavedAccount } from '../store/account'
import type { Database } from '../store/database'
import type { ServerClient } from './server-client'

/** The parts of the runtime that sync works with. */
export interface SyncServices {
  db: Database
  documents: Documents
  ports: WindowPorts
  versions: Versions
  events: {
    changed(subject: Subject, projectId?: string): void
    subscribe(listener: (event: AppEvent) => void): () => void
  }
  host: {
    locale(): Locale
    secrets: { get(name: string): string | undefined; set(name: string, value?: string): void }
    reportFault(error: unknown): void
  }
  /** Puts a project in the library, on this computer only. */
  addProject: (project: BuiltProject) => void
  now: () => number
  newId: () => string
}

/** What one stretch of being online works with. The server's signal aborts when it ends. */
export interface Online extends SyncServices {
  account: SavedAccount
  server: ServerClient
}
