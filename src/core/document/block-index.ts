import * as Y from 'yjs'
import type { Block } from './block'
import { cachedBy } from './cached-by'
import { hashContent, hashLabel, hashText } from './hash'
import { mapInSteps, type Steps } from './steps'
import { blockElements, blockList, readBlock } from './stored-blocks'

const HASHES_REMEMBERED = 32
/** Past this many changed blocks, going through the whole list is faster than finding each. */
const MOST_PATCHED = 200

/** The one index of a document, made on first use. */
export const indexOf = cachedBy((doc: Y.Doc): BlockIndex => new BlockIndex(doc))

/**
 * A document's blocks as plain data, read again only where it changed. An unchanged block keeps its identity, and so
 * does the list, so derived data can be kept with `cachedBy`. It is up to date after each transaction, not inside one.
 */
class BlockIndex {
  readonly #doc: Y.Doc
  #elements: Y.XmlElement[] = []
  #blocks: Block[] = []
  readonly #read = new Map<Y.XmlElement, Block>()
  /** The elements that were edited, added or removed since the last read. */
  readonly #touched = new Set<Y.XmlElement>()
  /** Those of them that `readInSteps` has got to. */
  readonly #readAhead = new Map<Y.XmlElement, Block>()
  #unread = true
  /** Where each id was last seen. Lines added or removed above it since have shifted it a little. */
  #places: Map<string, number> | undefined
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
    const blocks = this.#blocks
    if (!this.#places) {
      this.#places = new Map()
      for (let position = blocks.length - 1; position >= 0; position--) this.#places.set(blocks[position]!.id, position)
    }
    const last = this.#places.get(id)
    if (last === undefined) return -1
    let drift = 0
    while (blocks[last + drift]?.id !== id) drift = drift > 0 ? -drift : 1 - drift
    if (drift !== 0) this.#places.set(id, last + drift)
    return last + drift
  }

  /** The `document_hash` and `rev` of the tools. It hashes content, since a deletion leaves the state vector alone. */
  get hash(): string {
    this.#refresh()
    this.#hashSum ??= sumOfTerms(this.#blocks, 0, Infinity)
    const hash = hashLabel(this.#hashSum)
    this.#hashed.set(hash, this.#blocks)
    if (this.#hashed.size > HASHES_REMEMBERED) this.#hashed.delete(this.#hashed.keys().next().value!)
    return hash
  }

  /** The blocks as they were when `hash` was given out, if that is one of the latest. */
  blocksAt(hash: string): readonly Block[] | undefined {
    return this.#hashed.get(hash)
  }

  /** Makes the next read quick, after a load or a large change. The document may change between steps. */
  *readInSteps(): Steps<readonly Block[]> {
    if (this.#unread || this.#touched.size > MOST_PATCHED) {
      const isDue = (element: Y.XmlElement) =>
        !this.#readAhead.has(element) && (this.#unread || this.#touched.has(element))
      yield* mapInSteps(this.#unread ? blockElements(this.#doc) : [...this.#touched], (element) => {
        if (isDue(element)) this.#readAhead.set(element, readBlock(element))
      })
      yield
      this.#refresh()
      yield
    }
    return this.blocks
  }

  /** Likewise for `hash` and `positionOf`. */
  *hashInSteps(): Steps<string> {
    yield* this.readInSteps()
    if (this.#hashSum === undefined) {
      yield* mapInSteps(this.#blocks, identityOf)
      yield
    }
    if (!this.#places) yield void this.positionOf('')
    return this.hash
  }

  #note(transaction: Y.Transaction): void {
    const list: unknown = blockList(this.#doc)
    for (const type of transaction.changed.keys()) {
      const element: unknown = type instanceof Y.XmlText ? type.parent : type
      if (element instanceof Y.XmlElement) {
        this.#touched.add(element)
        this.#readAhead.delete(element)
      }
      if (type === list) for (const child of addedOrRemoved(transaction, blockList(this.#doc))) this.#touched.add(child)
    }
  }

  #refresh(): void {
    if (!this.#unread && this.#touched.size === 0) return
    if (this.#unread || this.#touched.size > MOST_PATCHED) this.#readAll()
    else this.#patch()
    this.#touched.clear()
    this.#readAhead.clear()
    this.#unread = false
  }

  #readAll(): void {
    for (const element of this.#touched) this.#read.delete(element)
    this.#elements = blockElements(this.#doc)
    this.#blocks = this.#elements.map((element) => this.#blockOf(element))
    this.#places = undefined
    this.#hashSum = undefined
  }

  /** Its cost follows the change: all that it does for the whole document is to copy and search arrays. */
  #patch(): void {
    const [given, list] = [[this.#elements, this.#blocks], blockList(this.#doc)]
    this.#forgetPlacesOfTwins()
    const fresh: Y.XmlElement[] = []
    const splice = (position: number, count: number, elements: Y.XmlElement[]) => {
      if (count !== elements.length) this.#elements = spliced(this.#elements, given, position, count, elements)
      this.#spliceBlocks(position, count, elements, given)
    }
    let last = 0
    const find = (element: Y.XmlElement) => {
      // The blocks of one change mostly follow each other.
      const next = this.#elements.indexOf(element, last)
      return (last = next >= 0 ? next : this.#elements.indexOf(element))
    }
    for (const element of this.#touched) {
      const position = this.#read.delete(element) ? find(element) : -1
      const stands = !element._item!.deleted && element.parent === list
      if (position >= 0) splice(position, 1, stands ? [element] : [])
      else if (stands) fresh.push(element)
    }
    for (const element of fresh.toReversed()) {
      const run: Y.XmlElement[] = []
      let above: ReturnType<typeof elementAbove> = element
      for (; above && !this.#read.has(above); above = elementAbove(above)) run.unshift(above)
      if (run.length > 0) splice(above ? this.#elements.indexOf(above) + 1 : 0, 0, run)
    }
  }

  #spliceBlocks(position: number, count: number, elements: readonly Y.XmlElement[], given: readonly unknown[]): void {
    const added = elements.map((element) => this.#blockOf(element))
    // The block below is included, since its term names the one above it.
    const before = this.#hashSum === undefined ? 0 : sumOfTerms(this.#blocks, position, position + count + 1)
    const removed = this.#blocks.slice(position, position + count)
    this.#blocks = spliced(this.#blocks, given, position, count, added)
    if (this.#hashSum !== undefined) {
      const without = (this.#hashSum - before + HASH_RANGE) % HASH_RANGE
      this.#hashSum = (without + sumOfTerms(this.#blocks, position, position + added.length + 1)) % HASH_RANGE
    }
    for (const block of removed) this.#places?.delete(block.id)
    for (const [at, block] of added.entries()) this.#places?.set(block.id, position + at)
    this.#forgetPlacesOfTwins()
  }

  /** A repeated id is the first block's, which only a full count can tell. */
  #forgetPlacesOfTwins(): void {
    if (this.#places?.size !== this.#blocks.length) this.#places = undefined
  }

  #blockOf(element: Y.XmlElement): Block {
    let block = this.#read.get(element)
    if (!block) this.#read.set(element, (block = this.#readAhead.get(element) ?? readBlock(element)))
    return block
  }
}
export type { BlockIndex }

/** An array that was given out never changes, so the first splice makes a copy and later ones work in that. */
function spliced<T>(array: T[], given: readonly unknown[], position: number, count: number, items: T[]): T[] {
  if (given.includes(array)) return array.toSpliced(position, count, ...items)
  array.splice(position, count, ...items)
  return array
}

export function addedOrRemoved(transaction: Y.Transaction, list: Y.XmlFragment): Y.XmlElement[] {
  const children: Y.XmlElement[] = []
  const visit = (struct: Y.Item | Y.GC) => {
    if (!(struct instanceof Y.Item) || struct.parent !== list || !(struct.content instanceof Y.ContentType)) return
    if (struct.content.type instanceof Y.XmlElement) children.push(struct.content.type)
  }
  Y.iterateDeletedStructs(transaction, transaction.deleteSet, visit)
  for (const [client, end] of transaction.afterState) {
    const start = transaction.beforeState.get(client) ?? 0
    const structs = transaction.doc.store.clients.get(client)!
    if (end > start) structs.slice(Y.findIndexSS(structs, start)).forEach(visit)
  }
  return children
}

export function elementAbove(element: Y.XmlElement): Y.XmlElement | null {
  let sibling = element.prevSibling
  while (sibling && !(sibling instanceof Y.XmlElement)) sibling = sibling.prevSibling
  return sibling
}

// The hash is a sum of one term for each block and the id above it, so that any edit updates it in constant time.
const HASH_RANGE = 2 ** 52
const identityOf = cachedBy((block: Block) => hashText(`${block.id} ${hashContent(block)}`))

function sumOfTerms(blocks: readonly Block[], from: number, to: number): number {
  let sum = 0
  for (let position = from; position < Math.min(to, blocks.length); position++) {
    const identity = identityOf(blocks[position]!)
    const low = scramble((identity >>> 0) ^ hashText(blocks[position - 1]?.id ?? ''))
    const high = scramble(Math.floor(identity / 2 ** 32) ^ low)
    sum = (sum + ((high >>> 12) * 2 ** 32 + (low >>> 0))) % HASH_RANGE
  }
  return sum
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35)
  return twice ^ (twice >>> 16)
}
