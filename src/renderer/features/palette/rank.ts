import { foldText } from '@core/document/fold-text'

/** Also blind to accents, which nobody types in a hurry. Hangul falls apart into its letters, so half a syllable matches. */
function fold(text: string): string {
  return foldText(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('’', "'")
}

/** Lower is better: the label's start, then the starts of words, then anywhere in the label, then the detail. */
function rankOf(label: string, detail: string, query: string, words: string[]): number | undefined {
  if (label.startsWith(query)) return 0
  const labelWords = label.split(/[^\p{L}\p{N}]+/u)
  if (words.every((word) => labelWords.some((own) => own.startsWith(word)))) return 1
  if (words.every((word) => label.includes(word))) return 2
  return words.every((word) => label.includes(word) || detail.includes(word)) ? 3 : undefined
}

/** The sections with a match, each with only its matches. The best comes first, and equals keep their order. */
export function search<Section extends { items: readonly { label: string; detail?: string }[] }>(
  sections: readonly Section[],
  text: string,
): Section[] {
  const query = fold(text).trim()
  const words = query.split(/\s+/)
  return sections
    .map((section) => {
      const matches = section.items
        .flatMap((item) => {
          const rank = query ? rankOf(fold(item.label), fold(item.detail ?? ''), query, words) : 0
          return rank === undefined ? [] : [{ item, rank }]
        })
        .toSorted((a, b) => a.rank - b.rank)
      return { section: { ...section, items: matches.map(({ item }) => item) }, best: matches[0]?.rank ?? Infinity }
    })
    .filter(({ best }) => best < Infinity)
    .toSorted((a, b) => a.best - b.best)
    .map(({ section }) => section)
}
