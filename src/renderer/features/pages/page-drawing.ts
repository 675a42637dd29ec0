import type { Block } from '@core/document/block'
import { sceneRanges } from '@core/document/scenes'
import type { Steps } from '@core/document/steps'
import { metaMap } from '@core/document/stored-meta'
import { pagesAtHand, pagesInSteps, type DocumentPages } from '@core/layout/document-pages'
import { showsSceneNumbers } from '@core/layout/margins'
import { pageMetrics } from '@core/layout/metrics'
import type { Page } from '@core/layout/paginate'
import { revisionsIn } from '@core/layout/revisions'
import type { Node } from 'prosemirror-model'
import { inTurns } from '../../data/turns'
import type { BlockDecoration } from '../../editor/block-decorations'
import { blockOf } from '../../editor/block-nodes'
import { changedBlocks, type ChangedStretch } from '../../editor/changed-blocks'
import type { Decorations, Editor } from '../../editor/editor'
import { indexAt } from './block-places'
import { decorationsFor } from './decorations'
import { PageMarker, type PageMarks } from './page-marks'
import styles from './paper.module.css'

// One added line can move every later page, so only blocks around the caret and around what is in view have marks.
/** How many blocks on each side are redrawn at once: more than a screen holds. */
const NEAR = 60
/** How many on each side are drawn once the typing or scrolling pauses. */
const REACH = 300
const PAUSE_MS = 300

/** Keeps page edges, line breaks and scene numbers drawn in an editor. */
export class PageDrawing {
  /** Called when the last pages have been set, where that took several turns. */
  onWhole: (() => void) | undefined
  readonly #editor: Editor
  readonly #decorations: Decorations
  readonly #cleanups: (() => void)[]
  /** What each block with marks was last given, spelled out. */
  readonly #drawn = new Map<string, string>()
  /** The decorations of those whose only marks are asterisks, which need not follow each letter. */
  readonly #asterisks = new Map<string, BlockDecoration[]>()
  #doc: Node
  #pages: DocumentPages
  #numbers: ReadonlyMap<string, string>
  #marker: PageMarker
  /** Whether any block but the one being typed in may need other marks. */
  #moved = false
  #lastIndex = 0
  #caret: number
  #inView: number
  /** The block being typed in, as it was last measured. While its height holds, pages wait for a pause. */
  #typed: { id: string; height: number | undefined } | undefined
  #pause: ReturnType<typeof setTimeout> | undefined
  #timer: ReturnType<typeof setTimeout> | undefined
  #stopSetting: (() => void) | undefined

  constructor(editor: Editor) {
    this.#editor = editor
    this.#doc = editor.state.doc
    this.#caret = this.#inView = indexAt(this.#doc, editor.state.selection.head)
    this.#pages = pagesAtHand(editor.doc)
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
    this.#redraw(NEAR)
    this.#settleLater()
    this.#setRest()
  }

  /** Says which block is on screen, so that its pages are never behind. */
  show(index: number): void {
    this.#inView = index
    this.#catchUp()
    this.#redraw(NEAR)
    this.#settleLater()
  }

