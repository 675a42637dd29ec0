import { frameMessages } from '@core/i18n/messages/frame'
import { partMessages as m } from '@core/i18n/messages/part-names'
import { listParts, partsOf } from '@core/project/parts'
import type { ProjectType } from '@core/project/project-info'
import { Trash2 } from 'lucide-react'
import type { DocumentLink } from '../data/document-link'
import { useTranslate } from '../data/locale'
import { openPlace } from '../data/navigation'
import { partName } from '../data/part-name'
import { useStore } from '../data/store'
import { Button } from '../ui/Button'
import { EmptyState } from '../ui/EmptyState'

/** Stands where an episode or a chapter was. The project has at least one other. */
export function RemovedPart({
  link,
  partId,
  projectType,
}: {
  link: DocumentLink
  partId: string
  projectType: ProjectType
}) {
  const t = useTranslate()
  const readOnly = useStore(link.readOnly)
  const removed = partsOf(link.doc).get(partId)!
  const parts = listParts(link.doc)
  const numbered = partsOf(link.doc)
    .all()
    .filter((part) => part.id === partId || !(part.removed || part.frontMatter))
  const number = numbered.findIndex(({ id }) => id === partId) + 1
  const next = parts.find((part) => part.number === number) ?? parts.at(-1)!
  const choices = (
    <>
      {!readOnly && (
        <Button onPress={() => partsOf(link.doc).update(partId, { removed: undefined })}>
          {t(frameMessages.restore)}
        </Button>
      )}
      <Button variant="quiet" onPress={() => openPlace({ projectId: link.projectId, partId: next.id })}>
        {t(m.goTo, { name: partName(t, projectType, next) })}
      </Button>
    </>
  )
  const name = partName(t, projectType, { ...removed, number })
  return <EmptyState icon={Trash2} text={t(m.removed, { name })} action={choices} />
}
