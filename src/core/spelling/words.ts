import type { BlockContent } from '../document/block'

/** Offsets count UTF-16 units of the block's stored text. */
export interface Word {
  text: string
  from: number
  to: number
}

/** Cues and cast lists are where names come from. */
const UNCHECKED = new Set(['character', 'cast_list'])
const ADDRESS = /(?<!\S)(?:\S*(?:@\S|:\/\/|www\.)|[\w.-]+\.(?:com|org|net|edu|gov|io)\b)\S*/gi
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:['’-][\p{L}\p{N}][\p{L}\p{N}\p{M}]*)*['’]?/gu
const LATIN = /^[\p{Script=Latin}\p{M}'’-]{2,}$/u
/** A dash that ends a speech or a sentence. */
const CUT_OFF = /^(?:--?|[–—])(?:$|[\s"”»)])/

/** As dictionaries write it. */
export const normalWord = (word: string): string => word.normalize('NFC').replaceAll('’', "'")

/**
 * The words of a block that a dictionary could judge. Left out are text set aside, addresses, words that are cut off,
 * and any with a digit or a letter that is not Latin.
 */
export function wordsIn({ kind, runs }: BlockContent): Word[] {
  if (UNCHECKED.has(kind)) return []
  const stretches: { text: string; start: number; isNote: boolean }[] = []
  let start = 0
  for (const { text, marks } of runs) {
    const [last, isNote] = [stretches.at(-1), Boolean(marks?.note)]
    const shown = marks?.boneyard ? ' '.repeat(text.length) : text
    if (last?.isNote === isNote) last.text += shown
    else stretches.push({ text: shown, start, isNote })
    start += text.length
  }
  return stretches.flatMap((stretch) => wordsOf(stretch.text, stretch.start))
}

function wordsOf(text: string, start: number): Word[] {
  const prose = text.replace(ADDRESS, (address) => ' '.repeat(address.length))
  return [...prose.matchAll(WORD)].flatMap(({ 0: word, index }) => {
    const end = index + word.length
    if (!LATIN.test(word) || CUT_OFF.test(prose.slice(end, end + 3))) return []
    return { text: word, from: start + index, to: start + end }
  })
}
