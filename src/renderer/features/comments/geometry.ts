import { indexOf } from '@core/document/block-index'
import type { Point } from '@core/edits/chapter-text'
import type { Span } from '@core/edits/spans'
import { anchorOnLine, anchorOnWords } from '@core/project/comments/anchors'
import type { CommentAnchor } from '@core/project/comments/comment-events'
import type { Editor } from '../../editor/editor'
import type { BlockPoint } from '../../editor/positions'

export function blockPoint({ doc }: Editor, { block, offset }: Point): BlockPoint {
  return { blockId: indexOf(doc).blocks[block]!.id, offset }
}

export function pointOf({ doc }: Editor, { blockId, offset }: BlockPoint): Point {
  return { block: indexOf(doc).positionOf(blockId), offset }
}

/** On the selected words, or with none on the caret's line. Undefined in a document that has no line yet. */
export function anchorOnSelection(editor: Editor): CommentAnchor | undefined {
  const { from, to, text } = editor.selection
  const span = { from: pointOf(editor, from), to: pointOf(editor, to) }
  if (span.from.block < 0) return undefined
  // A triple click ends at the start of the next line.
  if (span.to.offset === 0 && span.to.block === span.from.block + 1 && span.from.offset === 0)
    return anchorOnLine(editor.doc, span.from.block)
  return text.trim() ? anchorOnWords(editor.doc, span) : anchorOnLine(editor.doc, span.from.block)
}

/** The window's x of the spot `reach` pixels to the right of the text's column, or as near as the pane allows. */
export function marginEdge(editor: Editor, reach: number): number {
  const pane = editor.view.dom.closest('[data-pane]')!.getBoundingClientRect()
  return Math.min(editor.view.dom.getBoundingClientRect().right + reach, pane.right - 16)
}

/** From the top of a span's first line to the bottom of its last, as far as that is in sight. */
export function linesOf(editor: Editor, { from, to }: Span): { top: number; bottom: number } {
  const coords = (point: Point) => editor.view.coordsAtPos(editor.positionOf(blockPoint(editor, point))!)
  const top = Math.max(0, Math.min(coords(from).top, innerHeight - 48))
  return { top, bottom: Math.max(top, Math.min(coords(to).bottom, top + innerHeight / 4)) }
}
