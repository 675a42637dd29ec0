import { hasMoreMatches, MEGABYTE, TEXT_LIMITS } from '@core/document/text-limits'
import { fileRefusal } from './refusal'

export { MEGABYTE }

/** Each is far above a real manuscript. */
export const LIMITS = {
  ...TEXT_LIMITS,
  fileMegabytes: 200,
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

export function checkMatches(text: string, pattern: RegExp, what: Counted): void {
  if (hasMoreMatches(text, pattern, LIMITS[what])) throw fileRefusal('tooMany', { what, limit: LIMITS[what] })
}

/** Refuses far too many blocks before any is built. A block may match twice, as a paragraph and the empty one after it. */
export function checkBlockStarts(text: string, pattern: RegExp): void {
  for (let count = 1; pattern.test(text); count++) checkCount(count / 2, 'blocks')
}