  destroy(): void {
    clearTimeout(this.#pause)
    clearTimeout(this.#timer)
    this.#stopSetting?.()
    for (const cleanup of this.#cleanups) cleanup()
    if (!this.#editor.view.isDestroyed) this.#decorations.remove()
  }

  #catchUp(): void {
    const { doc } = this.#editor.state
    const pages = pagesAtHand(this.#editor.doc)
    if (pages === this.#pages && doc === this.#doc) return
    const stretches = changedBlocks(this.#doc, doc)
    const isSameSetup = pages.settings === this.#pages.settings && pages.production === this.#pages.production
    const isTyping = isSameSetup && isOnlyTyping(stretches)
    if (!isSameSetup || stretches.some(hasHeading)) this.#numbers = sceneNumbers(pages)
    this.#moved ||= !isTyping || !samePages(this.#pages.pages, pages.pages)
    this.#doc = doc
    this.#pages = pages
    this.#marker = new PageMarker(pages, this.#numbers)
  }

  #decorate({ id }: Block, pos: number) {
    if (this.#canWait(id)) return this.#asterisks.get(id)
    this.#catchUp()
    const { blocks, settings } = this.#pages
    const guess = [this.#lastIndex, this.#lastIndex + 1].find((index) => blocks[index]?.id === id)
    this.#lastIndex = guess ?? indexAt(this.#doc, pos)
    const isDrawn = blocks[this.#lastIndex]?.id === id && this.#isWithin(REACH, this.#lastIndex)
    const marks = isDrawn ? this.#marksOf(this.#lastIndex) : undefined
    if (marks) this.#drawn.set(id, JSON.stringify(marks))
    else this.#drawn.delete(id)
    const decorations = marks && decorationsFor(marks, settings)
    if (marks?.asterisks && decorations?.length === 1) this.#asterisks.set(id, decorations)
    else this.#asterisks.delete(id)
    return decorations
  }

  /** A block whose page is not set yet keeps the marks that it has. */
  #marksOf(index: number): PageMarks | undefined {
    const { blocks, setUpTo = Infinity } = this.#pages
    if (index < setUpTo) return this.#marker.marksOf(index)
    const drawn = this.#drawn.get(blocks[index]!.id)
    return drawn === undefined ? undefined : (JSON.parse(drawn) as PageMarks)
  }

  #setRest(): void {
    if (this.#pages.setUpTo !== undefined) this.#stopSetting ??= inTurns(this.#setRestInSteps())
  }

  *#setRestInSteps(): Steps {
    yield* pagesInSteps(this.#editor.doc)
    this.#stopSetting = undefined
    this.#moved = true
    this.#follow()
    this.onWhole?.()
  }

  #canWait(id: string | undefined): boolean {
    return id !== undefined && id === this.#editor.typingIn && id === this.#typed?.id && this.#isPlain(id)
  }

  #isPlain(id: string): boolean {
    return !this.#drawn.has(id) || this.#asterisks.has(id)
  }

  #follow(): void {
    const { view, typingIn } = this.#editor
    if (view.isDestroyed) return
    clearTimeout(this.#pause)
    const last = this.#typed
    const height = typingIn === undefined ? undefined : this.#editor.elementOf(typingIn)?.offsetHeight
    if (this.#canWait(typingIn) && height === last?.height) {
      this.#pause = setTimeout(() => this.#follow(), PAUSE_MS)
      if (this.#timer) this.#settleLater()
      return
    }
    this.#typed = undefined
    this.#catchUp()
    if (last && this.#isPlain(last.id)) this.#decorations.refresh([last.id])
    const caret = indexAt(this.#doc, this.#editor.state.selection.head)
    if (this.#moved || Math.abs(caret - this.#caret) > NEAR / 4) {
      if (this.#moved) this.#fillLastPage()
      this.#moved = false
      this.#caret = caret
      this.#redraw(NEAR)
      this.#settleLater()
    } else if (this.#timer) this.#settleLater()
    if (typingIn !== undefined) this.#typed = { id: typingIn, height }
  }

  #settleLater(): void {
    clearTimeout(this.#timer)
    this.#timer = setTimeout(() => {
      this.#timer = undefined
      this.#catchUp()
      const left = new Set(this.#drawn.keys())
      for (const index of this.#around(REACH)) left.delete(this.#pages.blocks[index]!.id)
      for (const id of left) this.#drawn.delete(id)
      this.#redraw(REACH, [...left])
      this.#setRest()
    }, PAUSE_MS)
  }

  #isWithin(distance: number, index: number): boolean {
    return Math.abs(index - this.#caret) <= distance || Math.abs(index - this.#inView) <= distance
  }

  #around(distance: number): Set<number> {
    const indexes = new Set<number>()
    const last = this.#pages.blocks.length - 1
    for (const centre of [this.#caret, this.#inView])
      for (let index = Math.max(0, centre - distance); index <= Math.min(last, centre + distance); index++)
        indexes.add(index)
    return indexes
  }

  #redraw(distance: number, stale: string[] = []): void {
    for (const index of this.#around(distance)) {
      const { id } = this.#pages.blocks[index]!
      if (JSON.stringify(this.#marksOf(index)) !== this.#drawn.get(id)) stale.push(id)
    }
    if (stale.length > 0) this.#decorations.refresh(stale)
    // Pages that nobody sees wait for a pause.
    if (Math.max(this.#caret, this.#inView) + NEAR >= (this.#pages.setUpTo ?? Infinity)) this.#setRest()
  }

  #fillLastPage(): void {
    if (this.#pages.setUpTo !== undefined) return
    const spare = pageMetrics(this.#pages.settings).room - this.#pages.pages.at(-1)!.filled
    this.#editor.view.dom.style.paddingBottom = `calc(var(--bottom-margin) + ${Math.max(0, spare)}pt)`
  }
}

function sceneNumbers(pages: DocumentPages): Map<string, string> {
  const scenes = showsSceneNumbers(pages) ? sceneRanges(pages.blocks) : []
  return new Map(scenes.map(({ start, number }) => [pages.blocks[start]!.id, number]))
}

/** Whether a heading came, went, or changed in more than its words. */
function hasHeading({ before, after }: ChangedStretch): boolean {
  const [old, fresh] = [before, after].map((blocks) =>
    blocks.map(({ node }) => node).filter((node) => node.attrs.kind === 'scene_heading'),
  ) as [Node[], Node[]]
  const isSame = (node: Node, at: number) =>
    node.sameMarkup(fresh[at]!) && node.childCount > 0 && fresh[at]!.childCount > 0
  return old.length !== fresh.length || !old.every(isSame)
}

/**
 * Whether only the words of blocks changed, and of no cue: a cue may be repeated on the next page.
 * A block's first revision mark can give its page a header.
 */
function isOnlyTyping(stretches: readonly ChangedStretch[]): boolean {
  return stretches.every(
    ({ before, after }) =>
      before.length === after.length &&
      before.every(({ node }, at) => {
        const fresh = after[at]!.node
        return node.sameMarkup(fresh) && node.attrs.kind !== 'character' && setsOf(node) === setsOf(fresh)
      }),
  )
}

const setsOf = (node: Node) => revisionsIn(blockOf(node)).join()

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
