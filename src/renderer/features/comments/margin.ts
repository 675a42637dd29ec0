import { indexOf } from '@core/document/block-index'
import { comparePoints } from '@core/edits/chapter-text'
import { piecesOf, type Span } from '@core/edits/spans'
import { locateAnchor, relativePoint } from '@core/project/comments/anchors'
import type { CommentAnchor } from '@core/project/comments/comment-events'
import type { Node } from 'prosemirror-model'
import type { Transaction } from 'prosemirror-state'
import * as Y from 'yjs'
import type { BlockDecoration } from '../../editor/block-decorations'
import { keyOf } from '../../editor/block-nodes'
import { changedBlocks } from '../../editor/changed-blocks'
import type { Decorations, Editor } from '../../editor/editor'
import styles from './margin.module.css'
import { activeThread } from './threads'

const RELOCATE_MS = 250

export interface Marked {
  id: string
  anchor: CommentAnchor
  /** How many comments its marker counts. One that is being written has none. */
  count: number
}

/** The part of a thread's words that lies in one block. With its words gone, it has only the block. */
interface Mark extends Marked {
  words?: [Y.RelativePosition, Y.RelativePosition]
  /** Whether the thread starts in this block, and so has its marker here. */
  starts: boolean
}

interface MarginOptions {
  label: (count: number) => string
  onOpen: (threadIds: string[]) => void
}

/**
 * Tints the words that have comments, and puts a marker in the margin beside them. A key in any other block costs one
 * look-up; the anchors are found again only a moment after a change that can have moved them.
 */
export class Margin {
  readonly #editor: Editor
  readonly #options: MarginOptions
  readonly #decorations: Decorations
  readonly #stops: (() => void)[]
  #threads: readonly Marked[] = []
  #marks = new Map<string, Mark[]>()
  /** What each marked block was last drawn from. */
  #drawn = new Map<string, string>()
  #timer: ReturnType<typeof setTimeout> | undefined

