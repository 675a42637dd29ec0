import type { Node } from 'prosemirror-model'
import { sharedEnds } from '@core/document/shared-ends'
import { blocksOfChunk, type PlacedBlock } from './positions'

/** A stretch of blocks that differs between two documents, each side with its own document's positions. */
export interface ChangedStretch {
  before: PlacedBlock[]
  after: PlacedBlock[]
  /** The unchanged block in front of the stretch. */
  previous: Node | undefined
}

/** Compares nodes by identity, so its cost follows the chunks that changed and not the text. */
export function changedBlocks(before: Node, after: Node): ChangedStretch[] {
  if (before === after) return []
  const [old, fresh] = [before.children, after.children]
  let [oldEnd, freshEnd] = [old.length, fresh.length]
  while (oldEnd > 0 && freshEnd > 0 && old[oldEnd - 1] === fresh[freshEnd - 1])
    [oldEnd, freshEnd] = [oldEnd - 1, freshEnd - 1]

  const stretches: ChangedStretch[] = []
  let [oldIndex, freshIndex, oldPos, freshPos] = [0, 0, 0, 0]
  while (oldIndex < oldEnd || freshIndex < freshEnd) {
    if (oldIndex < oldEnd && freshIndex < freshEnd && old[oldIndex] === fresh[freshIndex]) {
      oldPos += old[oldIndex++]!.nodeSize
      freshPos += fresh[freshIndex++]!.nodeSize
      continue
    }
    const stretch: ChangedStretch = { before: [], after: [], previous: fresh[freshIndex - 1]?.lastChild ?? undefined }
    let oldStop = oldEnd
    for (; freshIndex < freshEnd; freshPos += fresh[freshIndex++]!.nodeSize) {
      const shared = old.indexOf(fresh[freshIndex]!, oldIndex)
      if (shared >= 0 && shared < oldEnd) {
        oldStop = shared
        break
      }
      for (const block of blocksOfChunk(fresh[freshIndex]!, freshPos)) stretch.after.push(block)
    }
    for (; oldIndex < oldStop; oldPos += old[oldIndex++]!.nodeSize) {
      for (const block of blocksOfChunk(old[oldIndex]!, oldPos)) stretch.before.push(block)
    }
    for (const part of parted(trimmed(stretch))) stretches.push(part)
  }
  return stretches
}

function trimmed({ before, after, previous }: ChangedStretch): ChangedStretch {
  const [head, tail] = sharedEnds(before, after, (a, b) => a.node === b.node)
  return {
    before: before.slice(head, before.length - tail),
    after: after.slice(head, after.length - tail),
    previous: after[head - 1]?.node ?? previous,
  }
}

/** Where no block came, went or moved, those that are unchanged part the stretch. */
function parted(stretch: ChangedStretch): ChangedStretch[] {
  const { before, after } = stretch
  const isInPlace = ({ node }: PlacedBlock, at: number) => node.attrs.key === after[at]!.node.attrs.key
  if (before.length < 3 || before.length !== after.length || !before.every(isInPlace)) return [stretch]
  const parts: ChangedStretch[] = []
  const differs = (at: number) => before[at]?.node !== after[at]?.node
  for (const [at, block] of after.entries()) {
    if (!differs(at)) continue
    if (!differs(at - 1)) parts.push({ before: [], after: [], previous: after[at - 1]?.node ?? stretch.previous })
    parts.at(-1)!.before.push(before[at]!)
    parts.at(-1)!.after.push(block)
  }
  return parts
}
