import type { BlockContent } from '../document/block'
import { parseFountainBlocks } from '../fountain/parse'

interface Surroundings {
  previous?: BlockContent
  /** The first of the blocks that the fragment replaces. */
  replaced?: BlockContent
  next?: BlockContent
}

const isSpeech = (block?: BlockContent) => block?.kind === 'dialogue' || block?.kind === 'parenthetical'

/** Reads Fountain as it would read in its place: dialogue after a cue, and a cue before dialogue. */
export function parseFragment(fountain: string, { previous, replaced, next }: Surroundings): BlockContent[] {
  const text = fountain.replace(/^\s*\n/, '').trimEnd()
  const first = parseFountainBlocks(text)[0]
  const forced = /^\s*[!@]/.test(text)
  const awaitsWords = previous?.kind === 'character' || previous?.kind === 'parenthetical'
  const mayGoOn = isSpeech(previous) && (isSpeech(replaced) || /^\s*[(（]/.test(text))
  const continues =
    !forced &&
    (first?.kind === 'action' ? awaitsWords || mayGoOn : first?.kind === 'character' && previous?.kind === 'character')
  const read = (source: string) =>
    continues ? parseFountainBlocks(`@CUE\n${source}`).slice(1) : parseFountainBlocks(source)

  const blocks = read(text)
  if (!isSpeech(next) || blocks.at(-1)?.kind !== 'action') return blocks
  const spoken = read(`${text}\nwords`)
  return spoken.at(-2)?.kind === 'character' && spoken.length === blocks.length + 1 ? spoken.slice(0, -1) : blocks
}
