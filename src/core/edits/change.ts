import type { Block } from '../document/block'
import type { BlockIndex } from '../document/block-index'
import { blockHash } from '../document/hash'
import type { Reverting } from '../production/obey'

/** A place between blocks. After `null` is the document's start, and before `null` its end. */
export interface Gap {
  side: 'after' | 'before'
  id: string | null
}

/** One step of an edit, as plain data. Blocks go by id, so it holds while the document changes elsewhere. */
export type Change = Step & {
  /** On the changes of an undo. */
  reverts?: Reverting
}

type Step =
  /** Makes the block with this id equal to `block`. */
  | { type: 'update'; block: Block }
  | { type: 'insert'; at: Gap; blocks: Block[] }
  | { type: 'remove'; ids: string[] }
  | { type: 'move'; at: Gap; ids: string[] }

/** A block as it was seen. */
export interface Line {
  id: string
  hash: string
}

export function lineOf(block: Block): Line {
  return { id: block.id, hash: blockHash(block) }
}

export function blockById(index: BlockIndex, id: string): Block | undefined {
  return index.blocks[index.positionOf(id)]
}

export function isIntact(index: BlockIndex, line: Line): boolean {
  const block = blockById(index, line.id)
  return block !== undefined && blockHash(block) === line.hash
}

export function sameBlock(a: Block, b: Block): boolean {
  return a.kind === b.kind && JSON.stringify([a.runs, a.attrs]) === JSON.stringify([b.runs, b.attrs])
}

/** How many blocks stand before a gap. */
export function gapPosition(index: BlockIndex, { side, id }: Gap): number {
  if (id === null) return side === 'after' ? 0 : index.blocks.length
  return index.positionOf(id) + (side === 'after' ? 1 : 0)
}
