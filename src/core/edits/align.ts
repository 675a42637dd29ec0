import type { Block, BlockContent } from '../document/block'
import { hashContent } from '../document/hash'
import { storedText } from '../document/runs'
import { commonKeys } from './common-keys'

/** A block to be written. With an id it is that block; without one it is matched by its words. */
export type Draft = BlockContent & { id?: string }

const LOOK_AHEAD = 12
const LEAST_LIKENESS = 0.4

/** For each draft, the position of the old block that it continues, or -1. Positions only rise. */
export function alignBlocks(old: readonly Block[], drafts: readonly Draft[]): number[] {
  const named = new Set(drafts.map((draft) => draft.id))
  const partners = drafts.map(() => -1)
  const anchors = commonKeys(
    old.map((block) => (named.has(block.id) ? block.id : hashContent(block))),
    drafts.map((draft) => draft.id ?? hashContent(draft)),
  )
  let [from, first] = [0, 0]
  for (const [to, last] of [...anchors, [old.length, drafts.length] as const]) {
    const oneForOne = to - from === last - first
    for (let at = first; at < last; at++) {
      const draft = drafts[at]!
      if (draft.id !== undefined) continue
      const fits = (block: Block) => block.kind === draft.kind && !named.has(block.id)
      const candidates = old.slice(from, Math.min(to, from + LOOK_AHEAD))
      let found = candidates.findIndex((block) => fits(block) && likeness(block, draft) >= LEAST_LIKENESS)
      if (found < 0 && oneForOne && to - from === last - at && fits(candidates[0]!)) found = 0
      if (found < 0) continue
      partners[at] = from + found
      from += found + 1
    }
    if (last < drafts.length) partners[last] = to
    ;[from, first] = [to + 1, last + 1]
  }
  return partners
}

/** The share of letter pairs that two blocks have in common. It needs no words, so it suits any language. */
function likeness(a: BlockContent, b: BlockContent): number {
  const [left, right] = [letterPairs(a), letterPairs(b)]
  let common = 0
  for (const pair of left) if (right.has(pair)) common++
  return (2 * common) / (left.size + right.size)
}

function letterPairs(block: BlockContent): Set<string> {
  const text = ` ${storedText(block).toLowerCase()} `
  return new Set(Array.from({ length: text.length - 1 }, (_, at) => text.slice(at, at + 2)))
}
