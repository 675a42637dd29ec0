import type { Block } from '@core/document/block'
import type { Node } from 'prosemirror-model'
import type { Transaction } from 'prosemirror-state'
import { Decoration, DecorationSet, type DecorationAttrs } from 'prosemirror-view'
import { blockOf, keyOf } from './block-nodes'
import { changedBlocks, type ChangedStretch } from './changed-blocks'
import { blocksFrom, endOf, findBlock, positionIn, type PlacedBlock } from './positions'

/** Offsets count UTF-16 units of the block's stored text. */
export type BlockDecoration =
  /** On the block's own element. */
  | { attrs: DecorationAttrs }
  /** Around some of its words. */
  | { from: number; to: number; attrs: DecorationAttrs }
  /** An element in the text or beside the block, which takes its own events. It is drawn again only when `key` changes. */
  | { at: number | 'before' | 'after'; key: string; render: () => HTMLElement; side?: number }

export type Decorator = (block: Block, placed: PlacedBlock) => readonly BlockDecoration[] | undefined

/** The ids of the other blocks whose decorations a change affects. */
export type Ripple = (stretch: ChangedStretch, doc: Node) => readonly string[]

const REBUILD_FROM = 500
const REBUILD_SHARE = 1 / 4

/**
 * Whether building the set anew is faster than changing it for `count` blocks. That asks about every block, so a long
 * text needs a larger change: a replacement arrives in many slices, and each would go through the whole text.
 */
function isWorthRebuilding(count: number, doc: Node): boolean {
  if (count < REBUILD_FROM) return false
  return count >= REBUILD_SHARE * doc.children.reduce((blocks, chunk) => blocks + chunk.childCount, 0)
}

/** Every feature's decorations in one set. A decorator is asked again only about a block that changed or that it names. */
export class BlockDecorations {
  set = DecorationSet.empty
  #doc: Node
  readonly #decorators = new Map<Decorator, Ripple | undefined>()
  /** For each decorator, the ids or keys of the blocks to ask it about. */
  readonly #stale = new Map<Decorator, Set<string | number> | 'all'>()

  constructor(doc: Node) {
    this.#doc = doc
  }

  add(decorator: Decorator, ripple: Ripple | undefined): void {
    this.#decorators.set(decorator, ripple)
    this.invalidate(decorator)
  }

  remove(decorator: Decorator): void {
    this.#decorators.delete(decorator)
    this.invalidate(decorator)
  }

  invalidate(decorator: Decorator, blocks?: Iterable<string | number>): void {
    const stale = this.#stale.get(decorator) ?? new Set()
    if (blocks && stale !== 'all') for (const block of blocks) stale.add(block)
    this.#stale.set(decorator, blocks ? stale : 'all')
  }

  /** Moves the decorations along with the text. */
  follow(transactions: readonly Transaction[], doc: Node): void {
    if (doc === this.#doc) return
    const stretches = changedBlocks(this.#doc, doc)
    const changed = stretches.flatMap(({ after }) => after.map(({ node }) => keyOf(node)))
    const present = new Set(changed)
    const gone = stretches.flatMap(({ before }) => before).filter(({ node }) => !present.has(keyOf(node)))
    // Typing inside one block leaves its decorations in it. Any other change could carry them into another block.
    const isTyping = gone.length === 0 && changed.length === 1 && stretches[0]!.before.length === 1
    if (!isTyping) {
      const old = stretches.flatMap(({ before }) => before)
      if (isWorthRebuilding(old.length + changed.length, doc)) {
        this.set = DecorationSet.empty
        for (const decorator of this.#decorators.keys()) this.invalidate(decorator)
      } else this.set = this.set.remove(old.flatMap((block) => this.#within(block)))
    }
    for (const tr of transactions) if (tr.docChanged) this.set = this.set.map(tr.mapping, tr.doc)
    for (const [decorator, ripple] of this.#decorators) {
      this.invalidate(decorator, changed)
      if (ripple) for (const stretch of stretches) this.invalidate(decorator, ripple(stretch, doc))
    }
    this.#doc = doc
  }

  /** Asks the decorators about their stale blocks. */
  update(): void {
    const doc = this.#doc
    const stale = [...this.#stale]
    this.#stale.clear()
    for (const [decorator, names] of stale) {
      const isAll = names === 'all' || isWorthRebuilding(names.size, doc)
      const blocks = isAll ? [...blocksFrom(doc, 0)] : findBlocks(doc, names)
      const fresh = this.#decorators.has(decorator) ? blocks.flatMap((block) => decorate(decorator, block)) : []
      const isOwn = ({ spec }: Decoration) => (spec as Spec).decorator === decorator
      if (isAll) this.set = DecorationSet.create(doc, [...this.set.find().filter((one) => !isOwn(one)), ...fresh])
      else {
        const old = blocks.flatMap((block) => this.#within(block)).filter(isOwn)
        if (!sameAttrs(old, fresh)) this.set = this.set.remove(old).add(doc, fresh)
      }
    }
  }

  #within(block: PlacedBlock): Decoration[] {
    return this.set.find(block.pos, endOf(block), (spec: Spec) => spec.block === keyOf(block.node))
  }
}

/** Whether a block's own attributes are all that it had and gets, unchanged, as on most keys. */
function sameAttrs(old: readonly Decoration[], fresh: readonly Decoration[]): boolean {
  const isSame = ({ from, spec }: Decoration, at: number) =>
    from === fresh[at]!.from &&
    (spec as Spec).attrs !== undefined &&
    (spec as Spec).attrs === (fresh[at]!.spec as Spec).attrs
  return old.length === fresh.length && old.every(isSame)
}

interface Spec {
  /** A node decoration's attributes, spelled out. */
  attrs?: string
  decorator: Decorator
  block: number
}

function findBlocks(doc: Node, names: Iterable<string | number>): PlacedBlock[] {
  const found = [...names].flatMap((name) => findBlock(doc, name) ?? [])
  return [...new Map(found.map((block) => [block.pos, block])).values()]
}

function decorate(decorator: Decorator, placed: PlacedBlock): Decoration[] {
  const wanted = decorator(blockOf(placed.node), placed)
  if (!wanted) return []
  const spec: Spec = { decorator, block: keyOf(placed.node) }
  return wanted.map((one) => {
    if ('from' in one)
      return Decoration.inline(positionIn(placed, one.from), positionIn(placed, one.to), one.attrs, spec)
    if ('attrs' in one)
      return Decoration.node(placed.pos, endOf(placed), one.attrs, { ...spec, attrs: JSON.stringify(one.attrs) })
    const { at, key, render, side = at === 'after' ? -1 : 1 } = one
    const pos = at === 'before' ? placed.pos : at === 'after' ? endOf(placed) : positionIn(placed, at)
    return Decoration.widget(pos, render, { ...spec, key, side, ignoreSelection: true, stopEvent })
  })
}

function stopEvent(event: Event): boolean {
  return event.target instanceof Element && event.target.closest('button, a, input, textarea') !== null
}
