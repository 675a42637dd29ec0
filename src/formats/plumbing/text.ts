import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { EMPHASIS_MARKERS, LINE_ENDS } from '@core/document/text-limits'
import { checkMatches, checkSize, LIMITS } from './limits'
import { fileRefusal } from './refusal'

/** UTF-8, or what a byte order mark says. Other bytes are refused, since a guess could garble them unseen. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8'
  let text: string
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch {
    throw fileRefusal('encoding', { encoding: encoding.toUpperCase() })
  }
  if (text.includes('\0')) throw fileRefusal('notText')
  return text
}

/** The text of a Fountain, Markdown or plain-text file, within the limits for those. */
export function decodeTextFile(bytes: Uint8Array): string {
  checkSize(bytes.length, LIMITS.textMegabytes)
  const text = decodeText(bytes)
  checkMatches(text, LINE_ENDS, 'lines')
  checkMatches(text, EMPHASIS_MARKERS, 'parts')
  return text
}
