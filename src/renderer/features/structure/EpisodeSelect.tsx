import { partMessages } from '@core/i18n/messages/part-names'
import { listParts } from '@core/project/parts'
import type * as Y from 'yjs'
import { useDocValue } from '../../data/documents'
import { useTranslate } from '../../data/locale'
import type { WorkspaceProps } from '../../data/navigation'
import { PartSelect } from '../../ui/PartSelect'

export function EpisodeSelect({ project, ...workspace }: WorkspaceProps & { project: Y.Doc }) {
  const t = useTranslate()
  const parts = useDocValue(project, listParts)
  if (workspace.projectType === 'novel' || parts.length < 2) return null
  return <PartSelect {...workspace} label={t(partMessages.episodes)} parts={parts} />
}
