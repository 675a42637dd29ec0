import { phrase } from '@core/i18n/message'
import { bibleMessages as m } from '@core/i18n/messages/bible'
import { uiMessages } from '@core/i18n/messages/ui'
import { assetUrl } from '@core/project/asset-url'
import { addEntityPicture, chooseEntityPicture, removeEntityPicture } from '@core/project/bible/stored-entities'
import { ImagePlus, Star, Trash2 } from 'lucide-react'
import { useEffect, useEffectEvent, useState } from 'react'
import { useTranslate } from '../../data/locale'
import { call } from '../../data/operations'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { MenuItem, MoreMenu } from '../../ui/Menu'
import { Section } from '../../ui/Page'
import { showError } from '../../ui/toast'
import { keepUndo } from '../../ui/undo-stack'
import styles from './bible.module.css'
import type { EntryProps } from './entries'

export function Pictures({ projectId, link: { doc }, entity, readOnly }: EntryProps) {
  const t = useTranslate()
  const [enlarged, setEnlarged] = useState<string>()
  const add = (bytes?: Uint8Array<ArrayBuffer>) =>
    call('add_picture', { project_id: projectId, entity_id: entity.id, bytes }).catch(showError)
  const remove = (hash: string) => {
    removeEntityPicture(doc, entity, hash)
    keepUndo(doc, () => addEntityPicture(doc, entity, hash), phrase(m.pictureRemoved))
  }

  const onPaste = useEffectEvent(({ clipboardData }: ClipboardEvent) => {
    // A word processor puts a picture of the words beside them.
    if (readOnly || !clipboardData || clipboardData.getData('text/plain')) return
    for (const file of clipboardData.files) file.arrayBuffer().then((buffer) => add(new Uint8Array(buffer)), showError)
  })
  useEffect(() => {
    const listener = (event: ClipboardEvent) => onPaste(event)
    addEventListener('paste', listener)
    return () => removeEventListener('paste', listener)
  }, [])

  if (readOnly && entity.pictures.length === 0) return null
  return (
    <Section
      title={t(m.pictures)}
      actions={
        !readOnly && (
          <Button variant="quiet" icon={ImagePlus} onPress={() => void add()}>
            {t(m.addPicture)}
          </Button>
        )
      }
    >
      {entity.pictures.length === 0 ? (
        <p className={styles.hint}>{t(m.noPictures)}</p>
      ) : (
        <ul className={styles.pictures}>
          {entity.pictures.map((hash, at) => {
            const name = t(m.picture, { number: at + 1 })
            return (
              <li key={hash} aria-current={entity.pictures.length > 1 && hash === entity.picture}>
                <button onClick={() => setEnlarged(hash)}>
                  <img src={assetUrl(projectId, hash)} alt={name} />
                </button>
                {!readOnly && (
                  <span className={styles.pictureMenu}>
                    <MoreMenu name={name}>
                      <MenuItem
                        icon={Star}
                        label={t(m.mainPicture)}
                        isDisabled={hash === entity.picture}
                        onAction={() => chooseEntityPicture(doc, entity, hash)}
                      />
                      <MenuItem icon={Trash2} label={t(uiMessages.remove)} onAction={() => remove(hash)} />
                    </MoreMenu>
                  </span>
                )}
              </li>
            )
          })}
        </ul>
      )}
      {enlarged && (
        <Dialog title={entity.name} size="large" onClose={() => setEnlarged(undefined)}>
          <img className={styles.enlarged} src={assetUrl(projectId, enlarged)} alt={entity.name} />
        </Dialog>
      )}
    </Section>
  )
}
