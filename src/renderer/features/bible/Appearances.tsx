import { bibleMessages as m } from '@core/i18n/messages/bible'
import { editorMessages } from '@core/i18n/messages/editor'
import { partMessages } from '@core/i18n/messages/part-names'
import { listParts } from '@core/project/parts'
import { useEffect, useEffectEvent, useState } from 'react'
import { useTranslate } from '../../data/locale'
import { openPlace } from '../../data/navigation'
import { useOperation } from '../../data/operations'
import { partName } from '../../data/part-name'
import { Button } from '../../ui/Button'
import { Section } from '../../ui/Page'
import styles from './bible.module.css'
import type { EntryProps } from './entries'

const FIRST_SHOWN = 30
const STEP = 300

/** The scenes or chapters that an entry is in, each a way to that spot. */
export function Appearances({ projectId, projectType, link, entity }: EntryProps) {
  const t = useTranslate()
  const [shown, setShown] = useState(FIRST_SHOWN)
  const { data, refetch } = useOperation(
    'list_appearances',
    { project_id: projectId, entity_id: entity.id },
    ['manuscripts'],
    { enabled: !entity.inScript },
  )
  const lookAgain = useEffectEvent(() => data && !entity.inScript && void refetch())
  const names = [entity.name, ...entity.aliases].join('\n')
  useEffect(() => void lookAgain(), [names])

  const scenes = entity.inScript ? entity.scenes : data?.scenes
  if (!scenes) return null
  const isNovel = projectType === 'novel'
  const parts = listParts(link.doc)
  const nameOf = (partId: string) => {
    const part = parts.find(({ id }) => id === partId)
    return part && partName(t, projectType, part)
  }
  return (
    <Section title={t(isNovel ? partMessages.chapters : editorMessages.scenes)}>
      {scenes.length === 0 ? (
        <p className={styles.hint}>{t(m.notMentioned)}</p>
      ) : (
        <ol className={styles.scenes}>
          {scenes.slice(0, shown).map(({ partId, sceneId, lineId, number, heading }) => (
            <li key={`${partId} ${sceneId}`}>
              <button onClick={() => openPlace({ projectId, partId, blockId: lineId ?? sceneId })}>
                <small>{number === '0' ? '' : number}</small>
                <span>{isNovel ? nameOf(partId) : heading.toUpperCase()}</span>
                {!isNovel && parts.length > 1 && <small>{nameOf(partId)}</small>}
              </button>
            </li>
          ))}
        </ol>
      )}
      {scenes.length > shown && (
        <Button variant="quiet" onPress={() => setShown(shown + STEP)}>
          {t(m.showMore, { count: scenes.length - shown })}
        </Button>
      )}
    </Section>
  )
}
