// A Han or kana character counts as a word, as Chinese and Japanese publishers count. Korean goes by its spaces.
const SIGN = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]`
const LETTER = String.raw`[[\p{L}\p{N}]--${SIGN}]`
const WORD = new RegExp(String.raw`${SIGN}|${LETTER}(?:${LETTER}|\p{M}|['’.,\-](?=${LETTER}))*`, 'gv')

export function countWords(text: string): number {
  return text.match(WORD)?.length ?? 0
}
