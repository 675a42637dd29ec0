import { libraryMessages } from '@core/i18n/messages/library'
import { colorNames, structureMessages as m } from '@core/i18n/messages/structure'
import { uiMessages } from '@core/i18n/messages/ui'
import { CARD_COLORS } from '@core/project/cards'
import { createLucideIcon, Palette, Pencil } from 'lucide-react'
import { type ComponentType, type CSSProperties, memo, useEffect, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import type { CardProps } from '../../data/board'
import { useTranslate } from '../../data/locale'
import type { WorkspaceProps } from '../../data/navigation'
import { IconButton } from '../../ui/Button'
import { cardColor } from '../../ui/card-color'
import { hueColor } from '../../ui/HueDot'
import { InlineInput } from '../../ui/InlineInput'
import { Menu, MenuItem, MenuSeparator } from '../../ui/Menu'
import { SharedText } from '../../ui/SharedText'
import styles from './board.module.css'
import type { CardFace, Deck } from './decks'

interface Props extends CardFace, WorkspaceProps {
  deck: Deck
  Items: ComponentType<CardProps>
  readOnly: boolean
  /** It was just added, and waits for its title. */
  isNew: boolean
}

const SWATCHES = CARD_COLORS.map((color, hue) => ({
  color,
  icon: createLucideIcon(color, [
    ['circle', { key: 'dot', cx: '12', cy: '12', r: '8', fill: hueColor(hue), stroke: 'none' }],
  ]),
}))

export const Card = memo(function Card(props: Props) {
  const { deck, Items, readOnly, isNew, id, number, title, typedTitle, color, cast, isOmitted, isFixed } = props
  const { opening, projectId, partId, projectType } = props
  const t = useTranslate()
  const card = useRef<HTMLLIElement>(null)
  const handle = useRef<HTMLButtonElement>(null)
  const [isRenaming, setRenaming] = useState<boolean>()

  // Only the cards in reach get their fields and buttons: a long script has thousands.
  const [isNear, setNear] = useState(false)
  useEffect(() => {
    const element = card.current!
    const onChange = (entries: IntersectionObserverEntry[]) =>
      setNear(entries.at(-1)!.isIntersecting || element.matches(':focus-within'))
    const observer = new IntersectionObserver(onChange, { scrollMargin: '400px' })
    observer.observe(element)
    return () => observer.disconnect()
  }, [])

  const finishRenaming = (byKey: boolean) => {
    flushSync(() => setRenaming(false))
    if (byKey) (isNew ? card.current?.querySelector('textarea') : handle.current)?.focus()
  }
  const canEdit = !readOnly && !isOmitted
  const colorName = colorNames[color as keyof typeof colorNames]
  return (
    <li
      ref={card}
      data-card={id}
      data-omitted={isOmitted || undefined}
      className={styles.card}
      style={{ '--card': cardColor(color) } as CSSProperties}
    >
      {(isRenaming ?? isNew) ? (
        <div className={styles.handle}>
          <small>{number}</small>
          <InlineInput
            label={t(libraryMessages.title)}
            value={typedTitle}
            onChange={(next) => deck.setTitle(id, next)}
            onDone={finishRenaming}
          />
        </div>
      ) : (
        <button
          ref={handle}
          data-handle
          className={styles.handle}
          title={title}
          draggable={!readOnly && !isFixed}
          onClick={() => deck.open(id)}
          onFocus={() => setNear(true)}
        >
          <small>{number}</small> <span>{title}</span>
        </button>
      )}
      {(isNear || isNew) && !isOmitted && (
        <>
          <SharedText
            link={deck.link}
            label={t(m.summaryOf, { title })}
            hideLabel
            placeholder={opening ?? t(m.whatHappens)}
            className={styles.summary}
            read={() => deck.readText(id)}
            write={(text) => deck.writeText(id, text)}
            onBlur={() => canEdit && deck.leaveText?.(id)}
          />
          <div className={styles.foot}>
            <span title={cast}>{cast}</span>
            {canEdit && (
              <div className={styles.tools}>
                <IconButton icon={Pencil} label={t(uiMessages.rename)} onPress={() => setRenaming(true)} />
                <Menu
                  trigger={
                    <IconButton icon={Palette} label={colorName ? `${t(m.color)}: ${t(colorName)}` : t(m.color)} />
                  }
                >
                  {SWATCHES.map((swatch) => (
                    <MenuItem
                      key={swatch.color}
                      icon={swatch.icon}
                      label={t(colorNames[swatch.color])}
                      checked={swatch.color === color}
                      onAction={() => deck.setColor(id, swatch.color)}
                    />
                  ))}
                  <MenuSeparator />
                  <MenuItem label={t(m.noColor)} checked={!color} onAction={() => deck.setColor(id, undefined)} />
                </Menu>
              </div>
            )}
            <Items
              projectId={projectId}
              partId={projectType === 'novel' ? id : partId}
              projectType={projectType}
              cardId={id}
              title={title}
            />
          </div>
        </>
      )}
    </li>
  )
})
