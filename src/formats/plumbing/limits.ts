import { fileRefusal } from './refusal'

export const MEGABYTE = 1024 * 1024

/** Each is far above a real manuscript: War and Peace is 3 MB of text, and a feature has 3,000 blocks. */
export const LIMITS = {
  fileMegabytes: 200,
  textMegabytes: 20,
  /** An XML file, or all that is unpacked from one zip. */
  xmlMegabytes: 64,
  xmlDepth: 200,
  parts: 2_000_000,
  lines: 1_000_000,
  blocks: 100_000,
  chapters: 10_000,
  pages: 2000,
  files: 20_000,
  /** All of a PDF but its pictures, unpacked. */
  pdfMegabytes: 256,
}

export function checkSize(bytes: number, megabytes: number): void {
  if (bytes > megabytes * MEGABYTE) throw fileRefusal('tooLarge', { megabytes })
}

type Counted = 'parts' | 'lines' | 'blocks' | 'chapters' | 'pages' | 'files'

export function checkCount(count: number, what: Counted): void {
  if (count > LIMITS[what]) throw fileRefusal('tooMany', { what, limit: LIMITS[what] })
}

/** Counts by a global pattern and stops at the limit, before anything is built from the text. */
export function checkMatches(text: string, pattern: RegExp, what: Counted): void {
  if (text.length <= LIMITS[what]) return
  for (let count = 1; pattern.test(text); count++) checkCount(count, what)
}

/** Refuses far too many blocks before any is built. A block may match twice, as a paragraph and the empty one after it. */
export function checkBlockStarts(text: string, pattern: RegExp): void {
  for (let count = 1; pattern.test(text); count++) checkCount(count / 2, 'blocks')
}
