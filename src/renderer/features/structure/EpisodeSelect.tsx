import { partMessages } from '@core/i18n/messages/part-names'
import { listParts } from '@core/project/parts'
import type * as Y from 'yjs'
import { useDocValue } from '../../data/documents'
import { useTranslate } from '../../data/locale'
import { openPlace, type WorkspaceProps } from '../../data/navigation'
import { partName } from '../../data/part-name'
import { Select } from '../../ui/Select'

export function EpisodeSelect({ projectId, partId, projectType, project }: WorkspaceProps & { project: Y.Doc }) {
  const t = useTranslate()
  const parts = useDocValue(project, listParts)
  if (projectType === 'novel' || parts.length < 2) return null
  return (
    <Select
      label={t(partMessages.episodes)}
      hideLabel
      options={parts.map((part) => ({ id: part.id, label: partName(t, projectType, part) }))}
      value={partId}
      onChange={(id) => openPlace({ projectId, partId: id })}
    />
  )
}
