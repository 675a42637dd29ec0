import type { Block } from '@core/document/block'
import { indexOf } from '@core/document/block-index'
import { hashText } from '@core/document/hash'
import { storedText } from '@core/document/runs'
import { finish, type Steps } from '@core/document/steps'
import { blockById } from '@core/edits/change'
import type { Locale } from '@core/i18n/locale'
import { aiMessages as m } from '@core/i18n/messages/ai'
import { elementNames } from '@core/i18n/messages/element-names'
import { say, translate } from '@core/i18n/translate'
import { inTurns } from '../../data/turns'
import type { BlockDecoration } from '../../editor/block-decorations'
import type { Editor } from '../../editor/editor'
import { blocksOnScreen } from '../../editor/on-screen'
import { hueColor } from '../../ui/HueDot'
import { pencilFor, placeKey, splicesOf, type Arrival, type BlockMarks, type Pencil } from './pencil-marks'
import styles from './pencil.module.css'
import { applyLabel, applyProposal, chosenEdits, dismissProposal, soughtStore, type Proposal } from './proposals'

/** Where more blocks than this have marks, as when a word is replaced throughout, each gets its own as it comes into view. */
const DRAWN_UNSEEN = 200
const VIEW_EVENTS = ['scroll', 'resize']

/** Draws open proposals in the manuscript, as an editor's pencil would. Returns what rubs them out. */
export function drawPencil(editor: Editor, proposals: readonly Proposal[], locale: Locale): () => void {
  const index = indexOf(editor.doc)
  const open = proposals.map((proposal) => ({ proposal, chosen: chosenEdits(proposal) }))
  let pencil: Pencil | undefined
  /** Each block that has been given marks, as it was when they were last worked out. */
  const drawn = new Map<string, Block | undefined>()

  // Typing outside the marked blocks costs nothing here. Typing in one works the marks out again.
  const decorations = editor.decorate((block) => {
    if (!drawn.has(block.id)) return undefined
    if (drawn.get(block.id) !== blockById(index, block.id)) rework()
    const marks = pencil!.marks.get(block.id)
    return marks && decorate(block, marks, locale)
  })

  function rework(): void {
    const stale = [...drawn.keys()].filter((id) => pencil!.marks.has(id))
    pencil = finish(pencilFor(index, open))
    for (const id of drawn.keys()) drawn.set(id, blockById(index, id))
    stale.push(...[...drawn.keys()].filter((id) => pencil!.marks.has(id)))
    queueMicrotask(() => {
      decorations.refresh(stale)
      drawMore()
    })
  }

  function drawMore(): void {
    if (!pencil || editor.view.isDestroyed) return
    const { marks } = pencil
    const wanted =
      marks.size <= DRAWN_UNSEEN
        ? [...marks.keys()]
        : blocksOnScreen(editor.view).map(({ node }) => node.attrs.id as string)
    const fresh = wanted.filter((id) => marks.has(id) && !drawn.has(id))
    if (fresh.length === 0) return
    for (const id of fresh) drawn.set(id, marks.get(id)!.of)
    decorations.refresh(fresh)
  }

  const reveal = () => {
    const sought = soughtStore.get()
    const id = sought && pencil?.places.get(placeKey(sought.proposalId, sought.edit))
    if (!id) return
    soughtStore.set(undefined)
    editor.reveal(id)
  }

  function* draw(): Steps {
    let [steps, blocks] = [pencilFor(index, open), index.blocks]
    let step = steps.next()
    for (; !step.done; step = steps.next()) {
      yield
      // What was hashed so far is remembered, so starting again costs little.
      if (blocks !== index.blocks) [steps, blocks] = [pencilFor(index, open), index.blocks]
    }
    pencil = step.value
    drawMore()
    reveal()
  }
  // A small proposal takes one step, and so is drawn in the same frame as its card.
  const steps = draw()
  steps.next()
  const stops = [
    inTurns(steps),
    soughtStore.subscribe(reveal),
    editor.subscribe(() => editor.typingIn === undefined && drawMore()),
  ]
  for (const type of VIEW_EVENTS) addEventListener(type, drawMore, true)
  return () => {
    for (const stop of stops) stop()
    for (const type of VIEW_EVENTS) removeEventListener(type, drawMore, true)
    decorations.remove()
  }
}

function decorate(block: Block, marks: BlockMarks, locale: Locale): BlockDecoration[] {
  const { kind, leaves, arrivals, tags } = marks
  const { length } = storedText(block)
  const struck = { nodeName: 'del', class: styles.struck }
  const all: BlockDecoration[] = []
  if (leaves) all.push({ attrs: { class: leaves === 'move' ? styles.moving : styles.leaving } })
  if (leaves === 'remove' && length > 0) all.push({ from: 0, to: length, attrs: struck })
  for (const { from, to, text } of leaves === 'remove' ? [] : splicesOf(marks)) {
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
