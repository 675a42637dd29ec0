import * as Y from 'yjs'
import type { Block } from '../document/block'
import { indexOf, type BlockIndex } from '../document/block-index'
import { blockHash, hashLabel, hashText } from '../document/hash'
import type { Production } from '../document/manuscript'
import { opensScene, sceneAt } from '../document/scenes'
import { finish, mapInSteps, type Steps } from '../document/steps'
import { productionOf } from '../document/stored-meta'
import { withAttrs } from '../production/attrs'
import { blockById, type Change, type Gap, type Line } from './change'

/** Blocks that stood together and were removed or moved away, with three ways to find their place again. */
interface Hole {
  after: string | null
  before: string | null
  /** The first block's Yjs id, which keeps its place in the list after both neighbours are gone. */
  grave: { client: number; clock: number }
  startsScene: boolean
  contents: ({ removed: Block[] } | { moved: string[] })[]
}

/** What undoes some changes. It is plain data, and outlives a restart. */
export interface UndoRecord {
  /** The blocks that the changes wrote, as they left them. */
  lines: Line[]
  /** Updated blocks, as they were. */
  earlier: Block[]
  inserted: string[]
  holes: Hole[]
  epoch?: number
  /** The revision set that the changes were marked with, and the marks that they left on `lines`. */
  marked?: { set: string; marks: string }
  /** Blocks that only got a mark, a page lock or another number: as they were, and how they were left. */
  neighbours?: { block: Block; left: string }[]
}

/** A scene number that was fixed since is no edit of its heading. */
function lineOf(block: Block): Line {
  return { id: block.id, hash: blockHash(withAttrs(block, { number: undefined })) }
}

function spellMarks(block: Block | undefined): string {
  const runs = block?.runs.map(({ text, marks }) => [text, marks?.revision, marks?.touched])
  return JSON.stringify([runs, block?.attrs?.revised])
}

function* marksOf(blocks: readonly (Block | undefined)[]): Steps<string> {
  return hashLabel(hashText(`[${(yield* mapInSteps(blocks, spellMarks)).join()}]`))
}

/** It names the blocks on either side, since a later cut there would share this one's mark. */
function stateAt(blocks: readonly Block[], at: number): string {
  const block = blocks[at]
  return block ? [lineOf(block).hash, finish(marksOf([block])), blocks[at - 1]?.id, blocks[at + 1]?.id].join() : ''
}

/** Call it before the changes are written. `result` is the script that they leave, if it is in production. */
export function* recordUndo(
  index: BlockIndex,
  changes: readonly Change[],
  production?: Production,
  result?: readonly Block[],
): Steps<UndoRecord> {
  const { blocks, elements } = index
  const record: UndoRecord = { lines: [], earlier: [], inserted: [], holes: [], epoch: production?.epoch }
  const places = new Map<string, number>()
  yield* mapInSteps(result ?? [], ({ id }, at) => places.set(id, at))
  const leaving = new Map<number, 'remove' | 'move'>()
  for (const change of changes) {
    yield
    if (change.type === 'update') {
      const [line, block] = [lineOf(change.block), blockById(index, change.block.id)!]
      if (result && line.hash === lineOf(block).hash) {
        ;(record.neighbours ??= []).push({ block, left: stateAt(result, places.get(block.id)!) })
        continue
      }
      record.lines.push(line)
      record.earlier.push(block)
    } else if (change.type === 'insert') {
      for (const block of change.blocks) {
        record.lines.push(lineOf(block))
        record.inserted.push(block.id)
        yield
      }
    } else for (const id of change.ids) leaving.set(index.positionOf(id), change.type)
  }
  for (const position of [...leaving.keys()].toSorted((a, b) => a - b)) {
    const block = blocks[position]!
    if (!leaving.has(position - 1)) {
      const { client, clock } = elements[position]!._item!.id
      const after = blocks[position - 1]?.id ?? null
      const startsScene = block.kind === 'scene_heading'
      record.holes.push({ after, before: null, grave: { client, clock }, startsScene, contents: [] })
    }
    const hole = record.holes.at(-1)!
    hole.before = blocks[position + 1]?.id ?? null
    if (leaving.get(position) !== leaving.get(position - 1))
      hole.contents.push(leaving.get(position) === 'move' ? { moved: [] } : { removed: [] })
    const group = hole.contents.at(-1)!
    if ('moved' in group) group.moved.push(block.id)
    else group.removed.push(block)
  }
  yield
  const set = production?.activeRevision
  if (set) record.marked = { set, marks: yield* marksOf(record.lines.map(({ id }) => result![places.get(id)!])) }
  return record
}

