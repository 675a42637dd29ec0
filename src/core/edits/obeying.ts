import type { Block } from '../document/block'
import type { BlockIndex } from '../document/block-index'
import { groupBy } from '../document/group-by'
import type { Production } from '../document/manuscript'
import type { Steps } from '../document/steps'
import { isPrinted } from '../layout/metrics'
import { obeyProduction, type Manner } from '../production/obey'
import { gapPosition, sameBlock, type Change, type Gap } from './change'

const PIECE_LENGTH = 200

/** The script as some changes would leave it if it had no rules. */
function blocksAfter(index: BlockIndex, changes: readonly Change[]): Block[] {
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
  for (let place = 0; place <= index.blocks.length; place++) {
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
  const after = blocksAfter(index, wanted)
  const reverts = wanted.find((change) => change.reverts)?.reverts
  const carried = new Set(wanted.flatMap((change) => (change.type === 'move' ? change.ids : [])))
  const inserted = wanted.flatMap((change) => (change.type === 'insert' ? change.blocks.map(({ id }) => id) : []))
  const moved = new Set([...carried, ...inserted.filter((id) => index.positionOf(id) >= 0)])

  // The lock of a page that an undo brings back may have passed anywhere.
  const [head, tail] = reverts?.locks ? [0, 0] : sharedEnds(before, after, moved)
  const [old, fresh] = [before, after].map((blocks) => blocks.slice(head, blocks.length - tail))
  yield
  const result =
    moved.size === 0 && isRewording(old!, fresh!)
      ? yield* obeyInPieces(old!, fresh!, production, { reverts })
      : obeyProduction(old!, fresh!, production, { moved, reverts })
  yield

  const known = new Map(old!.map((block) => [block.id, block]))
  const changes: Change[] = []
  let at: Gap = { side: 'after', id: before[head - 1]?.id ?? null }
  for (const block of result) {
    const was = moved.has(block.id) && !carried.has(block.id) ? undefined : known.get(block.id)
    if (was) known.delete(block.id)
    if (was && was !== block && !sameBlock(was, block)) changes.push({ type: 'update', block })
    if (!was) changes.push({ type: 'insert', at, blocks: [block] })
    else if (carried.has(block.id)) changes.push({ type: 'move', at, ids: [block.id] })
    else at = { side: 'after', id: block.id }
    if (was !== block) yield
  }
  if (known.size > 0) changes.push({ type: 'remove', ids: [...known.keys()] })
  return { changes, blocks: [...before.slice(0, head), ...result, ...before.slice(before.length - tail)] }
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

/** How many blocks at each end can be left out: all that are alike, but for one printed block beside the change. */
function sharedEnds(before: readonly Block[], after: readonly Block[], moved: ReadonlySet<string>): [number, number] {
  const shortest = Math.min(before.length, after.length)
  const isShared = (at: number) => before.at(at) === after.at(at) && !moved.has(before.at(at)!.id)
  let [head, tail] = [0, 0]
  while (head < shortest && isShared(head)) head++
  while (head + tail < shortest && isShared(-1 - tail)) tail++
  while (head > 0 && !isPrinted(before[--head]!));
  while (tail > 0 && !isPrinted(before.at(-tail--)!));
  return [head, tail]
}
