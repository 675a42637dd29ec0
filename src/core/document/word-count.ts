// A Han or kana character counts as a word, as Chinese and Japanese publishers count. Korean goes by its spaces.
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}](?:[[\p{L}\p{N}\p{M}]--[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]]|['’.,\-](?=[\p{L}\p{N}]))*/gv

export function countWords(text: string): number {
  return text.match(WORD)?.length ?? 0
}
