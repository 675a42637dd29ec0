import { phrase } from '@core/i18n/message'
import { libraryMessages } from '@core/i18n/messages/library'
import { structureMessages as m } from '@core/i18n/messages/structure'
import { beatsOf } from '@core/project/beats'
import { Link2, Trash2, Unlink2 } from 'lucide-react'
import { type ComponentType, memo } from 'react'
import type { CardProps } from '../../data/board'
import type { DocumentLink } from '../../data/document-link'
import { useTranslate } from '../../data/locale'
import { MANUSCRIPT_VIEW, openPlace, type WorkspaceProps } from '../../data/navigation'
import { IconButton } from '../../ui/Button'
import { Picker } from '../../ui/Picker'
import { SharedText } from '../../ui/SharedText'
import { keepUndo } from '../../ui/undo-stack'
import styles from './outline.module.css'
import type { Anchor } from './use-measure'

interface Props extends WorkspaceProps {
  id: string
  number: number
  title: string
  link: DocumentLink
  anchors: Anchor[]
  anchorId?: string
  /** The length that a beat's place is a share of. */
  whole?: number
  readOnly: boolean
  isNew: boolean
  Items: ComponentType<CardProps>
}

export const BeatRow = memo(function BeatRow(props: Props) {
  const { id, number, title, link, anchors, anchorId, whole, readOnly, isNew, Items, ...workspace } = props
  const { projectId, partId, projectType } = workspace
  const t = useTranslate()
  const isNovel = projectType === 'novel'
  const beats = beatsOf(link.doc)
  const anchor = anchors.find((one) => one.id === anchorId)
  const field = (name: 'title' | 'text') => ({
    link,
    hideLabel: true,
    read: () => beats.get(id)?.[name] ?? '',
    write: (text: string) => beats.update(id, { [name]: text }),
  })
  const remove = () => {
    beats.remove(id)
    keepUndo(link.doc, () => beats.restore(id), phrase(m.beatRemoved))
  }
  const open = () =>
    openPlace(isNovel ? { projectId, partId: anchorId } : { projectId, partId, blockId: anchorId }, MANUSCRIPT_VIEW)
  const tieLabel = t(m.tie, { type: projectType })
  const place = [
    anchor?.page && t(m.page, { page: anchor.page }),
    anchor?.offset !== undefined && whole && t(m.share, { share: anchor.offset / whole }),
  ]

  return (
    <li data-card={id} className={styles.beat}>
      <button
        data-handle
        className={styles.number}
        draggable={!readOnly}
        aria-label={t(m.beatNumber, { number })}
        title={readOnly ? undefined : t(m.moveHint)}
      >
        {number}
      </button>
      <div className={styles.words}>
        <SharedText
          {...field('title')}
          label={t(m.beatTitle, { number })}
          placeholder={t(libraryMessages.title)}
          className={styles.title}
          oneLine
          takesFocus={isNew}
        />
        <SharedText
          {...field('text')}
          label={t(m.beatText, { number })}
          placeholder={t(m.whatHappens)}
          className={styles.text}
        />
        {anchor && (
          <button className={styles.anchor} onClick={open}>
            <span>{anchor.label}</span> <small>{place.filter(Boolean).join(' · ')}</small>
          </button>
        )}
      </div>
      {!readOnly && (
        <div className={styles.tools}>
          {anchor && (
            <IconButton
              icon={Unlink2}
              label={t(m.untie)}
              onPress={() => beats.update(id, isNovel ? { episodeId: '' } : { sceneId: undefined })}
            />
          )}
          <Picker
            label={tieLabel}
            trigger={<IconButton icon={Link2} label={tieLabel} />}
            options={() => anchors}
            onPick={(picked) => beats.update(id, anchors.find((one) => one.id === picked)!.tie)}
          />
          <IconButton icon={Trash2} label={t(m.removeBeat)} onPress={remove} />
        </div>
      )}
      <Items {...workspace} cardId={id} title={title} />
    </li>
  )
})
