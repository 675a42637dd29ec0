import type { ElementMetrics } from './metrics'
import { characterWidth, COLUMN_WIDTH, textWidth } from './widths'

const SPACE = 0x20
const TAB = 0x09
const NEWLINE = 0x0a
const HYPHEN = 0x2d
const JOINER = 0x200d

const CLOSING = /[\p{Pe}\p{Pf}!,.:;?%…‥—、。，．：；！？％～·・々ー]/u
const OPENING = /[\p{Ps}\p{Pi}\u00a0\u202f]/u

let graphemes: Intl.Segmenter | undefined

/**
 * Where each line of `text` between `from` and `to` starts, up to `limit` lines. Lines break after spaces and hyphens,
 * which may overhang, and around wide characters. There is always a first line, even of no text.
 */
export function wrapText(
  text: string,
  metrics: ElementMetrics,
  from = 0,
  to = text.length,
  limit = Infinity,
): number[] {
  const starts = [from]
  let room = from === 0 ? metrics.firstMeasure : metrics.measure
  let lineStart = from
  let chance = from
  let previous = 0
  let previousWidth = 0
  for (let at = from; at < to && starts.length < limit;) {
    const code = text.codePointAt(at)!
    const next = at + (code > 0xffff ? 2 : 1)
    const width = advance(code, previous, metrics.capitals)
    const blank = code === SPACE || code === TAB
    if (!blank && width > 0 && mayBreak(previous, previousWidth, code, width)) chance = at
    const overhangs = blank || (code === HYPHEN && room >= 0)
    room -= width
    if (code === NEWLINE || (room < 0 && width > 0 && !overhangs)) {
      lineStart = code === NEWLINE ? next : chance > lineStart ? chance : graphemeStart(text, lineStart, at)
      starts.push(lineStart)
      at = chance = lineStart
      room = metrics.measure
      previous = previousWidth = 0
    } else {
      // The second half of a flag is drawn inside the first, and ends it.
      previous = isFlagHalf(code) && width === 0 ? 0x1f3f3 : code
      previousWidth = width || previousWidth
      at = next
    }
  }
  return starts
}

/** The width of a line as it is wrapped. */
export function lineWidth(line: string): number {
  let width = 0
  let previous = 0
  for (const character of line) {
    const code = character.codePointAt(0)!
    const own = advance(code, previous, false)
    width += own
    previous = isFlagHalf(code) && own === 0 ? 0 : code
  }
  return width
}

function advance(code: number, previous: number, capitals: boolean): number {
  if (code < 0x80) return characterWidth(code)
  if (code >= 0x2600 && (previous === JOINER || (isFlagHalf(code) && isFlagHalf(previous)))) return 0
  // ß is SS in capitals.
  return capitals && code < 0x2000 ? textWidth(String.fromCodePoint(code).toUpperCase()) : characterWidth(code)
}

function isFlagHalf(code: number): boolean {
  return code >= 0x1f1e6 && code <= 0x1f1ff
}

function mayBreak(before: number, beforeWidth: number, after: number, afterWidth: number): boolean {
  if (before === SPACE || before === TAB || before === HYPHEN) return true
  if (before === 0 || (beforeWidth <= COLUMN_WIDTH && afterWidth <= COLUMN_WIDTH)) return false
  if (before < 0x1100 && after < 0x1100) return false
  return !CLOSING.test(String.fromCodePoint(after)) && !OPENING.test(String.fromCodePoint(before))
}

/** Where a word longer than a line is cut: before the character at `at`, and never inside what is read as one. */
function graphemeStart(text: string, lineStart: number, at: number): number {
  if (text.charCodeAt(at) < 0x300) return at
  graphemes ??= new Intl.Segmenter('en', { granularity: 'grapheme' })
  const { index } = graphemes.segment(text.slice(lineStart, at + 2)).containing(at - lineStart)!
  return index > 0 ? lineStart + index : at
}
