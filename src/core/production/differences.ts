import type { Block } from '../document/block'
import { commonKeys } from '../edits/common-keys'
import { wordSplices } from '../edits/word-diff'
import type { Stretch } from './stretch'

/** The old text from `from` up to `to` became the new text from `start` up to `end`. */
export interface Difference {
  from: number
  to: number
  start: number
  end: number
}

/** Where the caret stands after an edit: a block's id and an offset in its printed text. */
export interface Caret {
  id: string
  offset: number
}

/** The places, before and after, of a block that stayed where it was. */
export type Pair = readonly [number, number]

export function stayingPairs(before: readonly Block[], after: readonly Block[], moved?: ReadonlySet<string>): Pair[] {
  return commonKeys(
    before.map(({ id }) => id),
    after.map(({ id }) => (moved?.has(id) ? '' : id)),
  )
}

/** What changed between two stretches, in order. Where text repeats, only the caret tells which copy came or went. */
export function differences(old: Stretch, fresh: Stretch, pairs: readonly Pair[], caret?: Caret): Difference[] {
  const found: Difference[] = []
  const add = (one: Difference) => (one.from < one.to || one.start < one.end) && found.push(one)
  const whole = ([a, b]: Pair, [nextA, nextB]: Pair): Difference => ({
    from: old.starts[a]!,
    to: old.starts[nextA]!,
    start: fresh.starts[b]!,
    end: fresh.starts[nextB]!,
  })
  const isSame = ([a, b]: Pair) => old.slice(a, a + 1) === fresh.slice(b, b + 1)
  const caretIndex = caret ? fresh.blocks.findIndex(({ id }) => id === caret.id) : -1
  const ends: Pair = [old.blocks.length, fresh.blocks.length]
  // The changed blocks around the caret are compared as one text, which follows words through a split or a join.
  const first = pairs.findLast((pair) => pair[1] <= caretIndex && isSame(pair))?.[1] ?? -1
  const last = pairs.find((pair) => pair[1] >= caretIndex && isSame(pair))?.[1] ?? ends[1]
  const inside = pairs.filter(([, b]) => first < b && b < last)
  const isOneEdit = caretIndex >= 0 && first < caretIndex && inside.length <= 1

  let next: Pair = [0, 0]
  for (const pair of [...pairs.filter((one) => !isOneEdit || one !== inside[0]), ends]) {
    const gap = whole(next, pair)
    const isTyped = isOneEdit && inside.length === 1 && pair[1] === last
    add(isTyped ? narrowed(old, fresh, gap, fresh.starts[caretIndex]! + caret!.offset) : gap)
    next = [pair[0] + 1, pair[1] + 1]
    if (pair === ends || isSame(pair)) continue
    const block = whole(pair, next)
    const [was, is] = [old.text.slice(block.from, block.to), fresh.text.slice(block.start, block.end)]
    if (!was || !is) add(block)
    else if (was.endsWith(is)) add({ ...block, to: block.to - is.length, end: block.start })
    else {
      let shift = block.start
      for (const { from, to, text } of wordSplices(was.slice(0, -1), is.slice(0, -1))) {
        add({ from: block.from + from, to: block.from + to, start: shift + from, end: shift + from + text.length })
        shift += text.length - (to - from)
      }
    }
  }
  return found
}

/** Leaves out what both texts start and end with, given that the change ends at the caret. */
function narrowed(old: Stretch, fresh: Stretch, { from, to, start, end }: Difference, caret: number): Difference {
  const trimEnd = (limit: number) => {
    while (to > from && end > Math.max(start, limit) && old.text[to - 1] === fresh.text[end - 1])
      [to, end] = [to - 1, end - 1]
  }
  trimEnd(caret)
  while (from < to && start < end && old.text[from] === fresh.text[start]) [from, start] = [from + 1, start + 1]
  trimEnd(start)
  return { from, to, start, end }
}

/**
 * Where an old position lies in the new text. One inside text that went passes to the end of what replaced it.
 * `leads` says whether new text at that very position comes before it.
 */
export function mapPosition(
  all: readonly Difference[],
  position: number,
  leads: (difference: Difference) => boolean = () => false,
): number {
  let shift = 0
  for (const one of all) {
    if (position < one.from) break
    if (position === one.from && !leads(one)) return one.start
    if (position < one.to) return one.end
    shift = one.end - one.to
  }
  return position + shift
}
