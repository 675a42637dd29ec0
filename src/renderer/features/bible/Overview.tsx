import { bibleMessages as m } from '@core/i18n/messages/bible'
import { ENTITY_KINDS, type EntityKind } from '@core/project/bible/entity'
import { Plus, Waypoints } from 'lucide-react'
import { useTranslate } from '../../data/locale'
import { useStore } from '../../data/store'
import { openEntity } from '../../data/story-places'
import { Button } from '../../ui/Button'
import { Segmented } from '../../ui/Choice'
import { EmptyState } from '../../ui/EmptyState'
import { Page } from '../../ui/Page'
import styles from './bible.module.css'
import { addingStore, entriesOfKind, KINDS, tabStore, type BibleProps } from './entries'
import { Portrait } from './Portrait'
import { RelationMap } from './RelationMap'

export function Overview(props: BibleProps) {
  const t = useTranslate()
  const tab = useStore(tabStore)
  const tabs = [
    ...ENTITY_KINDS.map((id) => ({ id, label: t(KINDS[id].plural) })),
    { id: 'relations' as const, label: t(m.relations) },
  ]
  const kind = tab === 'relations' ? 'character' : tab
  return (
    <Page
      wide
      title={t(m.storyBible)}
      actions={
        <>
          <Segmented label={t(m.show)} hideLabel options={tabs} value={tab} onChange={tabStore.set} />
          {!props.readOnly && (
            <Button icon={Plus} aria-label={`${t(m.add)}: ${t(KINDS[kind].add)}`} onPress={() => addingStore.set(kind)}>
              {t(m.add)}
            </Button>
          )}
        </>
      }
    >
      {tab !== 'relations' ? (
        <Entries {...props} kind={tab} />
      ) : props.bible.relations.length > 0 ? (
        <RelationMap {...props} />
      ) : (
        <EmptyState icon={Waypoints} text={t(m.noRelations)} />
      )}
    </Page>
  )
}

function Entries({ projectId, projectType, bible, kind, readOnly }: BibleProps & { kind: EntityKind }) {
  const t = useTranslate()
  const entities = entriesOfKind(bible, kind)
  if (entities.length === 0) {
    const { icon, empty, add } = KINDS[kind]
    const action = !readOnly && <Button onPress={() => addingStore.set(kind)}>{t(add)}</Button>
    return <EmptyState icon={icon} text={t(empty, { type: projectType })} action={action} />
  }
  return (
    <ul aria-label={t(KINDS[kind].plural)} className={styles.tiles}>
      {entities.map((entity) => {
        const { occupation, bio, description } = entity.fields
        const count = entity.scenes.length
        return (
          <li key={entity.id}>
            <button className={styles.tile} onClick={() => openEntity(projectId, entity.id)}>
              <Portrait projectId={projectId} entity={entity} />
              <span>
                <b>{entity.name}</b>
                <small>{occupation || bio || description}</small>
                <small>{count > 0 && t(m.sceneCount, { count })}</small>
              </span>
            </button>
          </li>
        )
      })}
    </ul>
  )
}
