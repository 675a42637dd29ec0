import type { Phrase } from '@core/i18n/message'
import { Store } from '../../data/store'
import type { Project } from './project-kinds'

export interface ImportedFile {
  name: string
  /** Undefined if the file was refused. */
  projectId?: string
  /** What could not be carried over, or why it was refused. */
  notes: Phrase[]
}

/** What the library's dialogs are showing. Any screen can open one; `LibraryDialogs` draws them. */
export const exportRequest = new Store<{ project: Project; partId?: string } | undefined>(undefined)
export const importReport = new Store<ImportedFile[]>([])
