import { isAside, sliceRuns } from '@core/document/runs'
import { storedOffset } from '@core/edits/rewrite'
import { pagesOf } from '@core/layout/document-pages'
import type { Place } from '@core/layout/flow'
import type { Node } from 'prosemirror-model'
import { blockOf } from '../../editor/block-nodes'
import type { Editor } from '../../editor/editor'

/** The index of the block at a position of the editor, or just after it. */
export function indexAt(doc: Node, pos: number): number {
  const $pos = doc.resolve(pos)
  let index = $pos.depth > 0 ? $pos.index(1) : 0
  for (let chunk = $pos.index(0) - 1; chunk >= 0; chunk--) index += doc.child(chunk).childCount
  return index
}

export function placeAt(editor: Editor, pos: number): Place {
  const { doc } = editor.state
  const $pos = doc.resolve(pos)
  const block = indexAt(doc, pos)
  const runs = $pos.parent.isTextblock ? blockOf($pos.parent).runs : []
  const before = sliceRuns(runs, 0, $pos.parentOffset)
  return { block, offset: before.reduce((sum, run) => sum + (isAside(run) ? 0 : run.text.length), 0) }
}

/** Puts the caret at the start of the page at position `page`, and that page's top edge at the top of the window. */
export function goToPage(editor: Editor, page: number): void {
  const { blocks, pages } = pagesOf(editor.doc)
  const start = pages[page]
  if (!start) return
  const { id, runs } = blocks[start.block]!
  editor.select({ blockId: id, offset: start.offset && storedOffset(runs, start.offset, 'after') }, undefined, 'start')
  editor.focus()
  const edge = editor.view.dom.querySelector(`[data-page="${CSS.escape(start.label)}"] > :first-child`)
  ;(page === 0 ? editor.view.dom : edge)?.scrollIntoView({ block: 'start', inline: 'nearest' })
}
