import { encodeUtf8 } from 'lib0/string'
import { pasteMessages as m } from '../i18n/messages/paste'
import { inputRefusal } from '../protocol/input-refusal'
import { EMPHASIS_MARKERS, hasMoreMatches, LINE_ENDS, MEGABYTE, OPENING_TAGS, TEXT_LIMITS } from './text-limits'

// A paste is held to the limits of an import. Each check throws a Refusal, before anything has changed.

function checkSize(text: string, megabytes: number): void {
  const most = megabytes * MEGABYTE
  if (text.length > most || encodeUtf8(text).length > most) throw inputRefusal(m.tooLarge, { megabytes })
}

function checkMatches(text: string, pattern: RegExp, what: 'lines' | 'parts'): void {
  const limit = TEXT_LIMITS[what]
  if (hasMoreMatches(text, pattern, limit)) throw inputRefusal(m.tooMany, { what, limit })
}

export function checkPastedText(text: string): void {
  checkSize(text, TEXT_LIMITS.textMegabytes)
  checkMatches(text, LINE_ENDS, 'lines')
  checkMatches(text, EMPHASIS_MARKERS, 'parts')
}

export function checkPastedHtml(html: string): void {
  checkSize(html, TEXT_LIMITS.xmlMegabytes)
  checkMatches(html, OPENING_TAGS, 'parts')
}

export function checkPastedDepth(depth: number): void {
  if (depth > TEXT_LIMITS.xmlDepth) throw inputRefusal(m.tooNested, { limit: TEXT_LIMITS.xmlDepth })
}

/** `count` is what the episode or chapter would have after the paste. */
export function checkPastedBlocks(count: number): void {
  if (count > TEXT_LIMITS.blocks) throw inputRefusal(m.tooLong, { limit: TEXT_LIMITS.blocks })
}
