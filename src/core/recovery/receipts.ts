import * as Y from 'yjs'
import { blockList } from '../document/stored-blocks'

// Removing a block also removes whatever others typed in it meanwhile, and once updates have been merged on their way,
// nothing tells that from text removed on purpose. So whoever removes blocks leaves a receipt in the document: which
// elements, and how far they had read each writer of those.

function receiptList(doc: Y.Doc): Y.Array<Uint8Array> {
  return doc.getArray('receipts')
}

export function removedElements(transaction: Y.Transaction): Y.XmlElement[] {
  const list: unknown = blockList(transaction.doc)
  const removed: Y.XmlElement[] = []
  if (![...transaction.changed.keys()].some((type) => type === list)) return removed
  Y.iterateDeletedStructs(transaction, transaction.deleteSet, (item) => {
    if (!(item instanceof Y.Item) || item.parent !== list || !(item.content instanceof Y.ContentType)) return
    const type: unknown = item.content.type
    if (type instanceof Y.XmlElement) removed.push(type)
  })
  return removed
}

/** Every item in a block's text, deleted ones too. They keep their content until their transaction's observers have run. */
export function* textItems(element: Y.XmlElement): Generator<Y.Item> {
  for (let child = element._start; child; child = child.right) {
    if (!(child.content instanceof Y.ContentType)) continue
    for (let item = child.content.type._start; item; item = item.right) yield item
  }
}

/** From now on, each removal of blocks made in this copy leaves its receipt, within the same update. */
export function leaveReceipts(doc: Y.Doc): void {
  doc.on('beforeObserverCalls', (transaction) => {
    const removed = transaction.local ? removedElements(transaction) : []
    if (removed.length === 0) return
    const elements = Y.createDeleteSet()
    const read = new Map<number, number>()
    for (const element of removed) {
      const { client, clock } = element._item!.id
      if (!elements.clients.has(client)) elements.clients.set(client, [])
      elements.clients.get(client)!.push({ clock, len: 1 })
      for (const { id } of textItems(element)) read.set(id.client, Y.getState(doc.store, id.client))
    }
    // A snapshot is just such a pair, and Yjs has a compact encoding for it.
    const receipt = Y.encodeSnapshot(Y.createSnapshot(elements, read))
    doc.transact(() => receiptList(doc).push([receipt]), transaction.origin)
  })
}

/** For each element that has a receipt: up to which clock its removers had read each writer. */
export function readReceipts(doc: Y.Doc, elements: readonly Y.XmlElement[]): Map<Y.XmlElement, Map<number, number>> {
  const found = new Map<Y.XmlElement, Map<number, number>>()
  for (const bytes of receiptList(doc).toArray().toReversed()) {
    if (found.size === elements.length) break
    const { ds, sv } = Y.decodeSnapshot(bytes)
    for (const element of elements)
      if (!found.has(element) && Y.isDeleted(ds, element._item!.id)) found.set(element, sv)
  }
  return found
}
