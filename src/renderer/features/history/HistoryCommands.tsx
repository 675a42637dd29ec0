import { phrase } from '@core/i18n/message'
import { backupMessages } from '@core/i18n/messages/backups'
import { transferMessages } from '@core/i18n/messages/transfer-dialogs'
import { useState } from 'react'
import { useCommand } from '../../data/commands'
import type { WorkspaceProps } from '../../data/navigation'
import { call } from '../../data/operations'
import { showError, toast } from '../../ui/toast'
import { NameDialog } from './NameDialog'
import { useCanEdit } from './use-can-edit'

function exportProject(project_id: string): void {
  call('export_project', { project_id }).then(({ paths, missing_assets }) => {
    for (const path of paths) toast(phrase(transferMessages.savedAs, { name: path.split(/[/\\]/).at(-1)! }))
    if (missing_assets > 0) toast(phrase(backupMessages.missingAssets, { count: missing_assets }))
  }, showError)
}

export function HistoryCommands(workspace: WorkspaceProps) {
  const [isNaming, setNaming] = useState(false)
  useCommand('version.name', () => setNaming(true), useCanEdit(workspace.projectId))
  useCommand('project.export', () => exportProject(workspace.projectId))
  return isNaming && <NameDialog {...workspace} onClose={() => setNaming(false)} />
}
