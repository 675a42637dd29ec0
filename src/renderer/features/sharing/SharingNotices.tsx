import { lazy, Suspense } from 'react'
import type { WorkspaceProps } from '../../data/navigation'
import { useSyncStatus } from './use-sync-status'

const SharingBanners = lazy(() => import('./SharingBanners').then((m) => ({ default: m.SharingBanners })))

export function SharingNotices({ projectId }: WorkspaceProps) {
  const status = useSyncStatus(projectId)
  if (!status || (status.state === 'local' && !status.notice)) return null
  return (
    <Suspense>
      <SharingBanners projectId={projectId} {...status} />
    </Suspense>
  )
}
