/* oxlint-disable jsx-a11y/prefer-tag-over-role, jsx-a11y/click-events-have-key-events -- the field takes the list's keys */
import type { Message } from '@core/i18n/message'
import { commandMessages } from '@core/i18n/messages/commands'
import { paletteMessages as m } from '@core/i18n/messages/palette'
import { Search } from 'lucide-react'
import { type KeyboardEvent, useEffect, useId, useMemo, useState } from 'react'
import { useCommand } from '../../data/commands'
import { useTranslate } from '../../data/locale'
import type { PaletteItem, PaletteSection } from '../../data/palette-item'
import { Modal } from '../../ui/Dialog'
import { EmptyState } from '../../ui/EmptyState'
import { Keys } from '../../ui/Keys'
import { showError } from '../../ui/toast'
import styles from './Palette.module.css'
import { search } from './rank'
import { commandSections, projectItems } from './sources'

/** Of each section. */
const MOST_SHOWN = 40
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 }

interface Section {
  label: Message
  items: PaletteItem[]
}

/** `sections` gives what the open project adds, at the moment that the palette opens. */
export function Palette({ sections }: { sections: () => PaletteSection[] }) {
  const [open, setOpen] = useState<{ sources: PaletteSection[]; opener: Element | null }>()
  useCommand('view.palette', () => {
    setOpen({ sources: [...sections(), { label: m.projects, items: projectItems }], opener: document.activeElement })
  })
  const [chosen, setChosen] = useState<{ item?: PaletteItem; opener: Element | null }>()
  // A command runs once the palette has gone and the focus is back, just as from its keys.
  useEffect(() => {
    if (chosen?.opener instanceof HTMLElement) chosen.opener.focus({ preventScroll: true })
    chosen?.item?.run()
  }, [chosen])
  if (!open) return null
  const close = (item?: PaletteItem) => {
    setOpen(undefined)
    setChosen({ item, opener: open.opener })
  }
  return <Finder sources={open.sources} onClose={close} />
}

function useSections(sources: PaletteSection[]): Section[] {
  const t = useTranslate()
  const [commands] = useState(() => commandSections(t))
  const [arrived, setArrived] = useState<Record<number, PaletteItem[]>>({})
  useEffect(() => {
    for (const [index, source] of sources.entries())
      source.items(t).then((items) => setArrived((others) => ({ ...others, [index]: items })), showError)
  }, [sources, t])
  return useMemo(
    () => [...commands, ...sources.map(({ label }, index) => ({ label, items: arrived[index] ?? [] }))],
    [commands, sources, arrived],
  )
}

function Finder({ sources, onClose }: { sources: PaletteSection[]; onClose: (item?: PaletteItem) => void }) {
  const t = useTranslate()
  const id = useId()
  const [query, setQuery] = useState('')
  const [picked, setPicked] = useState<PaletteItem>()
  const sections = useSections(sources)
  const found = useMemo(
    () =>
      search(sections, query).map(({ label, items }) => ({
        label,
        total: items.length,
        items: items.slice(0, MOST_SHOWN),
      })),
    [sections, query],
  )
  const shown = found.flatMap(({ items }) => items)
  const at = Math.max(
    0,
    shown.findIndex((item) => item === picked),
  )
  const active = shown[at]
  const idOf = (item: PaletteItem) => `${id}-${shown.indexOf(item)}`
  const activeId = active && idOf(active)
  useEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' })
  }, [activeId, query])

  const onKeyDown = (event: KeyboardEvent) => {
    const step = STEPS[event.key]
    if (event.nativeEvent.isComposing || !active || (!step && event.key !== 'Enter')) return
    event.preventDefault()
    if (!step) onClose(active)
    else if (Math.abs(step) === 1) setPicked(shown.at((at + step) % shown.length))
    else setPicked(shown[Math.max(0, Math.min(at + step, shown.length - 1))])
  }

  return (
    <Modal size="medium" label={t(commandMessages.palette)} onClose={() => onClose()}>
      <div className={styles.query}>
        <Search />
        <input
          autoFocus
          role="combobox"
          aria-label={t(m.placeholder)}
          aria-expanded={!!active}
          aria-controls={id}
          aria-activedescendant={activeId}
          placeholder={t(m.placeholder)}
          spellCheck={false}
          value={query}
          onKeyDown={onKeyDown}
          onChange={(event) => {
            setQuery(event.target.value)
            setPicked(undefined)
          }}
        />
      </div>
      {!active && (
        <div role="status">
          <EmptyState text={t(m.nothing)} />
        </div>
      )}
      <div
        id={id}
        role="listbox"
        tabIndex={-1}
        aria-label={t(commandMessages.palette)}
        hidden={!active}
        className={styles.results}
        onMouseDown={(event) => event.preventDefault()}
      >
        {found.map(({ label, items, total }) => (
          <div key={label.en} role="group" aria-label={t(label)}>
            <div aria-hidden className={styles.heading}>
              {total > items.length ? t(m.more, { label: t(label), shown: items.length, total }) : t(label)}
            </div>
            {items.map((item) => (
              <div
                key={item.id}
                id={idOf(item)}
                role="option"
                tabIndex={-1}
                aria-selected={item === active}
                className={styles.option}
                onPointerMove={() => setPicked(item)}
                onClick={() => onClose(item)}
              >
                {item.icon && <item.icon />}
                <span className={styles.label}>{item.label}</span>
                <span className={styles.detail}>{item.detail}</span>
                {item.keys && <Keys keys={item.keys} />}
              </div>
            ))}
          </div>
        ))}
      </div>
    </Modal>
  )
}
