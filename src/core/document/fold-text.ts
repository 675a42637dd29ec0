/** What is left of a final Σ, of ẞ and of Turkish İ in small letters. */
const FOLDED: Record<string, string> = { ς: 'σ', ß: 'ss', 'i\u0307': 'i' }

/** Text as searches compare it: blind to case and to how an accent or a full-width letter is encoded. */
export function foldText(text: string): string {
  return text
    .normalize('NFKC')
    .toUpperCase()
    .toLowerCase()
    .replace(/ς|ß|i\u0307/g, (letter) => FOLDED[letter]!)
}
