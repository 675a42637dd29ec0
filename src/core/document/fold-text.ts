/** Text as searches compare it: blind to case and to how an accent or a full-width letter is encoded. */
export function foldText(text: string): string {
  return text.normalize('NFKC').toUpperCase().toLowerCase().replaceAll('ς', 'σ')
}
