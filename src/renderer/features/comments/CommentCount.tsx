import type { WorkspaceProps } from '../../data/navigation'
import { Badge } from '../../ui/Badge'
import { isOpen, useThreads } from './threads'

export function CommentCount({ projectId }: WorkspaceProps) {
  const count = useThreads(projectId).data?.threads.filter(isOpen).length
  return count ? <Badge>{count}</Badge> : null
}
