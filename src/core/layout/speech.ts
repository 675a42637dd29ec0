import type { BlockContent } from '../document/block'
import { isPrinted } from './metrics'

type Blocks = readonly BlockContent[]

/** Whether a block belongs to the cue above it. */
export function isSpoken(block: BlockContent | undefined): boolean {
  return block?.kind === 'dialogue' || block?.kind === 'parenthetical' || block?.kind === 'lyrics'
}

/** Notes, sections and synopses come between the parts of a speech without ending it. */
function staysInSpeech(block: BlockContent): boolean {
  return isPrinted(block) ? isSpoken(block) : block.kind !== 'page_break'
}

/** The index after the last block of the speech that the block at `index` opens or is part of. */
export function speechEnd(blocks: Blocks, index: number): number {
  let end = index + 1
  while (end < blocks.length && staysInSpeech(blocks[end]!)) end++
  return end
}

/** The nearest block before `index` that is no part of a speech's body: its cue, if it has one. -1 at the start. */
export function speechStart(blocks: Blocks, index: number): number {
  let start = index - 1
  while (start >= 0 && staysInSpeech(blocks[start]!)) start--
  return start
}

/** The cue under which the block at `index` is spoken, if it is. */
export function cueOf(blocks: Blocks, index: number): number | undefined {
  if (!isSpoken(blocks[index])) return undefined
  const start = speechStart(blocks, index)
  return blocks[start]?.kind === 'character' ? start : undefined
}

/** If the cue at `index` opens dual dialogue: where its second speech starts, and the index after that. */
export function dualPairAt(blocks: Blocks, index: number): { second: number; end: number } | undefined {
  const cue = blocks[index]
  if (cue?.kind !== 'character' || cue.attrs?.dual) return undefined
  const second = speechEnd(blocks, index)
  const other = blocks[second]
  return other?.kind === 'character' && other.attrs?.dual ? { second, end: speechEnd(blocks, second) } : undefined
}
