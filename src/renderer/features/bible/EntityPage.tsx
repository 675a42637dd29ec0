import { phrase } from '@core/i18n/message'
import { bibleMessages as m } from '@core/i18n/messages/bible'
import { fieldNames } from '@core/i18n/messages/entity-names'
import { partMessages } from '@core/i18n/messages/part-names'
import { uiMessages } from '@core/i18n/messages/ui'
import { ENTITY_FIELDS, type EntityField } from '@core/project/bible/entity'
import { readEntityField, removeEntity, setEntityFields } from '@core/project/bible/stored-entities'
import { ChevronLeft, Pencil, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useCommand } from '../../data/commands'
import { useTranslate } from '../../data/locale'
import { openEntity } from '../../data/story-places'
import { Button, IconButton } from '../../ui/Button'
import { SharedText } from '../../ui/SharedText'
import { keepUndo } from '../../ui/undo-stack'
import { ViewTitle } from '../../ui/ViewTitle'
import { Aliases } from './Aliases'
import { Appearances } from './Appearances'
import styles from './bible.module.css'
import { KINDS, tabStore, type EntryProps } from './entries'
import { Pictures } from './Pictures'
import { Portrait } from './Portrait'
import { Relations } from './Relations'
import { RenameDialog } from './RenameDialog'

const LONG_FIELDS: readonly EntityField[] = ['bio', 'appearance', 'description']

export function EntityPage({ children, ...props }: EntryProps & { children: ReactNode }) {
  const { projectId, link, entity, readOnly } = props
  const t = useTranslate()
  const [isRenaming, setRenaming] = useState(false)
  useCommand('bible.rename', () => setRenaming(true), !readOnly)
  const back = () => {
    tabStore.set(entity.kind)
    openEntity(projectId, undefined)
  }
  const remove = () => {
    tabStore.set(entity.kind)
    keepUndo(
      link.doc,
      removeEntity(link.doc, entity, entity.inScript),
      phrase(partMessages.removed, { name: entity.name }),
    )
  }

  return (
    <div className={styles.scroller}>
      <div className={styles.entry}>
        <header className={styles.head}>
          <Button variant="quiet" icon={ChevronLeft} className={styles.back} onPress={back}>
            {t(KINDS[entity.kind].plural)}
          </Button>
          <Portrait projectId={projectId} entity={entity} />
          <div className={styles.names}>
            <ViewTitle>{entity.name}</ViewTitle>
            <Aliases {...props} />
          </div>
          {!readOnly && (
            <>
              <Button icon={Pencil} onPress={() => setRenaming(true)}>
                {t(uiMessages.rename)}
              </Button>
              <IconButton icon={Trash2} label={t(m.removeEntry)} onPress={remove} />
            </>
          )}
        </header>
        <div className={styles.fields}>
          {ENTITY_FIELDS[entity.kind].map((field) => {
            const isLong = LONG_FIELDS.includes(field)
            return (
              <div key={field} className={isLong ? styles.long : undefined}>
                <SharedText
                  link={link}
                  label={t(fieldNames[field])}
                  rows={isLong ? 3 : 1}
                  oneLine={!isLong}
                  read={() => readEntityField(link.doc, entity.id, field)}
                  write={(text) => setEntityFields(link.doc, entity, { [field]: text })}
                />
              </div>
            )
          })}
        </div>
        <Pictures {...props} />
        {children}
        <Relations {...props} />
        <Appearances {...props} />
      </div>
      {isRenaming && <RenameDialog {...props} onClose={() => setRenaming(false)} />}
    </div>
  )
}
