import type { Block } from '@core/document/block'
import { indexOf } from '@core/document/block-index'
import { hashText } from '@core/document/hash'
import { storedText } from '@core/document/runs'
import type { Locale } from '@core/i18n/locale'
import { aiMessages as m } from '@core/i18n/messages/ai'
import { elementNames } from '@core/i18n/messages/element-names'
import { say, translate } from '@core/i18n/translate'
import type { BlockDecoration } from '../../editor/block-decorations'
import type { Editor } from '../../editor/editor'
import { hueColor } from '../../ui/HueDot'
import { pencilFor, placeKey, type Arrival, type BlockMarks } from './pencil-marks'
import styles from './pencil.module.css'
import { applyLabel, applyProposal, chosenEdits, dismissProposal, soughtStore, type Proposal } from './proposals'

/** A word that is replaced throughout a script is marked over several frames, so that typing goes on. */
const BLOCKS_AT_ONCE = 150

/** Draws open proposals in the manuscript, as an editor's pencil would. Returns what rubs them out. */
export function drawPencil(editor: Editor, proposals: readonly Proposal[], locale: Locale): () => void {
  const index = indexOf(editor.doc)
  const open = proposals.map((proposal) => ({ proposal, chosen: chosenEdits(proposal) }))
  let drawnFor = index.blocks
  let pencil = pencilFor(index, open)
  const drawn = new Set(pencil.marks.keys())
  const waiting = new Set([...drawn].slice(BLOCKS_AT_ONCE))
  const stale = new Set<string>()
  let frame = requestAnimationFrame(drawWaiting)

  // Typing outside the marked blocks costs nothing here. Typing in one works the marks out again.
  const decorations = editor.decorate((block) => {
    if (!drawn.has(block.id)) return undefined
    if (drawnFor !== index.blocks) rework()
    const marks = waiting.has(block.id) ? undefined : pencil.marks.get(block.id)
    return marks && decorate(block, marks, locale)
  })

  function rework(): void {
    drawnFor = index.blocks
    for (const id of pencil.marks.keys()) stale.add(id)
    pencil = pencilFor(index, open)
    for (const id of pencil.marks.keys()) {
      drawn.add(id)
      stale.add(id)
    }
    cancelAnimationFrame(frame)
    frame = requestAnimationFrame(drawWaiting)
  }

  function drawWaiting(): void {
    const ids = [...new Set([...stale, ...waiting])].slice(0, BLOCKS_AT_ONCE)
    if (ids.length === 0) return
    for (const id of ids) for (const set of [stale, waiting]) set.delete(id)
    frame = requestAnimationFrame(drawWaiting)
    decorations.refresh(ids)
  }

  const reveal = () => {
    const sought = soughtStore.get()
    const id = sought && pencil.places.get(placeKey(sought.proposalId, sought.edit))
    if (!id) return
    soughtStore.set(undefined)
    editor.reveal(id)
  }
  reveal()
  const stopRevealing = soughtStore.subscribe(reveal)

  return () => {
    cancelAnimationFrame(frame)
    stopRevealing()
    decorations.remove()
  }
}

function decorate(
  block: Block,
  { splices, kind, leaves, arrivals, tags }: BlockMarks,
  locale: Locale,
): BlockDecoration[] {
  const { length } = storedText(block)
  const struck = { nodeName: 'del', class: styles.struck }
  const all: BlockDecoration[] = []
  if (leaves) all.push({ attrs: { class: leaves === 'move' ? styles.moving : styles.leaving } })
  if (leaves === 'remove' && length > 0) all.push({ from: 0, to: length, attrs: struck })
  for (const { from, to, text } of leaves === 'remove' ? [] : splices) {
    if (to > from) all.push({ from, to, attrs: struck })
    if (text) all.push({ at: to, key: `words ${text}`, render: () => element('ins', styles.inserted, text) })
  }
  if (kind && kind in elementNames) {
    const name = `→ ${translate(locale, elementNames[kind as keyof typeof elementNames])}`
    all.push({ at: length, side: 2, key: name, render: () => element('span', styles.remark, name) })
  }
  for (const [order, arrival] of arrivals.entries()) {
    const key = `blocks ${locale} ${hashText(JSON.stringify(arrival))}`
    const side = arrival.side === 'after' ? -1000 + order : 1 + order
    all.push({ at: arrival.side, side, key, render: () => renderArrival(arrival, locale) })
  }
  for (const proposal of tags) {
    const label = say(locale, applyLabel(proposal, chosenEdits(proposal).length))
    const key = `tag ${proposal.proposal_id} ${label} ${chosenEdits(proposal).join()}`
    all.push({ at: 'after', key, render: () => renderTag(proposal, label, locale) })
  }
  return all
}

function renderArrival({ blocks, moved }: Arrival, locale: Locale): HTMLElement {
  const lines = blocks.map((block) => {
    const line = element('p', '', element('ins', styles.inserted, storedText(block)))
    line.dataset.kind = block.kind
    if (moved) line.append(element('span', styles.remark, translate(locale, m.movedHere)))
    return line
  })
  return element('div', styles.arrival, ...lines)
}

function renderTag(proposal: Proposal, label: string, locale: Locale): HTMLElement {
  const button = (text: string, act: (proposal: Proposal) => void) =>
    // The panel and the commands do the same from the keyboard, and Tab belongs to the manuscript.
    Object.assign(element('button', '', text), { tabIndex: -1, onclick: () => act(proposal) })
  const tag = element(
    'span',
    '',
    element('span', styles.app, proposal.app),
    button(label, applyProposal),
    button(translate(locale, m.dismiss), dismissProposal),
  )
  tag.lang = locale
  tag.style.setProperty('--hue', hueColor(proposal.app))
  // The caret stays where the writer left it.
  tag.addEventListener('mousedown', (event) => event.preventDefault())
  return element('div', styles.tag, tag)
}

function element(name: string, className = '', ...children: (string | Node)[]): HTMLElement {
  const made = document.createElement(name)
  if (className) made.className = className
  made.append(...children)
  return made
}
