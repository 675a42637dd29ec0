/** Text with single spaces between its words, and none around them. */
export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim()
}
