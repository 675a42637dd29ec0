import type { Piece } from '@core/layout/flow'

// Characters that Courier Prime draws at our width.
const NARROW = /^[\n -~\u00a0-\u00ac\u00ae-\u00de\u00e0-\u017f\u2013\u2014\u2018\u2019\u201c\u201d\u2026]*$/
// A word inside which a browser finds no place to break either. Line-final marks open no such place.
const PLAIN_WORD = /^[("“‘]*[\p{L}\p{N}'’.,:;]*[.,:;!?)"”’]*(?:[ \n]|$)/u

/** Whether a browser, left to itself, breaks this piece's lines where the paginator did. It does for most. */
export function wrapsUnaided({ text, starts, end }: Piece): boolean {
  const own = text.slice(starts[0], end)
  // A closing hyphen may overhang on paper, and never does in a browser.
  if (!NARROW.test(own) || own.endsWith('-') || own.includes('-\n')) return false
  return starts.slice(1).every((start) => {
    if (text[start - 1] === '\n') return true
    const before = text.slice(Math.max(0, start - 4), start)
    return /[^-] +$/.test(before) && !/- *$/.test(before) && PLAIN_WORD.test(text.slice(start, start + 80))
  })
}
