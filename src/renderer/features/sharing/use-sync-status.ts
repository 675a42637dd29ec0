import { useOperation } from '../../data/operations'

export function useSyncStatus(projectId: string) {
  return useOperation('get_sync_status', { project_id: projectId }, ['sync']).data
}