/**
 * The changes that undo a record in the document as it now stands, or nothing if that would destroy newer work:
 * one of its own lines is since edited or gone. A moved scene goes back with whatever was written in it since.
 */
export function* planUndo(doc: Y.Doc, record: UndoRecord): Steps<Change[] | undefined> {
  const index = indexOf(doc)
  const lines = yield* mapInSteps(record.lines, ({ id, hash }) => {
    const block = blockById(index, id)
    return block && lineOf(block).hash === hash ? block : undefined
  })
  if (lines.includes(undefined)) return undefined
  yield
  const production = productionOf(doc)
  // Once its revision is issued, or other changes share its marks, undoing a batch is a change like any other.
  const reverts = {
    marks: record.marked?.set === production?.activeRevision && record.marked?.marks === (yield* marksOf(lines)),
    locks: record.epoch === production?.epoch,
  }
  const restored = (block: Block) =>
    reverts.locks
      ? block
      : withAttrs(block, { number: blockById(index, block.id)?.attrs?.number, pageLocks: undefined })
  const neighbours = (record.neighbours ?? [])
    .filter(({ block, left }) => stateAt(index.blocks, index.positionOf(block.id)) === left)
    .map(({ block }) => block)
  yield
  const changes: Change[] = [...record.earlier, ...neighbours].map((block) => ({
    type: 'update',
    block: restored(block),
  }))
  const taken = new Set(record.inserted)
  changes.push({ type: 'remove', ids: record.inserted, reverts })
  for (const hole of record.holes) {
    const at = findHole(doc, hole, taken)
    for (const group of hole.contents) {
      if ('removed' in group) {
        // A restored version may have brought some of them back already.
        const blocks = group.removed.filter(({ id }) => taken.has(id) || index.positionOf(id) < 0)
        changes.push({ type: 'insert', at, blocks: blocks.map(restored) })
        continue
      }
      const start = index.positionOf(group.moved[0]!)
      if (start < 0 || !opensScene(index.blocks[start]!)) return undefined
      const ids = scenesHolding(index, start, group.moved).filter((id) => !taken.has(id))
      for (const id of ids) taken.add(id)
      changes.push({ type: 'move', at, ids })
    }
  }
  return changes
}

/** The scene at `start`, and those right after it that hold more of `ids`. */
function scenesHolding({ blocks }: BlockIndex, start: number, ids: readonly string[]): string[] {
  const own = new Set(ids)
  let end = start
  for (let scene; (scene = sceneAt(blocks, end)); end = scene.end)
    if (!blocks.slice(end, scene.end).some((block) => own.has(block.id))) break
  return blocks.slice(start, end).map((block) => block.id)
}

function findHole(doc: Y.Doc, hole: Hole, leaving: ReadonlySet<string>): Gap {
  const index = indexOf(doc)
  const stands = (id: string | null) => id !== null && !leaving.has(id) && index.positionOf(id) >= 0
  const { after, before, startsScene } = hole
  // Lines typed since at the end of the scene above belong to that scene, so a heading goes back below them.
  if (startsScene && stands(before)) return { side: 'before', id: before }
  const above = startsScene && stands(after) && sceneAt(index.blocks, index.positionOf(after!))
  if (above) return { side: 'after', id: index.blocks[above.end - 1]!.id }
  if (after === null || stands(after)) return { side: 'after', id: after }
  if (stands(before)) return { side: 'before', id: before }
  const grave = Y.createAbsolutePositionFromRelativePosition(
    Y.createRelativePositionFromJSON({ item: hole.grave }),
    doc,
  )
  return { side: 'before', id: index.blocks[grave?.index ?? Infinity]?.id ?? null }
}
