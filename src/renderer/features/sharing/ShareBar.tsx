import { UserPlus } from 'lucide-react'
import { lazy, Suspense, useState } from 'react'
import { useCommand } from '../../data/commands'
import type { WorkspaceProps } from '../../data/navigation'
import { CommandButton } from '../../ui/Button'
import { useSyncStatus } from './use-sync-status'

// A writer who shares nothing loads none of these.
const ShareDialog = lazy(() => import('./ShareDialog').then((m) => ({ default: m.ShareDialog })))
const SharedStatus = lazy(() => import('./SharedStatus').then((m) => ({ default: m.SharedStatus })))

/** In the top bar: how the project stands with the server, who is here, and the way to share it. */
export function ShareBar({ projectId, partId }: WorkspaceProps) {
  const [open, setOpen] = useState(false)
  const state = useSyncStatus(projectId)?.state ?? 'local'
  useCommand('project.share', () => setOpen(true))
  return (
    <>
      <Suspense>{state !== 'local' && <SharedStatus projectId={projectId} partId={partId} state={state} />}</Suspense>
      <CommandButton command="project.share" icon={UserPlus} />
      <Suspense>{open && <ShareDialog projectId={projectId} onClose={() => setOpen(false)} />}</Suspense>
    </>
  )
}
