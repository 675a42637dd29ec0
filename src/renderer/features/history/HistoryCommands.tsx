import { useState } from 'react'
import { useCommand } from '../../data/commands'
import type { WorkspaceProps } from '../../data/navigation'
import { NameDialog } from './NameDialog'
import { useCanEdit } from '../../data/use-can-edit'

export function HistoryCommands(workspace: WorkspaceProps) {
  const [isNaming, setNaming] = useState(false)
  useCommand('version.name', () => setNaming(true), useCanEdit(workspace.projectId))
  return isNaming && <NameDialog {...workspace} onClose={() => setNaming(false)} />
}
