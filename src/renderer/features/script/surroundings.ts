import type { Block } from '@core/document/block'
import type { Node } from 'prosemirror-model'
import { blockOf } from '../../editor/block-nodes'

/** No speech is this long. It bounds the search in a script that has no cues or headings. */
const FARTHEST = 200

/** The blocks of one scene around a block, out to the `cues`th cue on each side: all that its look depends on. */
export function surroundings(doc: Node, pos: number, cues: number): { blocks: Block[]; index: number } {
  // It runs for every speech of a script, so it makes nothing but its list.
  const chunk = doc.childAfter(Math.min(pos, doc.content.size - 1))
  const inner = Math.max(0, Math.min(pos - chunk.offset - 1, chunk.node!.content.size - 1))
  const own = chunk.node!.childAfter(inner)
  const blocks: Block[] = []
  const gather = (direction: 1 | -1) => {
    let [chunkIndex, at, left] = [chunk.index, own.index, cues]
    let nodes = chunk.node!.children
    for (let count = 0; count < FARTHEST; count++) {
      if (!nodes[(at += direction)]) {
        const next = doc.maybeChild((chunkIndex += direction))
        if (!next) return
        nodes = next.children
        at = direction > 0 ? 0 : nodes.length - 1
      }
      const block = blockOf(nodes[at]!)
      blocks.push(block)
      if (block.kind === 'scene_heading' || (block.kind === 'character' && --left === 0)) return
    }
  }
  gather(-1)
  const index = blocks.reverse().push(blockOf(own.node!)) - 1
  gather(1)
  return { blocks, index }
}
