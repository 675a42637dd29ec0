import type { Block } from '@core/document/block'
import { scenesOf } from '@core/document/scenes'
import { metaMap } from '@core/document/stored-meta'
import { pagesOf, type DocumentPages } from '@core/layout/document-pages'
import { showsSceneNumbers } from '@core/layout/margins'
import { pageMetrics } from '@core/layout/metrics'
import type { Page } from '@core/layout/paginate'
import type { Node } from 'prosemirror-model'
import { changedBlocks } from '../../editor/changed-blocks'
import type { Decorations, Editor } from '../../editor/editor'
import { indexAt } from './block-places'
import { decorationsFor } from './decorations'
import { PageMarker } from './page-marks'
import styles from './paper.module.css'

/** How many blocks on each side of the caret, and of what is in view, are redrawn at once: more than a screen holds. */
const NEAR = 80
/** The rest waits for a pause in the typing, and is then redrawn in slices that no key has to wait for. */
const PAUSE_MS = 400
const SLICE = 1500

/** Keeps page edges, line breaks and scene numbers drawn in an editor. */
export class PageDrawing {
  readonly #editor: Editor
  readonly #decorations: Decorations
  readonly #cleanups: (() => void)[]
  /** What each block with marks was last given, spelled out. */
  readonly #drawn = new Map<string, string>()
  #doc: Node
  #pages: DocumentPages
  #numbers: ReadonlyMap<string, string>
  #marker: PageMarker
  /** Whether any block but the one being typed in may need other marks. */
  #moved = false
  #lastIndex = 0
  #inView: number | undefined
  /** The block being typed in, as it was last measured. While its height holds, pages wait for a pause. */
  #typed: { id: string; height: number | undefined } | undefined
  #pause: ReturnType<typeof setTimeout> | undefined
  #timer: ReturnType<typeof setTimeout> | undefined

  constructor(editor: Editor) {
    this.#editor = editor
    this.#doc = editor.state.doc
    this.#pages = pagesOf(editor.doc)
    this.#numbers = sceneNumbers(this.#pages)
    this.#marker = new PageMarker(this.#pages, this.#numbers)
    this.#decorations = editor.decorate((block, { pos }) => this.#decorate(block, pos))
    const follow = () => this.#follow()
    const meta = metaMap(editor.doc)
    // After the transaction, since the editor may not have taken in the blocks that changed with it yet.
    const onMeta = () => queueMicrotask(follow)
    meta.observe(onMeta)
    this.#cleanups = [editor.subscribe(follow), () => meta.unobserve(onMeta)]
    editor.view.dom.parentElement?.classList.add(styles.paged!)
    this.#fillLastPage()
  }

  /** Says which block is on screen, so that its pages are never behind. */
  show(index: number): void {
    this.#inView = index
    if (this.#timer) this.#redraw(index - NEAR, index + NEAR)
  }

  destroy(): void {
    clearTimeout(this.#timer)
    clearTimeout(this.#pause)
    for (const cleanup of this.#cleanups) cleanup()
    if (!this.#editor.view.isDestroyed) this.#decorations.remove()
  }

  #catchUp(): void {
    const { doc } = this.#editor.state
    const pages = pagesOf(this.#editor.doc)
    if (pages === this.#pages && doc === this.#doc) return
    const isTyping = pages.settings === this.#pages.settings && isOnlyTyping(this.#doc, doc)
    if (!isTyping) this.#numbers = sceneNumbers(pages)
    this.#moved ||= !isTyping || !samePages(this.#pages.pages, pages.pages)
    this.#doc = doc
    this.#pages = pages
    this.#marker = new PageMarker(pages, this.#numbers)
  }

  #decorate({ id }: Block, pos: number) {
    if (this.#canWait(id)) return undefined
    this.#catchUp()
    const { blocks, settings } = this.#pages
    const guess = [this.#lastIndex, this.#lastIndex + 1].find((index) => blocks[index]?.id === id)
    this.#lastIndex = guess ?? indexAt(this.#doc, pos)
    const marks = blocks[this.#lastIndex]?.id === id ? this.#marker.marksOf(this.#lastIndex) : undefined
    if (marks) this.#drawn.set(id, JSON.stringify(marks))
    else this.#drawn.delete(id)
    return marks && decorationsFor(marks, settings)
  }

  #canWait(id: string | undefined): boolean {
    return id !== undefined && id === this.#editor.typingIn && id === this.#typed?.id && !this.#drawn.has(id)
  }

  #follow(): void {
    const { view, typingIn } = this.#editor
    if (view.isDestroyed) return
    clearTimeout(this.#pause)
    const last = this.#typed
    const height = typingIn === undefined ? undefined : this.#editor.elementOf(typingIn)?.offsetHeight
    if (this.#canWait(typingIn) && height === last?.height) {
      this.#pause = setTimeout(() => this.#follow(), PAUSE_MS)
      if (this.#timer) this.#redrawRest(0, PAUSE_MS)
      return
    }
    this.#typed = undefined
    this.#catchUp()
    if (last && !this.#drawn.has(last.id)) this.#decorations.refresh([last.id])
    if (this.#moved) {
      this.#moved = false
      this.#fillLastPage()
      const caret = indexAt(this.#doc, this.#editor.state.selection.head)
      for (const index of new Set([caret, this.#inView ?? caret])) this.#redraw(index - NEAR, index + NEAR)
      this.#redrawRest(0, PAUSE_MS)
    } else if (this.#timer) this.#redrawRest(0, PAUSE_MS)
    if (typingIn !== undefined) this.#typed = { id: typingIn, height }
  }

  #redrawRest(from: number, delay: number): void {
    clearTimeout(this.#timer)
    this.#timer = setTimeout(() => {
      this.#timer = undefined
      this.#redraw(from, from + SLICE)
      if (from + SLICE < this.#pages.blocks.length) this.#redrawRest(from + SLICE, 0)
    }, delay)
  }

  #redraw(from: number, to: number): void {
    const { blocks } = this.#pages
    const stale: string[] = []
    for (let index = Math.max(0, from); index < Math.min(to, blocks.length); index++) {
      const { id } = blocks[index]!
      if (JSON.stringify(this.#marker.marksOf(index)) !== this.#drawn.get(id)) stale.push(id)
    }
    if (stale.length > 0) this.#decorations.refresh(stale)
  }

  #fillLastPage(): void {
    const spare = pageMetrics(this.#pages.settings).room - this.#pages.pages.at(-1)!.filled
    this.#editor.view.dom.style.paddingBottom = `calc(var(--bottom-margin) + ${Math.max(0, spare)}pt)`
  }
}

function sceneNumbers(pages: DocumentPages): Map<string, string> {
  return new Map(showsSceneNumbers(pages) ? scenesOf(pages.blocks).map(({ block, number }) => [block.id, number]) : [])
}

/** Whether only the words of blocks changed, and of no cue: a cue may be repeated on the next page. */
function isOnlyTyping(before: Node, after: Node): boolean {
  return changedBlocks(before, after).every(
    ({ before, after }) =>
      before.length === after.length &&
      before.every(({ node }, at) => node.sameMarkup(after[at]!.node) && node.attrs.kind !== 'character'),
  )
}

function samePages(before: readonly Page[], after: readonly Page[]): boolean {
  return (
    before.length === after.length &&
    before.every((page, at) => {
      const other = after[at]!
      if (page === other) return true
      return (
        page.block === other.block &&
        page.offset === other.offset &&
        page.filled === other.filled &&
        page.label === other.label
      )
    })
  )
}
