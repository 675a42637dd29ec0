import { phrase } from '@core/i18n/message'
import { libraryMessages as m } from '@core/i18n/messages/library'
import { uiMessages } from '@core/i18n/messages/ui'
import { openPage } from '../../data/navigation'
import { call } from '../../data/operations'
import { showError, toast } from '../../ui/toast'
import type { Project } from './project-kinds'

export function trashProject({ project_id, title }: Project): void {
  const undo = { label: uiMessages.undo, onAction: () => call('restore_project', { project_id }) }
  openPage('library')
  call('trash_project', { project_id }).then(() => toast(phrase(m.trashed, { title }), undo), showError)
}
