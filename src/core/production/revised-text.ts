import type { Block, Run } from '../document/block'
import { isAside, sliceRuns } from '../document/runs'
import { mapPosition, type Difference, type Pair } from './differences'
import type { CarriedLock } from './page-locks'
import { BLOCK_END, type Stretch } from './stretch'

/** Text that a revision wrote, or that stayed while its look changed or something beside it was cut. */
export interface Marking {
  start: number
  end: number
  mark: 'revision' | 'touched'
}

const printedRuns = (block: Block) => block.runs.filter((run) => !isAside(run))

/** What some differences leave to be marked with `set`. No mark falls on a locked page that they leave as it was. */
export function findMarkings(
  old: Stretch,
  fresh: Stretch,
  pairs: readonly Pair[],
  all: readonly Difference[],
  locks: readonly CarriedLock[],
  set: string,
): Marking[] {
  const markings: Marking[] = []
  const touch = (start: number, end = start + 1) => markings.push({ start, end, mark: 'touched' })
  const touchBefore = (position: number) => {
    const followsWords = fresh.skipEnd(position - 1) === position
    if (position > 0) touch(position - (followsWords ? 2 : 1))
  }

  for (const { from, to, start, end } of all) {
    if (end > start) markings.push({ start, end, mark: 'revision' })
    const next = fresh.skipEnd(end)
    const endsPage = next >= fresh.text.length || locks.some(({ was, is }) => is === next && was >= to)
    const opensPage = locks.some(({ was, is }) => was === from && is !== undefined)
    const isSplit = start > 0 && fresh.text[start - 1] !== BLOCK_END && fresh.text[start] === BLOCK_END && end > start
    if (isSplit) touchBefore(start)
    if (isSplit && next === end) touch(end)
    if (isOwnText(old, from, to, set)) continue

    const crossesPages = locks.some(({ was }) => from < was && was < to)
    const hasWords = /[^\u2029]/.test(fresh.text.slice(start, end))
    const endsScene = start > 0 && old.blockAt(to)?.kind === 'scene_heading' && old.blockAt(to) !== old.blockAt(from)
    const marksBefore = !hasWords && !opensPage && (crossesPages || endsPage || endsScene || next > end)
    if (hasWords) touch(start + fresh.text.slice(start, end).search(/[^\u2029]/))
    else if (marksBefore) touchBefore(start)
    if (!endsPage && (crossesPages || (!hasWords && !marksBefore))) touch(next)
  }

  // Words that a join or a split has put in another element are set anew.
  all.forEach(({ to, end }, at) => {
    const limit = all[at + 1]?.start ?? fresh.text.length
    for (let position = end; position < limit;) {
      const index = fresh.indexAt(position)
      const [block, was] = [fresh.blocks[index]!, old.blockAt(position - end + to)!]
      const start = position
      position = Math.min(limit, fresh.starts[index + 1]!)
      if (block.id !== was.id && lookOf(block) !== lookOf(was)) touch(start, position)
    }
  })

  for (const [a, b] of pairs) {
    const [was, is] = [old.blocks[a]!, fresh.blocks[b]!]
    if (was === is) continue
    if (lookOf(was) !== lookOf(is)) {
      if (!isOwnText(old, old.starts[a]!, old.starts[a + 1]!, set)) touch(fresh.starts[b]!, fresh.starts[b + 1])
    } else if (old.slice(a, a + 1) === fresh.slice(b, b + 1)) {
      for (const [from, to] of restyled(was, is)) touch(fresh.starts[b]! + from, fresh.starts[b]! + to)
    }
  }

  // A page break prints nothing, so the line after it shows that it came or went.
  const breaks = ({ blocks, starts }: Stretch, other: Stretch) =>
    blocks.flatMap(({ id, kind }, index) =>
      kind === 'page_break' && !other.blocks.some((one) => one.id === id && one.kind === kind) ? starts[index]! : [],
    )
  for (const position of [...breaks(fresh, old), ...breaks(old, fresh).map((at) => mapPosition(all, at))])
    touch(position)
  return markings
}

/** Whether the revision itself wrote all of some text, so that taking it away again leaves nothing to tell. */
function isOwnText(old: Stretch, from: number, to: number, set: string): boolean {
  for (let index = old.indexAt(from); from < to && old.starts[index]! < to; index++) {
    const [block, start, end] = [old.blocks[index]!, old.starts[index]!, old.starts[index + 1]!]
    if (start === end) continue
    const runs = sliceRuns(printedRuns(block), from - start, to - start)
    if (runs.some(({ marks }) => marks?.revision !== set || marks.touched === set)) return false
    const isAdded = ({ attrs }: Block) => attrs?.added === set && attrs.revised !== set
    // A join takes away the end of one block, and the block after it.
    if (end <= to && !isAdded(from > start ? (old.blockAt(end) ?? block) : block)) return false
  }
  return true
}

function lookOf({ kind, attrs }: Block): string {
  return JSON.stringify([kind, attrs?.dual, attrs?.format])
}

/** Where the emphasis differs between two blocks with the same words. */
function restyled(was: Block, is: Block): [number, number][] {
  const style = ({ marks }: Run) => [marks?.bold, marks?.italic, marks?.underline, marks?.strike].join()
  const [earlier, ranges] = [printedRuns(was), [] as [number, number][]]
  let offset = 0
  for (const run of printedRuns(is)) {
    for (const part of sliceRuns(earlier, offset, offset + run.text.length)) {
      if (style(part) !== style(run)) ranges.push([offset, offset + part.text.length])
      offset += part.text.length
    }
  }
  return ranges
}
