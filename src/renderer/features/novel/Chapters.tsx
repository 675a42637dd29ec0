import { novelMessages as m } from '@core/i18n/messages/novel'
import { partMessages } from '@core/i18n/messages/part-names'
import type { Part } from '@core/project/parts'
import { memo, useCallback } from 'react'
import { useLocale, useTranslate } from '../../data/locale'
import type { WorkspaceProps } from '../../data/navigation'
import { PartList } from '../../ui/PartList'
import { useChapterCounts } from './counts'

export function Chapters(workspace: WorkspaceProps) {
  const t = useTranslate()
  const { projectId } = workspace
  const detail = useCallback((part: Part) => <ChapterLength projectId={projectId} partId={part.id} />, [projectId])
  return <PartList {...workspace} title={t(partMessages.chapters)} addLabel={t(m.newChapter)} detail={detail} />
}

// It asks for itself, so that typing does not build the whole list again.
const ChapterLength = memo(function ChapterLength({ projectId, partId }: { projectId: string; partId: string }) {
  const locale = useLocale()
  const words = useChapterCounts(projectId)?.[partId]?.words
  return words ? words.toLocaleString(locale) : null
})
