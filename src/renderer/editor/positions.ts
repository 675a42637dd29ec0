import { cachedBy } from '@core/document/cached-by'
import type { Node } from 'prosemirror-model'

/** A block's node and the position before it. Its text starts at `pos + 1`. */
export interface PlacedBlock {
  node: Node
  pos: number
}

/** A spot in the text. `offset` counts UTF-16 units of the stored text, notes and boneyard included. */
export interface BlockPoint {
  blockId: string
  offset: number
}

export function endOf({ node, pos }: PlacedBlock): number {
  return pos + node.nodeSize
}

export function blocksOfChunk(chunk: Node, chunkPos: number): PlacedBlock[] {
  const placed: PlacedBlock[] = []
  chunk.forEach((node, offset) => placed.push({ node, pos: chunkPos + 1 + offset }))
  return placed
}

// Typing replaces one chunk, so a table for each chunk stays good where one for the document would not.
const namesIn = cachedBy(
  (chunk: Node) => new Set<unknown>(chunk.children.flatMap(({ attrs }) => [attrs.id, attrs.key])),
)

/** One key looks for the same block several times, in a chunk that is new each time and so has no table. */
let likelyChunk = 0

/** Finds a block by its id, or by its key. */
export function findBlock(doc: Node, idOrKey: string | number): PlacedBlock | undefined {
  const chunks = doc.children
  const isIt = ({ attrs }: Node) => attrs.id === idOrKey || attrs.key === idOrKey
  if (!chunks[likelyChunk]?.children.some(isIt)) likelyChunk = chunks.findIndex((chunk) => namesIn(chunk).has(idOrKey))
  let pos = 1
  for (let index = 0; index < likelyChunk; index++) pos += chunks[index]!.nodeSize
  for (const node of chunks[likelyChunk]?.children ?? []) {
    if (isIt(node)) return { node, pos }
    pos += node.nodeSize
  }
  return undefined
}

/** The blocks from the one at `pos` on, to the document's end or, with a `direction` of -1, back to its start. */
export function* blocksFrom(doc: Node, pos: number, direction: 1 | -1 = 1): Generator<PlacedBlock, undefined> {
  const $pos = doc.resolve(pos)
  let index = Math.min($pos.index(0), doc.childCount - 1)
  let chunkPos = $pos.posAtIndex(index, 0)
  for (let chunk = doc.maybeChild(index); chunk; chunk = doc.maybeChild((index += direction))) {
    // Most callers want a few blocks, so none is listed ahead.
    let edge = direction > 0 ? chunkPos + 1 : chunkPos + chunk.nodeSize - 1
    for (let at = direction > 0 ? 0 : chunk.childCount - 1; at >= 0 && at < chunk.childCount; at += direction) {
      const node = chunk.child(at)
      const start = direction > 0 ? edge : edge - node.nodeSize
      edge += direction * node.nodeSize
      if (direction > 0 ? edge > pos : start <= pos) yield { node, pos: start }
    }
    chunkPos += direction > 0 ? chunk.nodeSize : -(doc.maybeChild(index - 1)?.nodeSize ?? 0)
  }
}

/** The block that holds `pos`, or the nearest one. */
export function blockAt(doc: Node, pos: number): PlacedBlock {
  const $pos = doc.resolve(pos)
  if ($pos.parent.isTextblock) return { node: $pos.parent, pos: $pos.before() }
  return (blocksFrom(doc, pos).next().value ?? blocksFrom(doc, pos, -1).next().value)!
}

export function neighbourOf(doc: Node, block: PlacedBlock, direction: 1 | -1): PlacedBlock | undefined {
  const [, neighbour] = blocksFrom(doc, block.pos, direction)
  return neighbour
}

export function blocksBetween(doc: Node, from: number, to: number): PlacedBlock[] {
  const placed = [blockAt(doc, from)]
  if (endOf(placed[0]!) >= to) return placed
  for (const block of blocksFrom(doc, endOf(placed[0]!))) {
    if (block.pos >= to) break
    placed.push(block)
  }
  return placed
}

export function positionIn({ node, pos }: PlacedBlock, offset: number): number {
  return pos + 1 + Math.max(0, Math.min(offset, node.content.size))
}

export function pointAt(doc: Node, pos: number): BlockPoint {
  const block = blockAt(doc, pos)
  return { blockId: block.node.attrs.id as string, offset: positionIn(block, pos - block.pos - 1) - block.pos - 1 }
}
