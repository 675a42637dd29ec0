import { shellMessages } from '@core/i18n/messages/shell'
import { spellingMessages as m } from '@core/i18n/messages/spelling'
import { useRef } from 'react'
import { Menu } from 'react-aria-components/Menu'
import { Popover } from 'react-aria-components/Popover'
import { createPortal } from 'react-dom'
import { useTranslate } from '../../data/locale'
import floating from '../../ui/floating.module.css'
import { MenuItem, MenuSeparator } from '../../ui/Menu'
import styles from './spelling.module.css'

export interface SpellingMenuProps {
  word: string
  suggestions: string[]
  /** Where the word starts in the window. */
  anchor: { left: number; top: number; bottom: number }
  onReplace: (text: string) => void
  onLearn: () => void
  onIgnore: () => void
  onClose: () => void
}

export function SpellingMenu({ word, suggestions, anchor, onReplace, onLearn, onIgnore, onClose }: SpellingMenuProps) {
  const t = useTranslate()
  const trigger = useRef<HTMLSpanElement>(null)
  const label = t(m.menuFor, { word })
  const { left, top, bottom } = anchor
  return (
    <>
      {createPortal(
        <span ref={trigger} className={styles.anchor} style={{ left, top, height: bottom - top }} />,
        document.body,
      )}
      <Popover
        isOpen
        onOpenChange={onClose}
        triggerRef={trigger}
        aria-label={label}
        placement="bottom start"
        offset={4}
        crossOffset={-12}
        className={floating.surface}
      >
        <Menu aria-label={label} autoFocus="first" onClose={onClose} className={floating.list}>
          {suggestions.map((text) => (
            <MenuItem key={text} label={text} onAction={() => onReplace(text)} />
          ))}
          {suggestions.length === 0 && <MenuItem label={t(m.noSuggestions)} isDisabled onAction={onClose} />}
          <MenuSeparator />
          <MenuItem label={t(m.ignore)} onAction={onIgnore} />
          <MenuItem label={t(shellMessages.learnWord)} onAction={onLearn} />
        </Menu>
      </Popover>
    </>
  )
}
