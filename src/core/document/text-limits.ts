export const MEGABYTE = 1024 * 1024

/** On text from outside, imported or pasted. War and Peace is 3 MB of text, and a feature has 3,000 blocks. */
export const TEXT_LIMITS = {
  textMegabytes: 20,
  /** An XML file, all that is unpacked from one zip, or pasted HTML. */
  xmlMegabytes: 64,
  xmlDepth: 200,
  parts: 2_000_000,
  lines: 1_000_000,
  blocks: 100_000,
}

export const LINE_ENDS = /\r\n?|\n/g
export const EMPHASIS_MARKERS = /[*_\\]|\[\[/g
export const OPENING_TAGS = /<(?!\/)/g

/** Counts by a global pattern and stops at the limit, before anything is built from the text. */
export function hasMoreMatches(text: string, pattern: RegExp, most: number): boolean {
  if (text.length <= most) return false
  const counter = new RegExp(pattern)
  for (let count = 1; counter.test(text); count++) if (count > most) return true
  return false
}
