import type { Block } from '@core/document/block'
import type { Node } from 'prosemirror-model'
import { blockOf, kindOf } from '../../editor/block-nodes'
import { blocksFrom, type PlacedBlock } from '../../editor/positions'

/** No speech is this long. It bounds the search in a script that has no cues or headings. */
const FARTHEST = 200

/** The blocks of one scene around a block, out to the `cues`th cue on each side: all that its look depends on. */
export function surroundings(
  doc: Node,
  pos: number,
  cues: number,
): { placed: PlacedBlock[]; blocks: Block[]; index: number } {
  const [before, after] = ([-1, 1] as const).map((direction) => {
    const found: PlacedBlock[] = []
    let left = cues
    for (const block of blocksFrom(doc, pos, direction)) {
      if (found.push(block) === 1) continue
      const kind = kindOf(block.node)
      if (kind === 'scene_heading' || (kind === 'character' && --left === 0) || found.length > FARTHEST) break
    }
    return found
  }) as [PlacedBlock[], PlacedBlock[]]
  const placed = [...before.toReversed(), ...after.slice(1)]
  return { placed, blocks: placed.map(({ node }) => blockOf(node)), index: before.length - 1 }
}
