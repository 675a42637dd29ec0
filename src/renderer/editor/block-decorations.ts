import type { Block } from '@core/document/block'
import type { Node } from 'prosemirror-model'
import type { Transaction } from 'prosemirror-state'
import { Decoration, DecorationSet, type DecorationAttrs, type DecorationSource } from 'prosemirror-view'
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

/** So many blocks are asked about with the change itself. Of more, only those around the caret are. */
const AT_ONCE = 200
const IN_A_STEP = 100
const AROUND_CARET = 60

type Names = Map<Decorator, Set<string | number>>

/**
 * Every feature's decorations. They are kept block by block and handed to the view chunk by chunk, so a change costs
 * nothing in the chunks that it leaves alone. A decorator is asked only about a block that changed or that it names.
 */
export class BlockDecorations {
  #doc: Node
  readonly #decorators = new Map<Decorator, Ripple | undefined>()
  /** By block key. */
  readonly #given = new Map<number, Map<Decorator, readonly BlockDecoration[]>>()
  readonly #sets = new WeakMap<Node, DecorationSet>()
  #source: DecorationSource | undefined
  /** The ids or keys of the blocks to ask each decorator about: at the next update, and step by step. */
  readonly #due: Names = new Map()
  readonly #backlog: Names = new Map()

  constructor(doc: Node) {
    this.#doc = doc
  }

  /** For the view, which asks it for each chunk's set. It is another object after any change. */
  get source(): DecorationSource {
    return (this.#source ??= Object.assign(Object.create(DecorationSet.empty) as DecorationSet, {
      forChild: (_offset: number, chunk: Node) => this.#setOf(chunk),
      eq(other: unknown) {
        return this === other
      },
    }))
  }

  get hasBacklog(): boolean {
    return this.#backlog.size > 0
  }

  add(decorator: Decorator, ripple: Ripple | undefined): void {
    this.#decorators.set(decorator, ripple)
  }

  remove(decorator: Decorator): void {
    this.#decorators.delete(decorator)
    const drawn: number[] = []
    for (const [key, given] of this.#given) if (given.has(decorator)) drawn.push(key)
    this.invalidate(decorator, drawn)
  }

  invalidate(decorator: Decorator, blocks?: Iterable<string | number>): void {
    const names = blocks ? [...blocks] : this.#doc.children.flatMap((chunk) => chunk.children.map(keyOf))
    if (names.length === 0) return
    const queue = names.length > AT_ONCE ? this.#backlog : this.#due
    const waiting = queue.get(decorator) ?? new Set()
    for (const name of names) waiting.add(name)
    queue.set(decorator, waiting)
  }

  /** Notes which blocks changed. */
  follow(transactions: readonly Transaction[], doc: Node): void {
    if (doc === this.#doc) return
    const stretches = changedBlocks(this.#doc, doc)
    this.#doc = doc
    const changed = new Map(stretches.flatMap(({ after }) => after.map((block) => [keyOf(block.node), block])))
    for (const old of stretches.flatMap(({ before }) => before)) {
      const key = keyOf(old.node)
      const [given, fresh] = [this.#given.get(key), changed.get(key)]
      if (!fresh) this.#given.delete(key)
      else if (given && changed.size === 1) {
        // Nobody is asked while an input method composes, so the decorations have to keep to their words.
        const move = (offset: number, side: number) =>
          transactions.reduce((pos, tr) => tr.mapping.map(pos, side), positionIn(old, offset)) - fresh.pos - 1
        for (const [decorator, own] of given)
          given.set(
            decorator,
            own.map((one) => moved(one, move)),
          )
      }
    }
    for (const [decorator, ripple] of this.#decorators) {
      this.invalidate(decorator, changed.keys())
      if (ripple)
        this.invalidate(
          decorator,
          stretches.flatMap((stretch) => ripple(stretch, doc)),
        )
    }
  }

  /** Asks about the blocks that are due, and about those of the backlog that are around the caret. */
  update(caret: number): void {
    const due = [...this.#due]
    this.#due.clear()
    // Most are asked about the same blocks.
    const found = new Map<string | number, PlacedBlock | undefined>()
    for (const [, names] of due)
      for (const name of names) if (!found.has(name)) found.set(name, findBlock(this.#doc, name))
    for (const [decorator, names] of due) {
      const blocks = [...names].flatMap((name) => found.get(name) ?? [])
      this.#ask(decorator, [...new Map(blocks.map((block) => [block.pos, block])).values()])
    }
    if (!this.hasBacklog) return
    const near = ([-1, 1] as const).flatMap((way) => blocksFrom(this.#doc, caret, way).take(AROUND_CARET).toArray())
    for (const [decorator, names] of this.#backlog) {
      const isWaiting = ({ node }: PlacedBlock) =>
        [keyOf(node), node.attrs.id as string].filter((name) => names.delete(name)).length > 0
      this.#ask(decorator, near.filter(isWaiting))
      if (names.size === 0) this.#backlog.delete(decorator)
    }
  }

  /** Makes a little of the backlog due. */
  advance(): void {
    for (const [decorator, names] of [...this.#backlog].slice(0, 1)) {
      const some = names.values().take(IN_A_STEP).toArray()
      for (const name of some) names.delete(name)
      // The others go first next time.
      this.#backlog.delete(decorator)
      if (names.size > 0) this.#backlog.set(decorator, names)
      this.invalidate(decorator, some)
    }
  }

  #ask(decorator: Decorator, blocks: readonly PlacedBlock[]): void {
    for (const placed of blocks) {
      const key = keyOf(placed.node)
      const wanted = this.#decorators.has(decorator) ? decorator(blockOf(placed.node), placed) : undefined
      const given = this.#given.get(key)
      if (wanted?.length) this.#given.set(key, (given ?? new Map<Decorator, typeof wanted>()).set(decorator, wanted))
      else if (!given?.delete(decorator)) continue
      if (given?.size === 0) this.#given.delete(key)
      this.#sets.delete(this.#doc.childAfter(placed.pos).node!)
      this.#source = undefined
    }
  }

  #setOf(chunk: Node): DecorationSet {
    let set = this.#sets.get(chunk)
    if (!set) {
      const all: Decoration[] = []
      chunk.forEach((node, pos) => {
        const given = this.#given.get(keyOf(node))
        if (given) for (const own of given.values()) for (const one of own) all.push(place(one, { node, pos }))
      })
      this.#sets.set(chunk, (set = DecorationSet.create(chunk, all)))
    }
    return set
  }
}

function moved(one: BlockDecoration, move: (offset: number, side: number) => number): BlockDecoration {
  if ('from' in one) return { ...one, from: move(one.from, 1), to: move(one.to, -1) }
  return 'at' in one && typeof one.at === 'number' ? { ...one, at: move(one.at, one.side ?? 1) } : one
}

function place(one: BlockDecoration, placed: PlacedBlock): Decoration {
  if ('from' in one) return Decoration.inline(positionIn(placed, one.from), positionIn(placed, one.to), one.attrs)
  if ('attrs' in one) return Decoration.node(placed.pos, endOf(placed), one.attrs)
  const { at, key, render, side = at === 'after' ? -1 : 1 } = one
  const pos = at === 'before' ? placed.pos : at === 'after' ? endOf(placed) : positionIn(placed, at)
  return Decoration.widget(pos, render, { key, side, ignoreSelection: true, stopEvent })
}

function stopEvent(event: Event): boolean {
  return event.target instanceof Element && event.target.closest('button, a, input, textarea') !== null
}
