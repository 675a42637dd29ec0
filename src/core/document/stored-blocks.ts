import { uint32 } from 'lib0/random'
import * as Y from 'yjs'
import {
  BLOCK_ATTRS,
  FLAG_MARKS,
  VALUE_MARKS,
  type Block,
  type BlockAttrs,
  type BlockKind,
  type Marks,
  type Run,
} from './block'
import { normalizeRuns } from './runs'
import type { Steps } from './steps'

// The stored shape is y-prosemirror's: a flat list of <block id kind …> elements, each with one Y.XmlText.

type StoredAttrs = { id: string; kind: BlockKind } & BlockAttrs
type StoredMarks = Record<string, { value?: string } | null | undefined>

export function blockList(doc: Y.Doc): Y.XmlFragment {
  return doc.getXmlFragment('prosemirror')
}

export function blockElements(doc: Y.Doc): Y.XmlElement[] {
  return blockList(doc)
    .toArray()
    .filter((child) => child instanceof Y.XmlElement)
}

/** Ours have exactly one. A stock client may leave a block with none, or with several. */
export function blockTexts(element: Y.XmlElement): Y.XmlText[] {
  return element.toArray().filter((child) => child instanceof Y.XmlText)
}

export function toStoredMarks(marks: Marks | undefined): StoredMarks {
  const stored: StoredMarks = {}
  if (!marks) return stored
  for (const name of FLAG_MARKS) if (marks[name]) stored[name] = {}
  for (const name of VALUE_MARKS) if (marks[name] !== undefined) stored[name] = { value: marks[name] }
  return stored
}

export function fromStoredMarks(stored: StoredMarks): Marks {
  const marks: Marks = {}
  for (const name of FLAG_MARKS) if (stored[name]) marks[name] = true
  for (const name of VALUE_MARKS) if (stored[name]?.value !== undefined) marks[name] = stored[name].value
  return marks
}

function readRuns(element: Y.XmlElement): Run[] {
  const runs: Run[] = []
  for (const text of blockTexts(element)) {
    for (const { insert, attributes } of text.toDelta() as { insert: unknown; attributes?: StoredMarks }[]) {
      if (typeof insert === 'string') runs.push({ text: insert, marks: attributes && fromStoredMarks(attributes) })
    }
  }
  return normalizeRuns(runs)
}

export function readBlock(element: Y.XmlElement): Block {
  const { id = '', kind = 'action', ...attrs } = element.getAttributes() as Partial<StoredAttrs>
  const block: Block = { id, kind, runs: readRuns(element) }
  if (Object.keys(attrs).length > 0) block.attrs = attrs
  return block
}

/** Sets one attribute, or removes it for `undefined`. */
export function setBlockAttr<K extends keyof StoredAttrs>(
  element: Y.XmlElement,
  name: K,
  value: StoredAttrs[K] | undefined,
): void {
  if (value === undefined) element.removeAttribute(name)
  // Yjs stores any JSON in an attribute, whatever its default type says.
  else element.setAttribute(name, value as string)
}

/** The text is made with the block: two writers who each added one to an empty block would end with two. */
export function createBlockElement(block: Block): Y.XmlElement {
  const element = new Y.XmlElement('block')
  setBlockAttr(element, 'id', block.id)
  setBlockAttr(element, 'kind', block.kind)
  for (const name of BLOCK_ATTRS) if (block.attrs?.[name] !== undefined) setBlockAttr(element, name, block.attrs[name])
  const text = new Y.XmlText()
  text.applyDelta(block.runs.map((run) => ({ insert: run.text, attributes: toStoredMarks(run.marks) })))
  element.insert(0, [text])
  return element
}

/** A window takes in a transaction in one piece. */
const BLOCKS_PER_TRANSACTION = 50
const BLOCKS_PER_CLIENT = 500

/**
 * Writes many blocks in several transactions, and under several client ids. Yjs keeps all that one client wrote in one
 * array, which each later edit inside a line splices: with one id, replacing a word throughout a text would cost the
 * square of its length.
 */
export function* writeInSteps(doc: Y.Doc, writes: readonly ((transaction: Y.Transaction) => void)[]): Steps {
  const own = doc.clientID
  let client = own
  for (let start = 0; start < writes.length; start += BLOCKS_PER_TRANSACTION) {
    if (start % BLOCKS_PER_CLIENT === 0) client = writes.length - start >= BLOCKS_PER_CLIENT ? uint32() : own
    doc.transact((transaction) => {
      doc.clientID = client
      for (const write of writes.slice(start, start + BLOCKS_PER_TRANSACTION)) write(transaction)
      doc.clientID = own
    })
    yield
  }
}

/** Inside a transaction: adds a block below an element, which may have been removed since, or at the start. */
export function insertBlock(doc: Y.Doc, above: Y.XmlElement | undefined, block: Block): Y.XmlElement {
  const element = createBlockElement(block)
  blockList(doc).insertAfter(above ? Y.getItem(doc.store, above._item!.id) : null, [element])
  return element
}
