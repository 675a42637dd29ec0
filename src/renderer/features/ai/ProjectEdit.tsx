import type { Message } from '@core/i18n/message'
import { bibleMessages } from '@core/i18n/messages/bible'
import { fieldNames } from '@core/i18n/messages/entity-names'
import { projectEditMessages as m } from '@core/i18n/messages/project-edit-names'
import { useState } from 'react'
import { type Translate, useTranslate } from '../../data/locale'
import { workspaceStore } from '../../data/navigation'
import { useOperation } from '../../data/operations'
import { partName } from '../../data/part-name'
import { Button } from '../../ui/Button'
import { NameHits } from '../../ui/NameHits'
import styles from './AiPanel.module.css'
import { Diff } from './Diff'
import type { ProposedEdit } from './proposals'

const FIELDS: Record<string, Message | undefined> = fieldNames

/** What a change of the project is about: a chapter, a beat, an entry and its field. */
export function subjectOf(t: Translate, { number, subject, field = '' }: ProposedEdit): string {
  const type = workspaceStore.get()?.projectType ?? 'novel'
  const part = number !== undefined && partName(t, type, { number, title: '' })
  return [part, subject, FIELDS[field] && t(FIELDS[field])].filter(Boolean).join(' · ')
}

export function ProjectEdit({ edit }: { edit: ProposedEdit }) {
  const t = useTranslate()
  const { op, before, after, fields = {}, after_chapter, entity_id, intact } = edit
  const [showsHits, setShowsHits] = useState(false)
  const lines = Object.entries(fields).map(([field, text]) => `${t(FIELDS[field]!)}: ${text}`)
  return (
    <>
      {op !== 'move_chapter' && <Diff before={before} after={[after, ...lines].join('\n')} />}
      {after_chapter !== undefined && <p>{t(m.goesAfter, { number: after_chapter })}</p>}
      {entity_id &&
        intact &&
        (showsHits ? (
          <Hits entityId={entity_id} name={after} />
        ) : (
          <Button variant="quiet" className={styles.more} onPress={() => setShowsHits(true)}>
            {t(bibleMessages.showHits)}
          </Button>
        ))}
    </>
  )
}

function Hits({ entityId, name }: { entityId: string; name: string }) {
  const input = { project_id: workspaceStore.get()?.projectId ?? '', entity_id: entityId }
  const hits = useOperation('find_name', input, ['manuscripts']).data?.hits.filter(({ sure }) => sure)
  return hits && <NameHits hits={hits} name={name} headingOf={({ line }) => line?.scene} />
}
