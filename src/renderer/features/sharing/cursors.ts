import type { Present } from '@core/sync/presence'
import * as Y from 'yjs'
import type { DocumentLink } from '../../data/document-link'
import type { BlockDecoration } from '../../editor/block-decorations'
import type { Editor } from '../../editor/editor'
import { blocksBetween } from '../../editor/positions'
import { hueColor } from '../../ui/HueDot'
import styles from './sharing.module.css'

const TELL_MS = 80
/** Of a longer selection only the caret is drawn, so that a co-writer's Select All costs our typing nothing. */
const MOST_SELECTED = 20_000

interface Mark {
  blockId: string
  client: number
  user: Present['user']
  from: number
  /** Without it, the mark is the caret. */
  to?: number
}

/** Keeps the others told where the writer is: exactly in this document, and roughly across the project. */
export function tellCursor(editor: Editor, project: DocumentLink): () => void {
  const told = new Map<DocumentLink, string>()
  let timer: ReturnType<typeof setTimeout> | undefined
  const encode = (pos: number) => {
    const relative = editor.toRelative(pos, 0)
    return relative && [...Y.encodeRelativePosition(relative)]
  }
  function tell() {
    timer = undefined
    const { selection } = editor.state
    const [anchor, head] = [encode(selection.anchor), encode(selection.head)]
    const blockId = editor.currentBlock.id
    const news = [
      [editor.link, { blockId, cursor: anchor && head && { anchor, head } }],
      [project, { blockId, partId: editor.partId }],
    ] as const
    for (const [link, whereabouts] of news) {
      if (told.get(link) !== JSON.stringify(whereabouts)) link.setWhereabouts(whereabouts)
      told.set(link, JSON.stringify(whereabouts))
    }
  }
  tell()
  // With nobody there to see it, a caret that moves within its line is no news.
  const tellSoon = () => {
    if (editor.typingIn === undefined || editor.link.others.get().length > 0) timer ??= setTimeout(tell, TELL_MS)
  }
  const stops = [editor.subscribe(tellSoon), editor.link.others.subscribe(tellSoon)]
  return () => {
    for (const stop of stops) stop()
    clearTimeout(timer)
    for (const link of told.keys()) link.setWhereabouts(null)
  }
}

/** Draws the others' carets, with their names, and their selections. */
export function showCursors(editor: Editor): () => void {
  let marks: Mark[] = []
  const decorations = editor.decorate((block) =>
    marks.length > 0 ? marks.filter((mark) => mark.blockId === block.id).map(decorationOf) : undefined,
  )
  function follow() {
    const others = editor.link.others.get()
    if (others.length === 0 && marks.length === 0) return
    // A cursor can arrive before the letter that it stands on. It stays where it was until that comes.
    const next = others.flatMap(
      (other) => marksOf(editor, other) ?? marks.filter((mark) => mark.client === other.client),
    )
    if (JSON.stringify(next) === JSON.stringify(marks)) return
    const blockIds = [...marks, ...next].map((mark) => mark.blockId)
    marks = next
    decorations.refresh(blockIds)
  }
  follow()
  const stops = [editor.subscribe(follow), editor.link.others.subscribe(follow), () => decorations.remove()]
  return () => stops.forEach((stop) => stop())
}

function marksOf(editor: Editor, { client, user, cursor }: Present): Mark[] | undefined {
  if (!cursor) return []
  const [anchor, head] = [locate(editor, cursor.anchor), locate(editor, cursor.head)]
  if (anchor === undefined || head === undefined) return undefined
  const caret = editor.pointAt(head)
  const marks: Mark[] = [{ client, user, blockId: caret.blockId, from: caret.offset }]
  const [from, to] = [Math.min(anchor, head), Math.max(anchor, head)]
  if (from === to || to - from > MOST_SELECTED) return marks
  const [start, end] = [editor.pointAt(from), editor.pointAt(to)]
  for (const { node } of blocksBetween(editor.state.doc, from, to)) {
    const blockId = node.attrs.id as string
    const range = {
      from: blockId === start.blockId ? start.offset : 0,
      to: blockId === end.blockId ? end.offset : node.content.size,
    }
    if (range.from < range.to) marks.push({ client, user, blockId, ...range })
  }
  return marks
}

/** The bytes come from another computer, and may be anything. */
function locate(editor: Editor, bytes: number[]): number | undefined {
  try {
    return editor.fromRelative(Y.decodeRelativePosition(Uint8Array.from(bytes)))
  } catch {
    return undefined
  }
}

function decorationOf({ client, user, from, to }: Mark): BlockDecoration {
  const hue = hueColor(user.id)
  if (to !== undefined) return { from, to, attrs: { class: styles.selection, style: `--person: ${hue}` } }
  const render = () => {
    const caret = document.createElement('span')
    caret.className = styles.caret!
    caret.ariaHidden = 'true'
    // The End key does not get past an empty one at a block's start. Further on, this joiner would change the wrapping.
    if (from === 0) caret.textContent = '\u2060'
    caret.dataset.name = user.name
    caret.style.setProperty('--person', hue)
    return caret
  }
  return { at: from, key: `caret ${client} ${from}`, render }
}
