import type { Grant } from '@core/access/grant'
import { call } from '../../data/operations'

export function setPaused(appId: string, pausedBy: Grant['pausedBy']): Promise<unknown> {
  return call('update_app', { app_id: appId, grant: { pausedBy } })
}
