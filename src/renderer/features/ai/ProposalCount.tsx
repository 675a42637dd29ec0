import type { WorkspaceProps } from '../../data/navigation'
import { Badge } from '../../ui/Badge'
import { needsWriter, useOpenProposals } from './proposals'

export function ProposalCount({ projectId }: WorkspaceProps) {
  const count = useOpenProposals(projectId)?.filter(needsWriter).length
  return count ? <Badge tone="accent">{count}</Badge> : null
}
