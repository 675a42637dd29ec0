import { BLOCK_ATTRS, type Block, type BlockContent, type BlockKind, type Run } from '@core/document/block'
import { cachedBy } from '@core/document/cached-by'
import { fromStoredMarks, toStoredMarks } from '@core/document/stored-blocks'
import { Fragment, type Node } from 'prosemirror-model'
import { newId } from '../data/new-id'
import { schema } from './schema'

let lastKey = 0

export function newIdentity(): { key: number; id: string } {
  return { key: ++lastKey, id: newId() }
}

export function keyOf(node: Node): number {
  return node.attrs.key as number
}

export function kindOf(node: Node): BlockKind {
  return node.attrs.kind as BlockKind
}

export function runsToFragment(runs: readonly Run[]): Fragment {
  const nodes: Node[] = []
  for (const { text, marks } of runs) {
    if (!text) continue
    const stored = marks && Object.entries(toStoredMarks(marks)).map(([name, attrs]) => schema.mark(name, attrs))
    nodes.push(schema.text(text, stored))
  }
  return Fragment.fromArray(nodes)
}

/** A node for a block that is new to the document. */
export function createBlockNode(content: BlockContent): Node {
  return blockNode(content, newId(), ++lastKey)
}

export function blockNode({ kind, runs, attrs }: BlockContent, id: string, key = ++lastKey): Node {
  return schema.nodes.block.create({ ...attrs, kind, id, key }, runsToFragment(runs))
}

/** A node as plain data. An unchanged node gives the same object, so results can be cached on it. */
export const blockOf = cachedBy((node: Node): Block => {
  const block: Block = { id: node.attrs.id as string, kind: kindOf(node), runs: node.children.map(runOf) }
  const attrs = BLOCK_ATTRS.filter((name) => node.attrs[name] !== null)
  if (attrs.length > 0) block.attrs = Object.fromEntries(attrs.map((name) => [name, node.attrs[name]]))
  return block
})

function runOf({ text = '', marks }: Node): Run {
  if (marks.length === 0) return { text }
  return { text, marks: fromStoredMarks(Object.fromEntries(marks.map((mark) => [mark.type.name, mark.attrs]))) }
}
