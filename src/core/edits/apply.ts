import type * as Y from 'yjs'
import { PROSE_KINDS, type Block } from '../document/block'
import { indexOf, type BlockIndex } from '../document/block-index'
import { finish, type Steps } from '../document/steps'
import { insertBlock, writeInSteps } from '../document/stored-blocks'
import { productionOf } from '../document/stored-meta'
import { numberOf } from '../production/locked-scenes'
import { hasRules } from '../production/obey'
import { blockById, gapPosition, type Change } from './change'
import { obeyingChanges } from './obeying'
import { recordUndo, type UndoRecord } from './undo'
import { writeBlock } from './write-block'

/**
 * The one place where anything but typing writes, moves or removes blocks. All changes refer to the document as it
 * stands, so nothing else may have changed its blocks earlier in the same transaction. In a script in production they
 * obey its locks and are marked. Returns what undoes them.
 */
export function applyChanges(doc: Y.Doc, wanted: readonly Change[]): UndoRecord {
  return finish(applyInSteps(doc, wanted))
}

/** Nothing else may change the document between its steps. A small change is one transaction. */
export function* applyInSteps(doc: Y.Doc, wanted: readonly Change[]): Steps<UndoRecord> {
  const index = indexOf(doc)
  const { blocks, elements } = index
  const production = productionOf(doc)
  const obeying = hasRules(production) ? yield* obeyingChanges(index, wanted, production) : undefined
  const changes = keepOneBlock(index, obeying?.changes ?? wanted)
  const undo = yield* recordUndo(index, changes, production, obeying?.blocks)
  const position = (id: string) => {
    const found = index.positionOf(id)
    if (found < 0) throw new Error('A change names a block that the document does not hold')
    return found
  }

  // Yjs cannot roll back, so everything is looked up before anything is written.
  const updates: [number, Block][] = []
  const removals: number[] = []
  const arrivals: { place: number; rank: number; blocks: Block[] }[] = []
  for (const change of changes) {
    if (change.type === 'update') updates.push([position(change.block.id), change.block])
    if ('ids' in change) for (const id of change.ids) removals.push(position(id))
    if ('at' in change) {
      if (change.at.id !== null) position(change.at.id)
      arrivals.push({
        place: gapPosition(index, change.at),
        rank: change.at.side === 'after' ? 0 : 1,
        blocks: change.type === 'insert' ? change.blocks : change.ids.map((id) => blocks[position(id)]!),
      })
    }
  }
  const updated = new Map(updates.map(([, block]) => [block.id, block]))

  // Co-writers see each transaction, and would repair a repeated id. So its old holder goes with it.
  const holders = new Map(removals.map((at) => [blocks[at]!.id, at]))
  // The list's own `delete` would walk from its start for each block.
  const remove = (at: number, transaction: Y.Transaction) => elements[at]!._item!.delete(transaction)
  const lastIn = new Map<number, Y.XmlElement>()
  const insert = (place: number, block: Block, transaction: Y.Transaction) => {
    lastIn.set(place, insertBlock(doc, lastIn.get(place) ?? elements[place - 1], block))
    if (holders.has(block.id)) remove(holders.get(block.id)!, transaction)
  }
  const update = (at: number, block: Block) => writeBlock(elements[at]!, blocks[at]!, block)
  const keepsNumber = ([at, block]: [number, Block]) => numberOf(block) === numberOf(blocks[at]!)
  const rewordings = updates.filter(keepsNumber).map((one) => update.bind(null, ...one))
  const renumberings = updates.filter((one) => !keepsNumber(one)).map((one) => update.bind(null, ...one))
  const others: ((transaction: Y.Transaction) => void)[] = [
    ...renumberings,
    ...arrivals
      .toSorted((a, b) => a.rank - b.rank)
      .flatMap(({ place, blocks: arriving }) =>
        arriving.map((block) => insert.bind(null, place, updated.get(block.id) ?? block)),
      ),
    ...removals.map((at) => remove.bind(null, at)),
  ]
  // They would also repair a locked number that is on two scenes or on none, so one changes hands in one transaction.
  const passesNumber =
    production?.scenesLocked && (renumberings.length > 0 || removals.some((at) => numberOf(blocks[at]!)))
  const together = (transaction: Y.Transaction) => others.forEach((write) => write(transaction))
  yield
  yield* writeInSteps(doc, [...rewordings, ...(passesNumber ? [together] : others)])
  return undo
}

/** An editor needs a line to type in: where every block would go, the first is emptied instead. */
function keepOneBlock(index: BlockIndex, changes: readonly Change[]): readonly Change[] {
  const ids = changes.flatMap((change) => (change.type === 'remove' ? change.ids : []))
  const inserts = changes.some((change) => change.type === 'insert' && change.blocks.length > 0)
  if (inserts || ids.length === 0 || ids.length < index.blocks.length) return changes
  const { id, kind } = blockById(index, ids[0]!)!
  const prose = (PROSE_KINDS as readonly string[]).includes(kind)
  return [
    { type: 'update', block: { id, kind: prose ? 'paragraph' : 'scene_heading', runs: [] } },
    { type: 'remove', ids: ids.slice(1) },
  ]
}
