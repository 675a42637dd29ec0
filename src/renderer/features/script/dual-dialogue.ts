import type { BlockContent } from '@core/document/block'
import type { DualSide } from '@core/layout/metrics'
import { dualPairAt, speechEnd, speechStart } from '@core/layout/speech'
import { command } from '../../editor/commands'
import { findBlock } from '../../editor/positions'
import { surroundings } from './surroundings'

/** The cue of the speech that holds the block at `index`, or -1. */
function cueAt(blocks: readonly BlockContent[], index: number): number {
  const cue = speechStart(blocks, index + 1)
  return blocks[cue]?.kind === 'character' ? cue : -1
}

/** The column of the block at `index`, if it is part of dual dialogue. */
export function dualSide(blocks: readonly BlockContent[], index: number): DualSide | undefined {
  const cue = cueAt(blocks, index)
  if (cue < 0) return undefined
  if (dualPairAt(blocks, cue)) return 'left'
  return dualPairAt(blocks, cueAt(blocks, cue - 1))?.second === cue ? 'right' : undefined
}

/** Parts the caret's pair, or pairs its speech with the one before it, else with the one after. */
export const toggleDual = command((tr) => {
  const { blocks, index } = surroundings(tr.doc, tr.selection.head, 4)
  const setDual = (at: number, dual: true | null) =>
    tr.setNodeAttribute(findBlock(tr.doc, blocks[at]!.id)!.pos, 'dual', dual)
  const cue = cueAt(blocks, index)
  if (cue < 0) return false
  const next = speechEnd(blocks, cue)
  const side = dualSide(blocks, cue)
  if (side) return setDual(side === 'left' ? next : cue, null)
  const isFree = (other: number) => blocks[other]?.kind === 'character' && !dualSide(blocks, other)
  const [first, second] = isFree(cueAt(blocks, cue - 1)) ? [cueAt(blocks, cue - 1), cue] : [cue, next]
  if (!isFree(second)) return false
  setDual(first, null)
  return setDual(second, true)
})
