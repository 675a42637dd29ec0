import type { Block } from '../document/block'
import type { BlockIndex } from '../document/block-index'
import { groupBy } from '../document/group-by'
import type { Production } from '../document/manuscript'
import type { Steps } from '../document/steps'
import { isPrinted } from '../layout/metrics'
import { obeyProduction, type Manner } from '../production/obey'
import { gapPosition, sameBlock, type Change, type Gap } from './change'

const PIECE_LENGTH = 200

/**
 * The positions, in order, of the blocks that the rules need to see: those that change, and on each side of a change all up
 * to the nearest printed block.
 */
function* reachOf(index: BlockIndex, changes: readonly Change[], locksReturn: boolean): Steps<number[]> {
  const { blocks } = index
  const changed = new Set<number>()
  const labels = new Set<string>()
  for (const change of changes) {
    for (const id of change.type === 'update' ? [change.block.id] : 'ids' in change ? change.ids : [])
      changed.add(index.positionOf(id))
    for (const { attrs } of change.type === 'update' ? [change.block] : 'blocks' in change ? change.blocks : [])
      for (const { label } of attrs?.pageLocks ?? []) labels.add(label)
    yield
  }
  // The lock of a page that an undo brings back may have passed anywhere.
  if (locksReturn && labels.size > 0)
    blocks.forEach(({ attrs }, at) => attrs?.pageLocks?.some(({ label }) => labels.has(label)) && changed.add(at))

  const reach = new Set(changed)
  const widen = (from: number, direction: 1 | -1) => {
    for (let at = from; blocks[at] && !changed.has(at); at += direction)
      if (reach.add(at) && isPrinted(blocks[at]!)) break
  }
  const gaps = changes.flatMap((change) => ('at' in change ? gapPosition(index, change.at) : []))
  for (const at of changed) gaps.push(at, at + 1)
  for (const gap of gaps) {
    widen(gap - 1, -1)
    widen(gap, 1)
    yield
  }
  return [...Int32Array.from(reach).sort()]
}

/** The blocks at `reach` as some changes would leave them if the script had no rules. */
function blocksAfter(index: BlockIndex, changes: readonly Change[], reach: readonly number[]): Block[] {
  const updated = new Map(
    changes.flatMap((change) => (change.type === 'update' ? [[change.block.id, change.block]] : [])),
  )
  const current = (block: Block) => updated.get(block.id) ?? block
  const leaving = new Set(changes.flatMap((change) => ('ids' in change ? change.ids : [])))
  const placing = changes.filter((change) => 'at' in change)
  const arrivals = groupBy(
    placing.toSorted((a, b) => a.at.side.localeCompare(b.at.side)),
    ({ at }) => gapPosition(index, at),
  )
  const blocks: Block[] = []
  for (const place of [...reach, index.blocks.length]) {
    for (const change of arrivals.get(place) ?? []) {
      const arriving = 'ids' in change ? change.ids.map((id) => index.blocks[index.positionOf(id)]!) : change.blocks
      for (const block of arriving) blocks.push(current(block))
    }
    const block = index.blocks[place]
    if (block && !leaving.has(block.id)) blocks.push(current(block))
  }
  return blocks
}

/** What some changes come to in a script in production, and the script that they leave. */
export function* obeyingChanges(
  index: BlockIndex,
  wanted: readonly Change[],
  production: Production,
): Steps<{ changes: Change[]; blocks: Block[] }> {
  const before = index.blocks
  const reverts = wanted.find((change) => change.reverts)?.reverts
  const carried = new Set(wanted.flatMap((change) => (change.type === 'move' ? change.ids : [])))
  const inserted = wanted.flatMap((change) => (change.type === 'insert' ? change.blocks.map(({ id }) => id) : []))
  const moved = new Set([...carried, ...inserted.filter((id) => index.positionOf(id) >= 0)])
  const reach = yield* reachOf(index, wanted, Boolean(reverts?.locks))
  yield
  const [old, fresh] = [reach.map((at) => before[at]!), blocksAfter(index, wanted, reach)]
  yield
  const result =
    moved.size === 0 && isRewording(old, fresh)
      ? yield* obeyInPieces(old, fresh, production, { reverts })
      : obeyProduction(old, fresh, production, { moved, reverts })
  yield

  const known = new Map(old.map((block, at) => [block.id, at]))
  const changes: Change[] = []
  const blocks = before.slice(0, reach[0])
  let at: Gap = { side: 'after', id: blocks.at(-1)?.id ?? null }
  for (const block of result) {
    const nth = moved.has(block.id) && !carried.has(block.id) ? undefined : known.get(block.id)
    const was = nth === undefined ? undefined : old[nth]
    blocks.push(block)
    if (was) known.delete(block.id)
    if (was && was !== block && !sameBlock(was, block)) changes.push({ type: 'update', block })
    if (!was) changes.push({ type: 'insert', at, blocks: [block] })
    else if (carried.has(block.id)) changes.push({ type: 'move', at, ids: [block.id] })
    else {
      at = { side: 'after', id: block.id }
      for (let unseen = reach[nth!]! + 1; unseen < (reach[nth! + 1] ?? before.length); unseen++)
        blocks.push(before[unseen]!)
    }
    if (was !== block) yield
  }
  if (known.size > 0) changes.push({ type: 'remove', ids: [...known.keys()] })
  return { changes, blocks }
}

/** Whether every block stays in its place, and with it the start of every locked page. */
function isRewording(before: readonly Block[], after: readonly Block[]): boolean {
  const labels = ({ attrs }: Block) => attrs?.pageLocks?.map(({ label }) => label).join()
  const stays = (block: Block, at: number) => block.id === after[at]!.id && labels(block) === labels(after[at]!)
  return before.length === after.length && before.every(stays)
}

/** The rules reach no further than the nearest printed block that is unchanged, so two pieces can meet in one. */
export function* obeyInPieces(
  before: readonly Block[],
  after: readonly Block[],
  production: Production,
  manner: Manner,
  pieceLength = PIECE_LENGTH,
): Steps<Block[]> {
  const result: Block[] = []
  for (let start = 0, end = 0; end < before.length; start = end) {
    end = start + pieceLength
    while (end < before.length && !(before[end] === after[end] && isPrinted(before[end]!))) end++
    const [old, fresh] = [before.slice(start, end + 1), after.slice(start, end + 1)]
    if (start > 0) old[0] = fresh[0] = result.pop()!
    for (const block of obeyProduction(old, fresh, production, manner)) result.push(block)
    yield
  }
  return result
}
