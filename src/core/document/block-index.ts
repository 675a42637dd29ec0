import * as Y from 'yjs'
import type { Block } from './block'
import { hashContent, hashLabel, hashText } from './hash'
import { blockElements, blockList, readBlock } from './stored-blocks'

const HASHES_REMEMBERED = 32
const indexes = new WeakMap<Y.Doc, BlockIndex>()

/** The one index of a document, made on first use. */
export function indexOf(doc: Y.Doc): BlockIndex {
  let index = indexes.get(doc)
  if (!index) indexes.set(doc, (index = new BlockIndex(doc)))
  return index
}

/**
 * A document's blocks as plain data, read again only where it changed. An unchanged block keeps its identity, and so
 * does the list, so derived data can be cached in a WeakMap. It is up to date after each transaction, not inside one.
 */
class BlockIndex {
  readonly #doc: Y.Doc
  #elements: Y.XmlElement[] = []
  #blocks: readonly Block[] = []
  readonly #read = new WeakMap<Y.XmlElement, Block>()
  readonly #edited = new Set<Y.XmlElement>()
  #reordered = true
  #positions: Map<string, number> | undefined
  #hashSum: number | undefined
  readonly #hashed = new Map<string, readonly Block[]>()

  constructor(doc: Y.Doc) {
    this.#doc = doc
    // This event comes before the observers, which may read the index.
    doc.on('beforeObserverCalls', (transaction) => this.#note(transaction))
  }

  get blocks(): readonly Block[] {
    this.#refresh()
    return this.#blocks
  }

  /** The Y element of each block, in the same order. */
  get elements(): readonly Y.XmlElement[] {
    this.#refresh()
    return this.#elements
  }

  /** Where the block with this id stands, or -1. */
  positionOf(id: string): number {
    this.#refresh()
    if (!this.#positions) {
      this.#positions = new Map()
      for (let position = this.#blocks.length - 1; position >= 0; position--)
        this.#positions.set(this.#blocks[position]!.id, position)
    }
    return this.#positions.get(id) ?? -1
  }

  /** The `document_hash` and `rev` of the tools. It hashes content, since a deletion leaves the state vector alone. */
  get hash(): string {
    this.#refresh()
    this.#hashSum ??= this.#blocks.reduce((sum, block, position) => (sum + term(block, position)) % HASH_RANGE, 0)
    const hash = hashLabel(this.#hashSum)
    this.#hashed.set(hash, this.#blocks)
    if (this.#hashed.size > HASHES_REMEMBERED) this.#hashed.delete(this.#hashed.keys().next().value!)
    return hash
  }

  /** The blocks as they were when `hash` was given out, if that is one of the latest. */
  blocksAt(hash: string): readonly Block[] | undefined {
    return this.#hashed.get(hash)
  }

  #note(transaction: Y.Transaction): void {
    const list: unknown = blockList(this.#doc)
    for (const type of transaction.changed.keys()) {
      if (type === list) this.#reordered = true
      const element: unknown = type instanceof Y.XmlText ? type.parent : type
      if (element instanceof Y.XmlElement) this.#edited.add(element)
    }
  }

  #refresh(): void {
    if (!this.#reordered && this.#edited.size === 0) return
    for (const element of this.#edited) {
      const old = this.#read.get(element)
      this.#read.delete(element)
      if (old && old.id !== element.getAttribute('id')) this.#reordered = true
    }
    if (this.#reordered) this.#readAll()
    else this.#readEdited()
    this.#edited.clear()
    this.#reordered = false
  }

  #readAll(): void {
    this.#elements = blockElements(this.#doc)
    this.#blocks = this.#elements.map((element) => this.#blockOf(element))
    this.#positions = undefined
    this.#hashSum = undefined
  }

  #readEdited(): void {
    const blocks = this.#blocks.slice()
    for (const element of this.#edited) {
      const guess = this.#positions?.get(element.getAttribute('id') ?? '') ?? -1
      const position = this.#elements[guess] === element ? guess : this.#elements.indexOf(element)
      if (position < 0) continue
      const block = this.#blockOf(element)
      if (this.#hashSum !== undefined) {
        const without = (this.#hashSum - term(blocks[position]!, position) + HASH_RANGE) % HASH_RANGE
        this.#hashSum = (without + term(block, position)) % HASH_RANGE
      }
      blocks[position] = block
    }
    this.#blocks = blocks
  }

  #blockOf(element: Y.XmlElement): Block {
    let block = this.#read.get(element)
    if (!block) this.#read.set(element, (block = readBlock(element)))
    return block
  }
}
export type { BlockIndex }

// The hash is a sum of one term for each block and its place, so that typing updates it in constant time.
const HASH_RANGE = 2 ** 52
const identities = new WeakMap<Block, number>()

function term(block: Block, position: number): number {
  let identity = identities.get(block)
  if (identity === undefined) identities.set(block, (identity = hashText(`${block.id} ${hashContent(block)}`)))
  const low = scramble((identity >>> 0) ^ Math.imul(position + 1, 0x9e3779b1))
  const high = scramble(Math.floor(identity / 2 ** 32) ^ low)
  return (high >>> 12) * 2 ** 32 + (low >>> 0)
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35)
  return twice ^ (twice >>> 16)
}
