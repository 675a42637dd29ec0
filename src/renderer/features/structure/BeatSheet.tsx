import { structureMessages as m } from '@core/i18n/messages/structure'
import { beatsOf, listBeats } from '@core/project/beats'
import { readProjectInfo, writeProjectInfo } from '@core/project/project-info'
import { Plus } from 'lucide-react'
import { type ComponentType, useCallback, useState } from 'react'
import type * as Y from 'yjs'
import type { CardProps } from '../../data/board'
import { useCommand } from '../../data/commands'
import type { DocumentLink } from '../../data/document-link'
import { useDocValue } from '../../data/documents'
import { useTranslate } from '../../data/locale'
import type { WorkspaceProps } from '../../data/navigation'
import { newId } from '../../data/new-id'
import { useStore } from '../../data/store'
import { Button } from '../../ui/Button'
import { NumberField } from '../../ui/NumberField'
import { Section } from '../../ui/Page'
import { ProgressBar } from '../../ui/ProgressBar'
import { keepUndo } from '../../ui/undo-stack'
import { BeatRow } from './BeatRow'
import styles from './outline.module.css'
import { Sortable, type Move } from './Sortable'
import { useMeasure } from './use-measure'

interface Props {
  workspace: WorkspaceProps
  /** To the project's own document. */
  link: DocumentLink
  part: Y.Doc
  Items: ComponentType<CardProps>
}

export function BeatSheet({ workspace, link, part, Items }: Props) {
  const t = useTranslate()
  const { doc } = link
  const { projectId, partId, projectType } = workspace
  const episodeId = projectType === 'novel' ? undefined : partId
  const beats = useDocValue(
    doc,
    useCallback((project: Y.Doc) => listBeats(project, episodeId), [episodeId]),
  )
  const { targetLength } = useDocValue(doc, readProjectInfo)
  const readOnly = useStore(link.readOnly)
  const { length, anchors } = useMeasure(workspace, doc, part)
  const [addedId, setAddedId] = useState<string>()

  const add = () => {
    const id = newId()
    beatsOf(doc).insert(id, { title: '', text: '', episodeId: episodeId ?? '' })
    setAddedId(id)
  }
  const move: Move = (id, targetId, side) => {
    const all = beatsOf(doc)
    const order = all.get(id)?.order
    const others = all.all().filter((beat) => beat.id !== id)
    all.move(id, others.findIndex((beat) => beat.id === targetId) + (side === 'after' ? 1 : 0))
    keepUndo(doc, () => all.update(id, { order }))
  }
  useCommand('outline.newBeat', add, !readOnly)

  const written =
    length !== undefined &&
    t(targetLength ? m.lengthOfTarget : m.length, { type: projectType, length, target: targetLength ?? 0 })
  return (
    <Section title={t(m.beatSheet)}>
      <div className={styles.target}>
        <NumberField
          label={t(m.targetLength, { type: projectType })}
          minValue={0}
          maxValue={10_000_000}
          step={1}
          isReadOnly={readOnly}
          value={targetLength ?? NaN}
          onChange={(value) => writeProjectInfo(doc, { targetLength: value || undefined })}
        />
        <div>
          <p>{written}</p>
          {written && targetLength && <ProgressBar label={written} value={Math.min(1, length / targetLength)} />}
        </div>
      </div>
      {beats.length === 0 ? (
        <p className={styles.hint}>{t(m.noBeats)}</p>
      ) : (
        <Sortable label={t(m.beats)} className={styles.beats} onMove={move}>
          {beats.map(({ id, title, sceneId, episodeId: chapterId }, at) => (
            <BeatRow
              key={id}
              {...{ id, title, link, anchors, readOnly, Items, projectId, partId, projectType }}
              number={at + 1}
              anchorId={episodeId ? sceneId : chapterId}
              whole={targetLength ?? length}
              isNew={id === addedId}
            />
          ))}
        </Sortable>
      )}
      {!readOnly && (
        <Button icon={Plus} className={styles.add} onPress={add}>
          {t(m.newBeat)}
        </Button>
      )}
    </Section>
  )
}
