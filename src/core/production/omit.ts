import type * as Y from 'yjs'
import type { Block } from '../document/block'
import { indexOf } from '../document/block-index'
import { sceneAt } from '../document/scenes'
import { applyChanges } from '../edits/apply'
import { setBlocks } from '../edits/blocks'
import type { Change } from '../edits/change'
import { withAttrs } from './attrs'
import { omittedHeading } from './locked-scenes'

/** What puts OMITTED in place of a scene, given heading first. */
export function omission(scene: readonly Block[]): Change[] {
  return [
    { type: 'update', block: omittedHeading(scene) },
    { type: 'remove', ids: scene.slice(1).map(({ id }) => id) },
  ]
}

/** Omits the scene that holds a block. */
export function omitScene(doc: Y.Doc, blockId: string): void {
  const index = indexOf(doc)
  const scene = sceneAt(index.blocks, index.positionOf(blockId))
  if (scene && !scene.block.attrs?.omitted) applyChanges(doc, omission(index.blocks.slice(scene.start, scene.end)))
}

/** Brings an omitted scene back under its number. */
export function restoreScene(doc: Y.Doc, headingId: string, newId: () => string): void {
  const index = indexOf(doc)
  const from = index.positionOf(headingId)
  const attrs = index.blocks[from]?.attrs
  if (!attrs?.omitted) return
  // A file from another program may not have kept the heading.
  const hasHeading = attrs.omitted[0]?.kind === 'scene_heading'
  const heading = hasHeading ? attrs.omitted[0]! : { kind: 'scene_heading' as const, runs: [] }
  const drafts = [
    { ...withAttrs(heading, { number: attrs.number }), id: headingId },
    ...attrs.omitted.slice(hasHeading ? 1 : 0),
  ]
  setBlocks(doc, drafts, newId, { from, to: from + 1 })
}
