import { hasRole } from '@core/access/permissions'
import { useOperation } from './operations'

export function useCanEdit(projectId: string): boolean {
  const role = useOperation('list_library', { project_id: projectId }, ['projects']).data?.projects[0]?.role
  return hasRole(role ?? 'viewer', 'editor')
}
