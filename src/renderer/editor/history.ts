import { cachedBy } from '@core/document/cached-by'
import { blockList, blockTexts } from '@core/document/stored-blocks'
import { metaMap } from '@core/document/stored-meta'
import * as Y from 'yjs'

/** The origin of the Yjs changes that Ctrl+Z takes back. */
export const WRITER = Symbol('writer')

/** This window's undo history of a document. It outlives any one editor, so a visit to another view keeps it. */
export const historyOf = cachedBy((doc: Y.Doc): Y.UndoManager => {
  const history = new Y.UndoManager([blockList(doc), metaMap(doc)], { trackedOrigins: new Set([WRITER]), deleteFilter })
  // Undo would take back numbers that are now locked, and change issued lines without a mark.
  metaMap(doc).observe(({ keysChanged }) => keysChanged.has('production.epoch') && history.clear())
  return history
})

/** Changes a script or a chapter with `core` functions, as one step that the writer can undo. */
export function editDocument(doc: Y.Doc, change: () => void): void {
  const history = historyOf(doc)
  history.stopCapturing()
  doc.transact(change, WRITER)
  history.stopCapturing()
}

/** Undo removes a block only once it is empty, and its id, kind and text only with it: a co-writer may have typed there. */
function deleteFilter(item: Y.Item): boolean {
  if (item.parent instanceof Y.XmlElement)
    return item.parentSub !== null && item.parentSub !== 'id' && item.parentSub !== 'kind'
  const type: unknown = item.content instanceof Y.ContentType ? item.content.type : undefined
  return !(type instanceof Y.XmlElement) || blockTexts(type).every((text) => text.length === 0)
}
