import type { BlockContent } from '@core/document/block'
import type { Screenplay } from '@core/document/manuscript'
import { printedText } from '@core/document/runs'
import { parseEmphasis, writeEmphasis } from '@core/fountain/emphasis'
import { parseFountain } from '@core/fountain/parse'
import { textWidth } from '@core/layout/widths'
import type { ReadContext } from '../format'
import { decodeTextFile } from '../plumbing/text'
import { mayBeCue } from '../script/columns'
import { flushTypist, type FlushLine } from '../script/flush-lines'
import { makeBlock } from '../script/formats'
import { withoutFurniture } from '../script/page-furniture'
import { placeLine, type Piece, type PlacedLine } from '../script/placed-line'
import { typePlacedLines } from '../script/placed-lines'
import { splitLines } from '../script/runs'
import { titlePageFrom } from '../script/title-fields'
import { isHeadingText } from '../script/wording'

const COLUMN = 7
const ROW = 12
const TAB_COLUMNS = 8

/** Reads text that is indented like a printed script, Fountain, or flush left with `名字：台词` lines. */
export function readTextScript(bytes: Uint8Array, context: ReadContext): Screenplay {
  const text = decodeTextFile(bytes)
  const rows = text.split(/\r\n?|\n/)
  return isIndented(rows) && !/^\s*Title:/i.test(text) ? readIndented(rows, context) : readFlush(text, rows)
}

function indentOf(row: string): number {
  return /^[ \t\f\u00a0]*/.exec(row)![0].replaceAll('\f', '').replaceAll('\t', ' '.repeat(TAB_COLUMNS)).length
}

/** True where cues stand further in than the words under them. */
function isIndented(rows: string[]): boolean {
  const written = rows.filter((row) => row.trim())
  const cues = written.filter((row, index) => {
    const below = indentOf(written[index + 1] ?? '')
    return below >= 3 && indentOf(row) > below && mayBeCue(row.trim())
  })
  return cues.length > 0 && cues.length * 40 > written.length
}

function readIndented(rows: string[], { losses }: ReadContext): Screenplay {
  const lines: PlacedLine[] = []
  let page = 0
  let y = 0
  for (const row of rows) {
    const pieces = piecesOf(row)
    const isPageNumber = /^\d{1,3}[A-Z]?\.?$/.test(row.trim()) && indentOf(row) > 45
    if (row.includes('\f') || isPageNumber) page++
    y += ROW
    if (pieces.length > 0 && !isPageNumber) lines.push(placeLine(pieces, page, y))
  }
  const script = withoutFurniture(lines, losses)
  const start = script.findIndex(
    (line) => isHeadingText(line.text) || /^FADE IN|^ACT |^TEASER|^COLD OPEN/.test(line.text),
  )
  const secondPage = script.findIndex((line) => line.page > 0)
  const endsAtPage = secondPage > 0 && secondPage <= start
  const front = script.slice(0, endsAtPage ? secondPage : Math.max(0, start))
  const hasTitle =
    front.length < 25 && (endsAtPage || front.some((line) => /^(?:(?:written|screenplay) )?by\b/i.test(line.text)))
  const margin = script[start]?.left ?? 0
  const titleLines = (hasTitle ? front : []).map(({ runs, left, right }) => {
    const isCentered = left > margin + 28 && left + right < 2 * margin + 560
    return makeBlock('general', runs, { format: { align: isCentered ? 'center' : 'left' } })
  })
  return {
    titlePage: { fields: titlePageFrom(titleLines).fields },
    blocks: typePlacedLines(script.slice(titleLines.length)),
  }
}

function piecesOf(row: string): Piece[] {
  const pieces: Piece[] = []
  let left = 0
  for (const [index, part] of row
    .replaceAll('\f', '')
    .trimEnd()
    .split(/(^\s+|\s{3,}|\t\s*)/)
    .entries()) {
    if (index % 2 === 1)
      for (const space of part) left += space === '\t' ? COLUMN * TAB_COLUMNS - (left % (COLUMN * TAB_COLUMNS)) : COLUMN
    else if (part) pieces.push({ left, right: (left += textWidth(part)), runs: [{ text: part }] })
  }
  return pieces
}

function readFlush(text: string, rows: string[]): Screenplay {
  const written = rows.filter((row) => row.trim())
  const span = rows.findLastIndex((row) => row.trim()) - rows.findIndex((row) => row.trim()) + 1
  const hasNoParagraphs = written.length > 3 && written.length === span
  if (hasNoParagraphs) {
    const lines = written.map((row) => ({ runs: parseEmphasis(row), afterGap: false, whole: true }))
    return withBareTitle({ titlePage: { fields: [] }, blocks: flushTypist(lines)(lines) })
  }
  const { titlePage, blocks } = parseFountain(text)
  return withBareTitle({ titlePage, blocks: retypeAction(blocks) })
}

/** Fountain leaves as action whatever it does not know. */
function retypeAction(blocks: readonly BlockContent[]): BlockContent[] {
  const groups: (BlockContent | FlushLine[])[] = []
  let isMisread = false
  for (const block of blocks) {
    if (block.kind !== 'dialogue' && block.kind !== 'parenthetical')
      isMisread = block.kind === 'character' && isHeadingText(printedText(block))
    if (!isMisread && (block.kind !== 'action' || !printedText(block))) {
      groups.push(block)
      continue
    }
    if (!Array.isArray(groups.at(-1))) groups.push([])
    const group = groups.at(-1) as FlushLine[]
    splitLines(block.runs).forEach((runs, index) => group.push({ runs, afterGap: index === 0 }))
  }
  const cues = groups.filter((group) => !Array.isArray(group) && group.kind === 'character').length
  const type = flushTypist(groups.filter((group) => Array.isArray(group)).flat(), cues * 20 > blocks.length)
  return groups.flatMap((group) => (Array.isArray(group) ? type(group) : [group]))
}

/** Chinese and Korean scripts open with the title and the author's name on bare lines. */
function withBareTitle(screenplay: Screenplay): Screenplay {
  const [first, second] = screenplay.blocks
  if (screenplay.titlePage.fields.length > 0 || first?.kind !== 'action' || second?.kind !== 'scene_heading')
    return screenplay
  const text = printedText(first)
  const lines = splitLines(first.runs).map((runs) => writeEmphasis(runs).trim())
  const isTitle = /^.{1,30}\n.{1,20}(?:\n.{1,60})?$/.test(text) && /[\p{sc=Han}\p{sc=Hangul}]/u.test(text)
  if (!isTitle || /[。.!?！？]$/m.test(text) || first.runs.length > 1) return screenplay
  const fields = lines.map((value, index) => ({ key: ['Title', 'Author', 'Source'][index]!, value }))
  return { titlePage: { fields }, blocks: screenplay.blocks.slice(1) }
}
