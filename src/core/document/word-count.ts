import type { BlockContent } from './block'
import { cachedBy } from './cached-by'
import { printedText } from './runs'

// A Han or kana character counts as a word, as Chinese and Japanese publishers count. Korean goes by its spaces.
const SIGN = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]`
const LETTER = String.raw`[[\p{L}\p{N}]--${SIGN}]`
const WORD = new RegExp(String.raw`${SIGN}|${LETTER}(?:${LETTER}|\p{M}|['\u2019.,\-](?=${LETTER}))*`, 'gv')

export function countWords(text: string): number {
  return text.match(WORD)?.length ?? 0
}

/** The words that a reader gets: notes and boneyard are left out. */
export const wordsIn = cachedBy((block: BlockContent) => countWords(printedText(block)))

export function totalWords(blocks: readonly BlockContent[]): number {
  return blocks.reduce((sum, block) => sum + wordsIn(block), 0)
}

/** With spaces and without line breaks, as Korean publishers count. */
export const charactersIn = cachedBy(
  (block: BlockContent) => [...printedText(block).normalize().replaceAll('\n', '')].length,
)
