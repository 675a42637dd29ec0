import type { Node } from 'prosemirror-model'
import { Plugin, type Transaction } from 'prosemirror-state'
import { kindOf } from './block-nodes'
import { schema } from './schema'

const FORCED_SIZE = 128
const LARGEST_SIZE = 160

/** Dual dialogue can stand side by side only within a chunk, so none starts inside a speech or a pair. */
function mayOpenChunk(node: Node): boolean {
  return kindOf(node) !== 'dialogue' && kindOf(node) !== 'parenthetical' && !node.attrs.dual
}

/** The browser pays on each key for every chunk, and for every block in the chunks near the screen. */
function usualSize(blockCount: number): number {
  return Math.min(64, Math.max(16, Math.sqrt(blockCount) / 3))
}

export function intoChunks(nodes: readonly Node[]): Node[] {
  const size = usualSize(nodes.length)
  const groups: Node[][] = [[]]
  for (const node of nodes) {
    const group = groups.at(-1)!
    if (group.length >= (mayOpenChunk(node) ? size : FORCED_SIZE)) groups.push([node])
    else group.push(node)
  }
  return groups.map((group) => schema.nodes.chunk.create(null, group))
}

function joinBrokenSpeeches(tr: Transaction, isNew: (chunk: Node) => boolean): void {
  const chunks = tr.doc.children
  let pos = tr.doc.content.size
  for (let index = chunks.length - 1; index > 0; index--) {
    const chunk = chunks[index]!
    pos -= chunk.nodeSize
    if (isNew(chunk) && !mayOpenChunk(chunk.firstChild!) && chunks[index - 1]!.childCount < FORCED_SIZE) tr.join(pos)
  }
}

function splitLargeChunks(tr: Transaction): void {
  let end = tr.doc.content.size
  for (const chunk of tr.doc.children.toReversed()) {
    if (chunk.childCount > LARGEST_SIZE) {
      let pos = end - 1
      for (const part of intoChunks(chunk.children).slice(1).toReversed()) tr.split((pos -= part.content.size))
    }
    end -= chunk.nodeSize
  }
}

export function chunking(): Plugin {
  return new Plugin({
    appendTransaction(transactions, before, state) {
      // Regrouping redraws blocks, which would end a composition.
      if (before.doc === state.doc || transactions.some((tr) => tr.getMeta('composition'))) return null
      const { tr } = state
      let index = state.doc.childCount
      joinBrokenSpeeches(tr, (chunk) => chunk !== before.doc.maybeChild(--index))
      splitLargeChunks(tr)
      return tr.docChanged ? tr.setStoredMarks(state.storedMarks) : null
    },
  })
}
