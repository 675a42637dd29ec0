import { BLOCK_ATTRS, BOOKKEEPING_ATTRS, FLAG_MARKS, type BlockContent } from './block'
import { cachedBy } from './cached-by'

/** 53 bits from two multiplicative lanes. It tells that text changed; it is no defence against a forger. */
export function hashText(text: string): number {
  let low = 0x811c9dc5
  let high = 0x2545f491
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index)
    low = Math.imul(low ^ unit, 0x9e3779b1)
    low ^= low >>> 15
    high = Math.imul(high ^ unit, 0x85ebca77)
    high ^= high >>> 13
  }
  return (Math.imul(high ^ low, 0xc2b2ae3d) >>> 11) * 2 ** 32 + (low >>> 0)
}

export function hashLabel(hash: number): string {
  return hash.toString(36)
}

/** Covers what a writer sees in a block: kind, words, emphasis and attributes, but not who wrote it or when. */
export const hashContent = cachedBy((block: BlockContent): number => {
  let spelled: string = block.kind
  let style: string | undefined
  for (const { text, marks } of block.runs) {
    const next = marks ? FLAG_MARKS.filter((name) => marks[name]).join() : ''
    spelled += next === style ? text : `\u0000${next}\u0000${text}`
    style = next
  }
  for (const name of BLOCK_ATTRS) {
    const value = block.attrs?.[name]
    if (value !== undefined && !BOOKKEEPING_ATTRS.has(name)) spelled += `\u0001${name}${JSON.stringify(value)}`
  }
  return hashText(spelled)
})

/** The `node_hash` of the tools. */
export function blockHash(block: BlockContent): string {
  // In two halves, since only small integers are quick to spell.
  const hash = hashContent(block) % 36 ** 8
  const [high, low] = [Math.floor(hash / 36 ** 4) | 0, hashLabel((hash % 36 ** 4) | 0)]
  return high === 0 ? low : hashLabel(high) + low.padStart(4, '0')
}
