import type { Locale } from '@core/i18n/locale'
import type { Place, Subject } from '@core/protocol/events'
import type { Database } from '../store/database'
import type { RunTask } from '../tasks/task'

/** The parts of the runtime that generation works with. */
export interface GenerationServices {
  dataDir: string
  db: Database
  events: { changed(subject: Subject, projectId?: string): void; changing(subject: Subject, projectId: string): void }
  host: {
    locale(): Locale
    notify(notice: { title: string; body: string; place?: Place }): void
    secrets: { get(name: string): string | undefined; set(name: string, value?: string): void }
    reportFault(error: unknown): void
  }
  /** Its signal aborts just before the database closes. */
  lifetime: { signal: AbortSignal }
  runTask: RunTask
  now: () => number
}
