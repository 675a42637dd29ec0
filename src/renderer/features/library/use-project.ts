import { useOperation } from '../../data/operations'
import type { Project } from './project-kinds'

export function useProject(projectId: string): Project | undefined {
  return useOperation('list_library', { project_id: projectId }, ['projects']).data?.projects[0]
}
