import { structureMessages as m } from '@core/i18n/messages/structure'
import { type DragEvent, type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { useTranslate } from '../../data/locale'
import { useStore } from '../../data/store'
import { wantedCard } from '../../data/story-places'

export type Side = 'before' | 'after'
export type Move = (id: string, targetId: string, side: Side) => void

interface SortableProps {
  label: string
  className?: string
  /** Whether the cards run across the screen, not only down it. */
  isGrid?: boolean
  onMove?: Move
  /** List items with `data-card={id}`, each with a button in it that has `data-handle` and is `draggable`. */
  children: ReactNode
}

const cardAround = (target: EventTarget) => (target as Element).closest<HTMLElement>('[data-card]')
const handleOf = (card: HTMLElement | undefined) => card?.querySelector<HTMLElement>('[data-handle]')

/** The card that an arrow key leads to. Up and down go to the nearest in the next row, which may be short. */
function neighbour(cards: HTMLElement[], card: HTMLElement, key: string): HTMLElement | undefined {
  const at = cards.indexOf(card)
  if (key === 'ArrowLeft' || key === 'ArrowRight') return cards[at + (key === 'ArrowLeft' ? -1 : 1)]
  if (key === 'Home' || key === 'End') return cards.at(key === 'Home' ? 0 : -1)
  const ahead = key === 'ArrowUp' ? cards.slice(0, at).reverse() : key === 'ArrowDown' ? cards.slice(at) : []
  const top = ahead.find((other) => other.offsetTop !== card.offsetTop)?.offsetTop
  const distance = (other: HTMLElement) => Math.abs(other.offsetLeft - card.offsetLeft)
  return ahead.filter((other) => other.offsetTop === top).sort((a, b) => distance(a) - distance(b))[0]
}

/**
 * Cards that hold fields, and move by their handles: dragged, or with Alt and an arrow. React Aria's lists make the
 * whole row the handle, where text could not be selected.
 */
export function Sortable({ label, className, isGrid, onMove, children }: SortableProps) {
  const t = useTranslate()
  const list = useRef<HTMLOListElement>(null)
  const drag = useRef<{ card: HTMLElement; target?: HTMLElement }>(undefined)
  const [news, setNews] = useState('')
  const cards = () => [...list.current!.querySelectorAll<HTMLElement>(':scope > [data-card]')]

  const wanted = useStore(wantedCard)
  useEffect(() => {
    const card = wanted ? cards().find(({ dataset }) => dataset.card === wanted) : undefined
    if (!card) return
    wantedCard.set(undefined)
    card.scrollIntoView({ block: 'center' })
    handleOf(card)?.focus({ preventScroll: true, focusVisible: true })
  }, [wanted, children])

  const move = (card: HTMLElement, target: HTMLElement, side: Side) => {
    flushSync(() => onMove?.(card.dataset.card!, target.dataset.card!, side))
    const all = cards()
    handleOf(card)?.focus({ preventScroll: true })
    card.scrollIntoView({ block: 'nearest' })
    setNews(t(m.movedTo, { position: all.indexOf(card) + 1, total: all.length }))
  }

  const onKeyDown = (event: KeyboardEvent) => {
    const card = cardAround(event.target)
    if (!card || event.target !== handleOf(card) || event.ctrlKey || event.metaKey) return
    const all = cards()
    const target = neighbour(all, card, event.key)
    if (!target || target === card) return
    event.preventDefault()
    if (!event.altKey) {
      handleOf(target)?.focus({ preventScroll: true })
      target.scrollIntoView({ block: 'nearest' })
    } else if (handleOf(card)?.draggable)
      move(card, target, all.indexOf(target) < all.indexOf(card) ? 'before' : 'after')
  }

  // The marks are set on the elements, so that a drag across a thousand cards renders none of them.
  const onDragStart = (event: DragEvent) => {
    const card = cardAround(event.target)
    if (!card || event.target !== handleOf(card)) return
    const { left, top } = card.getBoundingClientRect()
    event.dataTransfer.setData('application/x-scenaloom-card', card.dataset.card!)
    event.dataTransfer.effectAllowed = 'move'
    event.dataTransfer.setDragImage(card, event.clientX - left, event.clientY - top)
    drag.current = { card }
  }
  const onDragOver = (event: DragEvent) => {
    if (!drag.current) return
    event.preventDefault()
    drag.current.card.dataset.dragging = ''
    // In the gap between two cards, the last mark stays.
    const target = cardAround(event.target)
    if (!target) return
    delete drag.current.target?.dataset.drop
    drag.current.target = target === drag.current.card ? undefined : target
    const { x, y, width, height } = target.getBoundingClientRect()
    const isBefore = isGrid ? event.clientX < x + width / 2 : event.clientY < y + height / 2
    if (drag.current.target) target.dataset.drop = isBefore ? 'before' : 'after'
  }
  const endDrag = () => {
    delete drag.current?.card.dataset.dragging
    delete drag.current?.target?.dataset.drop
    drag.current = undefined
  }
  const onDrop = (event: DragEvent) => {
    if (!drag.current) return
    event.preventDefault()
    const { card, target } = drag.current
    const side = target?.dataset.drop as Side
    endDrag()
    if (target) move(card, target, side)
  }

  return (
    <>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it hears its cards' handles */}
      <ol
        ref={list}
        aria-label={label}
        className={className}
        {...{ onKeyDown, onDragStart, onDragOver, onDrop }}
        onDragEnd={endDrag}
      >
        {children}
      </ol>
      <output className="visually-hidden">{news}</output>
    </>
  )
}
