import type { Block } from '../document/block'

/** Where the next scene starts, looking from `from` on, or the number of blocks if none does. */
export function nextHeading(blocks: readonly Block[], from: number): number {
  let position = from
  while (position < blocks.length && blocks[position]!.kind !== 'scene_heading') position++
  return position
}

/** The ids of a scene's blocks, its heading first. */
export function sceneIds(blocks: readonly Block[], heading: number): string[] {
  return blocks.slice(heading, nextHeading(blocks, heading + 1)).map((block) => block.id)
}
