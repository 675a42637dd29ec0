import { indexOf } from '@core/document/block-index'
import { foldText } from '@core/document/fold-text'
import { scenesOf } from '@core/document/scenes'
import { editorMessages as m } from '@core/i18n/messages/editor'
import { useState } from 'react'
import { Autocomplete } from 'react-aria-components/Autocomplete'
import { Menu, MenuItem } from 'react-aria-components/Menu'
import { useTranslate } from '../../data/locale'
import type { Editor } from '../../editor/editor'
import { Modal } from '../../ui/Dialog'
import floating from '../../ui/floating.module.css'
import { RowText } from '../../ui/RowList'
import { SearchField } from '../../ui/SearchField'
import styles from './script.module.css'
import { goToScene } from './use-script-commands'

const MOST_SHOWN = 50

export function GoToScene({ editor, onClose }: { editor: Editor; onClose: () => void }) {
  const t = useTranslate()
  const [query, setQuery] = useState('')
  const wanted = foldText(query.trim())
  const scenes = scenesOf(indexOf(editor.doc).blocks)
  const found = new Set([
    ...scenes.filter(({ number }) => foldText(number) === wanted),
    ...scenes.filter(
      ({ number, heading }) => foldText(number).startsWith(wanted) || foldText(heading).includes(wanted),
    ),
  ])
  const go = (blockId: string) => {
    onClose()
    // The dialog holds the focus until it is gone.
    requestAnimationFrame(() => goToScene(editor, blockId))
  }

  return (
    <Modal label={t(m.goToScene)} onClose={onClose}>
      <Autocomplete inputValue={query} onInputChange={setQuery}>
        <SearchField autoFocus label={t(m.sceneQuery)} className={styles.sceneQuery} />
        <Menu aria-label={t(m.scenes)} className={styles.sceneChoices} renderEmptyState={() => t(m.noSceneFound)}>
          {[...found].slice(0, MOST_SHOWN).map(({ block, number, heading }) => (
            <MenuItem
              key={block.id}
              id={block.id}
              textValue={heading}
              className={floating.item}
              onAction={() => go(block.id)}
            >
              <RowText lead={number}>{heading.toUpperCase() || t(m.untitledScene)}</RowText>
            </MenuItem>
          ))}
        </Menu>
      </Autocomplete>
    </Modal>
  )
}
