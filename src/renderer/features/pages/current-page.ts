import { metaMap } from '@core/document/stored-meta'
import { pagesAtHand } from '@core/layout/document-pages'
import { pageAt } from '@core/layout/paginate'
import { Store } from '../../data/store'
import type { Editor } from '../../editor/editor'
import { indexAt, placeAt } from './block-places'
import type { PageDrawing } from './page-drawing'

const TYPING_LAG_MS = 1_500

/** The page that the writer is on, while a script is open. */
export const currentPage = new Store<{ label: string; count: number } | undefined>(undefined)

/** Follows the caret's page, or the page in view once the caret has scrolled away. Returns what stops it. */
export function followCurrentPage(editor: Editor, drawing: PageDrawing): () => void {
  const { view } = editor
  let scrolledTo: number | undefined
  let timer: ReturnType<typeof setTimeout> | undefined

  let typingTimer: typeof timer

  const publish = () => {
    clearTimeout(typingTimer)
    typingTimer = undefined
    if (view.isDestroyed) return
    const pages = pagesAtHand(editor.doc)
    const pos = Math.min(scrolledTo ?? editor.state.selection.head, editor.state.doc.content.size)
    const [place, shown] = [placeAt(editor, pos), currentPage.get()]
    const count = pages.setUpTo === undefined ? pages.pages.length : shown?.count
    if (count === undefined || place.block >= (pages.setUpTo ?? Infinity)) return
    const { label } = pages.pages[pageAt(pages, place)]!
    if (shown?.label !== label || shown.count !== count) currentPage.set({ label, count })
  }

  const look = (desk: Element) => {
    timer = undefined
    const { top, bottom, height } = desk.getBoundingClientRect()
    const paper = view.dom.getBoundingClientRect()
    const seen = view.posAtCoords({ left: paper.left + paper.width / 2, top: Math.max(paper.top, top + height / 2) })
    if (!seen) return
    const caret = view.coordsAtPos(editor.state.selection.head)
    scrolledTo = caret.bottom > top && caret.top < bottom ? undefined : seen.pos
    publish()
    drawing.show(indexAt(editor.state.doc, seen.pos))
  }

  const onAnyScroll = ({ target }: Event) => {
    if (target instanceof Element && target.contains(view.dom)) timer ??= setTimeout(look, 80, target)
  }
  const onMeta = () => queueMicrotask(publish)
  const unsubscribe = editor.subscribe((transactions) => {
    if (transactions.some((tr) => tr.scrolledIntoView || (tr.selectionSet && !tr.docChanged))) scrolledTo = undefined
    if (editor.typingIn === undefined) publish()
    else typingTimer ??= setTimeout(publish, TYPING_LAG_MS)
  })
  addEventListener('scroll', onAnyScroll, true)
  metaMap(editor.doc).observe(onMeta)
  drawing.onWhole = publish
  publish()
  return () => {
    clearTimeout(timer)
    clearTimeout(typingTimer)
    unsubscribe()
    removeEventListener('scroll', onAnyScroll, true)
    metaMap(editor.doc).unobserve(onMeta)
    currentPage.set(undefined)
  }
}
