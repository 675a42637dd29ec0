import { addedOrRemoved, elementAbove } from '@core/document/block-index'
import { blockElements, blockList } from '@core/document/stored-blocks'
import { Fragment, Slice, type Node } from 'prosemirror-model'
import type { Transaction } from 'prosemirror-state'
import * as Y from 'yjs'
import { keyOf } from './block-nodes'
import { intoChunks } from './chunks'
import type { ElementKeys } from './element-keys'
import { findBlock } from './positions'
import { schema } from './schema'

/** Adds to `tr` the smallest steps that show a Yjs transaction. `blank` makes the line shown when no block is left. */
export function readChanges(tr: Transaction, transaction: Y.Transaction, keys: ElementKeys, blank: () => Node): void {
  const list: unknown = blockList(transaction.doc)
  const edited = new Set<Y.XmlElement>()
  for (const type of transaction.changed.keys()) {
    const element: unknown = type instanceof Y.XmlText ? type.parent : type
    if (type === list) readList(tr, transaction, keys, blank)
    else if (element instanceof Y.XmlElement) edited.add(element)
  }
  // All are found first and changed from the end, since each step makes a new chunk to search.
  const shown = [...edited].flatMap((element) => {
    const key = keys.key(element)
    const block = key === undefined ? undefined : findBlock(tr.doc, key)
    return block ? { ...block, element } : []
  })
  for (const { pos, node, element } of shown.sort((a, b) => b.pos - a.pos))
    updateBlock(tr, pos, node, keys.read(element))
}

function updateBlock(tr: Transaction, pos: number, shown: Node, stored: Node): void {
  if (!shown.sameMarkup(stored)) tr.setNodeMarkup(pos, null, stored.attrs)
  const start = shown.content.findDiffStart(stored.content)
  if (start === null) return
  const end = shown.content.findDiffEnd(stored.content)!
  const overlap = Math.max(0, start - Math.min(end.a, end.b))
  tr.replaceWith(pos + 1 + start, pos + 1 + end.a + overlap, stored.content.cut(start, end.b + overlap))
}

/** The chunks that lose a block, or that hold the block above a new one. */
function touchedChunks(doc: Node, elements: readonly Y.XmlElement[], keys: ElementKeys): Set<Node> {
  const chunks = new Set<Node>()
  const passed = new Set<Y.XmlElement>()
  for (const element of elements) {
    let shown: Y.XmlElement | null = element
    for (; shown && !passed.has(shown) && keys.key(shown) === undefined; shown = elementAbove(shown)) passed.add(shown)
    if (!shown) chunks.add(doc.firstChild!)
    else if (!passed.has(shown)) chunks.add(doc.childAfter(findBlock(doc, keys.key(shown)!)!.pos).node!)
  }
  return chunks
}

/** Elements never change order, so one pass from the end finds those that came and went, and keeps positions good. */
function readList(tr: Transaction, transaction: Y.Transaction, keys: ElementKeys, blank: () => Node): void {
  const list = blockList(transaction.doc)
  const touched = touchedChunks(tr.doc, addedOrRemoved(transaction, list), keys)
  const takeNew = (first: Y.XmlElement | Y.XmlText | null): Node[] => {
    const nodes: Node[] = []
    for (let next = first; next; next = next.nextSibling) {
      if (!(next instanceof Y.XmlElement)) continue
      if (keys.key(next) !== undefined) break
      nodes.push(keys.read(next))
    }
    return nodes
  }
  const isStored = (node: Node) => keys.element(keyOf(node))?._item?.deleted === false

  let pos = tr.doc.content.size
  for (const chunk of tr.doc.children.toReversed()) {
    const end = pos
    pos -= chunk.nodeSize
    if (!touched.has(chunk)) continue
    const isFirst = pos === 0
    if (!chunk.children.some(isStored)) {
      for (const node of chunk.children) keys.release(keyOf(node))
      const added = isFirst ? takeNew(list.firstChild) : []
      if (added.length === 0 && tr.doc.childCount === 1) added.push(blank())
      tr.replaceWith(pos, end, added.length > 0 ? intoChunks(added) : [])
      continue
    }
    let [from, to] = [end - 1, end - 1]
    for (let index = chunk.childCount - 1; index >= 0; index--) {
      const node = chunk.child(index)
      if (isStored(node)) {
        const added = takeNew(keys.element(keyOf(node))!.nextSibling)
        if (added.length > 0 || from < to) tr.replace(from, to, blocksSlice(added))
        to = from - node.nodeSize
      } else keys.release(keyOf(node))
      from -= node.nodeSize
    }
    const added = isFirst ? takeNew(list.firstChild) : []
    if (added.length > 0 || from < to) tr.replace(from, to, blocksSlice(added))
  }
}

/** Blocks to put between two others. Many come already in chunks, since splitting one huge chunk is slow. */
export function blocksSlice(nodes: readonly Node[]): Slice {
  if (nodes.length === 0) return Slice.empty
  return new Slice(Fragment.from(intoChunks(nodes)), 1, 1)
}

export function readDocument(doc: Y.Doc, keys: ElementKeys, blank: () => Node): Node {
  const nodes = blockElements(doc).map((element) => keys.read(element))
  return schema.nodes.doc.create(null, intoChunks(nodes.length > 0 ? nodes : [blank()]))
}