  constructor(editor: Editor, options: MarginOptions) {
    this.#editor = editor
    this.#options = options
    this.#decorations = editor.decorate(({ id }, { node }) => this.#decorate(id, node))
    this.#stops = [
      activeThread.subscribe(() => this.#redraw()),
      editor.subscribe((transactions) => {
        if (this.#threads.length === 0 || (editor.typingIn !== undefined && !this.#marks.has(editor.typingIn))) return
        if (transactions.some((tr) => this.#mayMoveAnchors(tr)))
          this.#timer ??= setTimeout(() => this.#locate(), RELOCATE_MS)
        else if (transactions.length > 0 && !transactions.some((tr) => tr.docChanged) && editor.view.hasFocus())
          this.#followCaret()
      }),
    ]
  }

  show(threads: readonly Marked[]): void {
    this.#threads = threads
    this.#locate()
  }

  /** The threads that have a place on the page, in its order. */
  get places(): { id: string; span: Span }[] {
    return this.#threads
      .flatMap(({ id, anchor }) => {
        const span = placeOf(this.#editor.doc, anchor)
        return span ? [{ id, span }] : []
      })
      .sort((a, b) => comparePoints(a.span.from, b.span.from))
  }

  destroy(): void {
    clearTimeout(this.#timer)
    for (const stop of this.#stops) stop()
    this.#decorations.remove()
  }

  /** All do but Enter at the end of a line that has no thread. */
  #mayMoveAnchors({ before: old, doc }: Transaction): boolean {
    return changedBlocks(old, doc).some(({ before: [line, ...more], after: [kept, ...added] }) => {
      const isSame = line && kept && line.node.eq(kept.node) && !this.#marks.has(line.node.attrs.id as string)
      return !isSame || more.length > 0 || added.some(({ node }) => node.content.size > 0)
    })
  }

  #locate(): void {
    clearTimeout(this.#timer)
    this.#timer = undefined
    const { doc } = this.#editor
    const { blocks } = indexOf(doc)
    const marks = this.#threads.flatMap((thread) => {
      const span = placeOf(doc, thread.anchor)
      return (span ? piecesOf(blocks, span) : []).map(({ block, from, to }, at): Mark & { blockId: string } => ({
        ...thread,
        blockId: blocks[block]!.id,
        starts: at === 0,
        ...(from < to && {
          words: [relativePoint(doc, { block, offset: from }, 'from'), relativePoint(doc, { block, offset: to }, 'to')],
        }),
      }))
    })
    this.#marks = Map.groupBy(marks, ({ blockId }) => blockId)
    this.#redraw()
  }

  #redraw(): void {
    const active = activeThread.get()
    const describe = ({ id, count, starts, words }: Mark) => [id, count, starts, words, id === active]
    const drawn = new Map([...this.#marks].map(([blockId, marks]) => [blockId, JSON.stringify(marks.map(describe))]))
    const stale = [...drawn.keys(), ...this.#drawn.keys()].filter((id) => drawn.get(id) !== this.#drawn.get(id))
    this.#drawn = drawn
    if (stale.length > 0) this.#decorations.refresh(stale)
  }

  #offsets({ words }: Mark): [number, number] {
    const [from, to] = (words ?? []).map((end) => Y.createAbsolutePositionFromRelativePosition(end, this.#editor.doc))
    return from && to ? [from.index, to.index] : [0, 0]
  }

  #followCaret(): void {
    const { blockId, offset } = this.#editor.pointAt(this.#editor.state.selection.head)
    const under = (this.#marks.get(blockId) ?? []).filter((mark) => {
      const [from, to] = this.#offsets(mark)
      return from <= offset && offset <= to
    })
    if (!under.some(({ id }) => id === activeThread.get())) activeThread.set(under.at(-1)?.id)
  }

  #decorate(blockId: string, node: Node): BlockDecoration[] | undefined {
    const marks = this.#marks.get(blockId)
    if (!marks) return undefined
    const active = activeThread.get()
    const tinted = marks
      .map((mark) => ({ mark, range: this.#offsets(mark) }))
      .filter(({ range: [from, to] }) => from < to)
      .sort((a, b) => a.range[0] - b.range[0])
    // In a long paragraph the marker hangs from the first tinted words. A script's blocks are short, and there
    // anchor positioning would double the layout time of each key, so its marker is beside the last line.
    const name = this.#editor.surface === 'prose' ? `--comments-${keyOf(node)}` : undefined
    const decorations: BlockDecoration[] = tinted.map(({ mark, range: [from, to] }, at) => ({
      from,
      to,
      attrs: {
        class: mark.id === active ? `${styles.words} ${styles.active}` : styles.words,
        'data-commented': '',
        ...(at === 0 && name && { style: `anchor-name: ${name}` }),
      },
    }))
    const starting = marks.filter(({ starts, count }) => starts && count > 0)
    if (starting.length === 0) return decorations
    const count = starting.reduce((sum, mark) => sum + mark.count, 0)
    const ids = starting.map(({ id }) => id)
    const render = () => this.#marker(ids, count, name)
    const line = node.content.size > 0 && { from: 0, to: node.content.size }
    if (name && tinted.length === 0) decorations.push({ ...line, attrs: { style: `anchor-name: ${name}` } })
    return [...decorations, { at: 'after', side: -2, key: `comments ${name} ${count} ${ids.join()}`, render }]
  }

  #marker(threadIds: string[], count: number, anchorName: string | undefined): HTMLElement {
    const ariaLabel = this.#options.label(count)
    const marker = Object.assign(document.createElement('button'), {
      className: styles.marker,
      tabIndex: -1,
      ariaLabel,
    })
    Object.assign(marker.dataset, { count, surface: this.#editor.surface })
    if (anchorName) marker.style.setProperty('position-anchor', anchorName)
    // The caret stays where it is.
    marker.addEventListener('mousedown', (event) => event.preventDefault())
    marker.addEventListener('click', () => this.#options.onOpen(threadIds))
    return marker
  }
}

/** An anchor's words or, when they are gone, the start of the line that held them. */
export function placeOf(doc: Y.Doc, anchor: CommentAnchor): Span | undefined {
  const start = { block: indexOf(doc).positionOf(anchor.blockId), offset: 0 }
  return locateAnchor(doc, anchor) ?? (start.block < 0 ? undefined : { from: start, to: start })
}
