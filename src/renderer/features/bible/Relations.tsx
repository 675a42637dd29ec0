import { phrase } from '@core/i18n/message'
import { bibleMessages as m } from '@core/i18n/messages/bible'
import { fieldNames } from '@core/i18n/messages/entity-names'
import { ENTITY_KINDS } from '@core/project/bible/entity'
import { addRelation, relationsOf } from '@core/project/bible/stored-entities'
import { ArrowLeftRight, Plus, X } from 'lucide-react'
import { useState } from 'react'
import { useTranslate } from '../../data/locale'
import { newId } from '../../data/new-id'
import { openEntity } from '../../data/story-places'
import { Button, IconButton } from '../../ui/Button'
import { RowGroup, Section } from '../../ui/Page'
import { Picker } from '../../ui/Picker'
import { SharedText } from '../../ui/SharedText'
import { keepUndo } from '../../ui/undo-stack'
import styles from './bible.module.css'
import { entriesOfKind, type EntryProps } from './entries'

export function Relations({ projectId, link, bible, entity, readOnly }: EntryProps) {
  const t = useTranslate()
  const [addedId, setAddedId] = useState<string>()
  const relations = relationsOf(link.doc)
  const own = bible.relations.filter(({ from, to }) => from === entity.id || to === entity.id)
  const entityOf = (id: string) => bible.entities.find((other) => other.id === id)!
  const options = () =>
    ENTITY_KINDS.flatMap((kind) => entriesOfKind(bible, kind))
      .filter((other) => other !== entity)
      .map(({ id, name, kind }) => ({ id, label: name, description: t(fieldNames[kind]) }))
  const add = (otherId: string) => {
    const id = newId()
    addRelation(link.doc, id, entity, entityOf(otherId), '')
    setAddedId(id)
  }
  const remove = (id: string) => {
    relations.remove(id)
    keepUndo(link.doc, () => relations.restore(id), phrase(m.relationRemoved))
  }
  const end = (id: string) =>
    id === entity.id ? (
      <span className={styles.end}>{entity.name}</span>
    ) : (
      <button className={styles.end} onClick={() => openEntity(projectId, id)}>
        {entityOf(id).name}
      </button>
    )

  if (readOnly && own.length === 0) return null
  const trigger = (
    <Button variant="quiet" icon={Plus}>
      {t(m.addRelation)}
    </Button>
  )
  return (
    <Section
      title={t(m.relations)}
      actions={!readOnly && <Picker label={t(m.relatedTo)} trigger={trigger} options={options} onPick={add} />}
    >
      {own.length === 0 ? (
        <p className={styles.hint}>{t(m.noOwnRelations)}</p>
      ) : (
        <RowGroup>
          {own.map(({ id, from, to }) => {
            return (
              <div key={id} className={styles.relation}>
                {end(from)}
                <SharedText
                  link={link}
                  label={t(m.relationBetween, { from: entityOf(from).name, to: entityOf(to).name })}
                  hideLabel
                  oneLine
                  takesFocus={id === addedId}
                  placeholder={t(m.relationHint)}
                  read={() => relations.get(id)?.text ?? ''}
                  write={(text) => relations.update(id, { text })}
                />
                {end(to)}
                {!readOnly && (
                  <span>
                    <IconButton
                      icon={ArrowLeftRight}
                      label={t(m.reverse)}
                      onPress={() => relations.update(id, { from: to, to: from })}
                    />
                    <IconButton icon={X} label={t(m.removeRelation)} onPress={() => remove(id)} />
                  </span>
                )}
              </div>
            )
          })}
        </RowGroup>
      )}
    </Section>
  )
}
