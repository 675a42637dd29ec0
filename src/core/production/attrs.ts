import type { BlockAttrs, BlockContent } from '../document/block'

/** A block with some attributes changed, or removed where they are `undefined`. The same object if nothing differs. */
export function withAttrs<B extends BlockContent>(block: B, changes: BlockAttrs): B {
  const names = Object.keys(changes) as (keyof BlockAttrs)[]
  if (names.every((name) => JSON.stringify(changes[name]) === JSON.stringify(block.attrs?.[name]))) return block
  const { attrs, ...rest } = block
  const kept = Object.entries({ ...attrs, ...changes }).filter(([, value]) => value !== undefined)
  return (kept.length > 0 ? { ...rest, attrs: Object.fromEntries(kept) } : rest) as B
}
