// Final Draft's sentence ends: these marks before a space, except after a few titles. Chinese needs no space.
const SENTENCE_END =
  /(?<!\b(?:dr|mr|ms|mrs|st|ave|blvd))\.[ \t]+(?![ \t»\n])|[!?;][ \t]+(?![ \t»\n])|[。！？；]+[”’」』）》]*[ \t]*(?![。！？；”’」』）》 \t\n])|\n/gi

/** The last start of a sentence or of a typed line that is after `from` and no later than `to`. */
export function lastSentenceStart(text: string, from: number, to: number): number | undefined {
  let last: number | undefined
  // One character more shows whether a sentence really starts at `to`.
  for (const match of text.slice(from, to + 1).matchAll(SENTENCE_END)) {
    const start = from + match.index + match[0].length
    if (start <= to && start < text.length) last = start
  }
  return last
}
