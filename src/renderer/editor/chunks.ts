import type { Node } from 'prosemirror-model'
import { Plugin, type Transaction } from 'prosemirror-state'
import { kindOf } from './block-nodes'
import { schema } from './schema'

const SMALLEST_SIZE = 16
const FORCED_SIZE = 160
const LARGEST_SIZE = 200

/** Dual dialogue can stand side by side only within a chunk, so none starts inside a speech or a pair. */
function mayOpenChunk(node: Node): boolean {
  return kindOf(node) !== 'dialogue' && kindOf(node) !== 'parenthetical' && !node.attrs.dual
}

/** The browser pays on each key for every chunk, and for every block in the chunks near the screen. */
function usualSize(blockCount: number): number {
  return Math.min(128, Math.max(SMALLEST_SIZE, Math.sqrt(blockCount) / 1.5))
}

export function intoChunks(nodes: readonly Node[]): Node[] {
  const size = usualSize(nodes.length)
  const groups: Node[][] = [[]]
  for (const [index, node] of nodes.entries()) {
    const group = groups.at(-1)!
    // The first and the last are always drawn, so they are small.
    const isAtEnd = groups.length === 1 || nodes.length - index <= SMALLEST_SIZE
    if (group.length >= (!mayOpenChunk(node) ? FORCED_SIZE : isAtEnd ? SMALLEST_SIZE : size)) groups.push([node])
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
