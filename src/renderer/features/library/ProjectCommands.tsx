import { hasRole } from '@core/access/permissions'
import { useCommand } from '../../data/commands'
import type { WorkspaceProps } from '../../data/navigation'
import { addPart } from '../../ui/PartList'
import { exportRequest } from './dialogs'
import { exportProject } from './ExportDialog'
import { print } from './print'
import { trashProject } from './trash-project'
import { useProject } from './use-project'

/** The File menu's commands for the open project. */
export function ProjectCommands({ projectId, partId }: WorkspaceProps) {
  const project = useProject(projectId)
  useCommand('file.export', () => project && exportRequest.set({ project, partId }))
  useCommand('project.export', () => exportProject(projectId))
  useCommand('file.print', () => print(projectId, partId))
  useCommand('project.trash', () => project && trashProject(project))
  useCommand('episode.new', () => addPart(projectId), !!project?.series && hasRole(project.role, 'editor'))
  return null
}
