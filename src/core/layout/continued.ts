import type { BlockContent } from '../document/block'
import type { ScriptSettings } from '../document/manuscript'
import { printedText } from '../document/runs'
import { speakerOf } from '../document/scenes'
import { isPrinted } from './metrics'

const CONTINUED = "(CONT'D)"
export const MORE = '(MORE)'

const SAYS_CONTINUED = /[(（][^)）]*(?:cont['’]?d|cont\.|continued|continuing|suite|sigue|계속|续)[^)）]*[)）]/i
const SCENE_EDGES = new Set(['scene_heading', 'act_start', 'act_end'])

/** What follows a cue whose speech goes on: nothing where the writer typed it already. */
export function continuedSuffix(cue: string): string {
  if (SAYS_CONTINUED.test(cue)) return ''
  return cue.endsWith(' ') ? CONTINUED : ` ${CONTINUED}`
}

/**
 * The text to draw after the block at `index`: " (CONT'D)" on a cue whose speaker also spoke last in this scene, else "".
 * It looks back no further than the cue before, so an edit changes it only for the edited cue and the next one.
 */
export function automaticContinued(
  blocks: readonly BlockContent[],
  index: number,
  settings: ScriptSettings | undefined,
): string {
  const cue = blocks[index]
  if (cue?.kind !== 'character' || cue.attrs?.dual || settings?.autoContinued === false) return ''
  for (let before = index - 1; before >= 0; before--) {
    const block = blocks[before]!
    if (!isPrinted(block)) continue
    if (SCENE_EDGES.has(block.kind)) break
    if (block.kind !== 'character') continue
    // After two people spoke at once, neither of them is continuing.
    if (block.attrs?.dual || speakerOf(cue) === '' || speakerOf(cue) !== speakerOf(block)) break
    return continuedSuffix(printedText(cue))
  }
  return ''
}

/** The first cue from `index` on in the same scene: the one whose (CONT'D) an edit before `index` can change. */
export function nextCue(blocks: readonly BlockContent[], index: number): number | undefined {
  for (; index < blocks.length; index++) {
    const block = blocks[index]!
    if (block.kind === 'character' && isPrinted(block)) return index
    if (SCENE_EDGES.has(block.kind) && isPrinted(block)) break
  }
  return undefined
}
