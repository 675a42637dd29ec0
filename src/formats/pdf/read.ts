import type { BlockContent, Run } from '@core/document/block'
import type { Screenplay, ScriptSettings } from '@core/document/manuscript'
import { normalizeRuns } from '@core/document/runs'
import { importLosses } from '@core/i18n/messages/formats'
import { LINE_HEIGHT } from '@core/layout/metrics'
import type { ReadContext } from '../format'
import type { Losses } from '../plumbing/losses'
import { fileRefusal } from '../plumbing/refusal'
import { isBold, measureColumns } from '../script/columns'
import { compact, makeBlock, marksWhere, paperOfSize } from '../script/formats'
import { withoutFurniture } from '../script/page-furniture'
import { commonest, type PlacedLine } from '../script/placed-line'
import { typePlacedLines } from '../script/placed-lines'
import { textOfRuns } from '../script/runs'
import { titlePageFrom } from '../script/title-fields'
import { centeredKind, isHeadingText } from '../script/wording'
import { linesOfPage } from './read-lines'
import { readDrawnPages, type DrawnPage } from './read-text'

const PAGE_NUMBER = /^(?:page |p\. ?|[-–(] ?)?(\d{1,4})(?:-\d+)?[A-Z]{0,2}(?:\.| ?[-–)])?$|^[ivx]{1,4}\.?$/i
/** Headers lie above this, and footers as far from the bottom. A repeated cue lies just below it. */
const MARGIN = 60
const FIRST_BASELINE = 80

export async function readPdf(bytes: Uint8Array, context: ReadContext): Promise<Screenplay> {
  const { losses } = context
  const drawn = await readDrawnPages(bytes, context)
  const texts = drawn.flatMap((page) => page.texts)
  if (texts.length === 0) throw fileRefusal('scanned')
  const unknown = texts.filter(({ text }) => /[\p{Cc}\p{Co}\ufffd]/u.test(text))
  if (unknown.length * 4 > texts.length) throw fileRefusal('unreadableFonts')
  losses.add(importLosses.pdfGuessed)
  losses.add(importLosses.pagesWithoutText, drawn.filter((page) => page.texts.length === 0).length)

  const { pages, firstNumbered } = withoutHeaders(drawn, losses)
  const start = firstScriptPage(pages, firstNumbered, drawn[0]!.width)
  const fontSize = commonest(texts.map((text) => text.size)) || 12
  const { blocks, elements } = withHeadingStyle(
    typePlacedLines(withoutFurniture(pages.slice(start).flat(), losses), fontSize),
  )
  const settings = compact({ paper: paperOfSize(drawn[0]!.width, drawn[0]!.height, losses), elements })
  const titlePage = titlePageFrom(pages.slice(0, start).flatMap((lines, page) => titleParagraphs(lines, drawn[page]!)))
  return { titlePage, blocks, ...(settings && { settings }) }
}

/** Where every heading is bold, that is a setting, which new headings should follow. */
function withHeadingStyle(blocks: BlockContent[]): { blocks: BlockContent[]; elements?: ScriptSettings['elements'] } {
  const headings = blocks.filter((block) => block.kind === 'scene_heading')
  if (headings.length === 0 || !headings.every(isBold)) return { blocks }
  const plain = (runs: readonly Run[]) =>
    normalizeRuns(runs.map(({ text, marks }) => ({ text, marks: marksWhere({ ...marks, bold: false }) })))
  return {
    blocks: blocks.map((block) => (block.kind === 'scene_heading' ? { ...block, runs: plain(block.runs) } : block)),
    elements: { scene_heading: { bold: true } },
  }
}

/** Also finds the index that page 1 would have, going by the first number that is printed. */
function withoutHeaders(drawn: DrawnPage[], losses: Losses): { pages: PlacedLine[][]; firstNumbered?: number } {
  const all = drawn.map(linesOfPage)
  const inMargin = (line: PlacedLine) => line.y < MARGIN || line.y > drawn[line.page]!.height - MARGIN
  const wordsOf = (line: PlacedLine) => `${Math.round(line.y)} ${line.text.replace(/[\d\s]/g, '')}`
  const repeats = new Map<string, number>()
  for (const line of all.flat().filter(inMargin)) repeats.set(wordsOf(line), (repeats.get(wordsOf(line)) ?? 0) + 1)

  let firstNumbered: number | undefined
  let afterRoman: number | undefined
  const isHeader = (line: PlacedLine, index: number) => {
    const last = line.pieces.at(-1)!
    const isInCorner = index === 0 && line.pieces.length === 1 && last.left > drawn[line.page]!.width * 0.75
    if (!inMargin(line) && !isInCorner) return false
    const number = PAGE_NUMBER.exec(textOfRuns(last.runs))
    if (number && !isHeadingText(textOfRuns(line.pieces[1]?.runs ?? []))) {
      if (number[1]) firstNumbered ??= line.page + 1 - Number(number[1])
      else if (line.page < MOST_TITLE_PAGES) afterRoman = line.page + 1
      if (line.pieces.length > 1) losses.add(importLosses.headers)
      return true
    }
    const isRunning = inMargin(line) && repeats.get(wordsOf(line))! > Math.max(1, drawn.length / 2)
    if (isRunning && !/^\(MORE\)$/i.test(line.text)) losses.add(importLosses.headers)
    return isRunning && !/^\(MORE\)$/i.test(line.text)
  }
  const pages = all.map((lines) => lines.filter((line, index) => !isHeader(line, index)))
  return { pages, firstNumbered: firstNumbered ?? afterRoman }
}

const MOST_TITLE_PAGES = 5

function firstScriptPage(pages: PlacedLine[][], firstNumbered: number | undefined, width: number): number {
  const opensScript = (lines: PlacedLine[]) =>
    lines.some(({ text }) => isHeadingText(text) || centeredKind(text) === 'act_start' || text.startsWith('FADE IN'))
  const opening = pages.findIndex(opensScript)
  const latest = Math.min(opening < 0 ? pages.length - 1 : opening, MOST_TITLE_PAGES)
  if (firstNumbered !== undefined && firstNumbered > 0) return Math.min(firstNumbered, latest)
  const first = pages[0]!
  const isTitle = first.length < 30 && first.some((line) => isCentered(line, width) && line.y > 144)
  if (!isTitle || (first[0]!.y < 144 && measureColumns(first, 12).cue !== undefined)) return 0
  return firstNumbered === undefined && opening > 0 ? latest : Math.min(1, latest)
}

function isCentered({ left, right, pieces }: PlacedLine, width: number): boolean {
  return pieces.length === 1 && left > 115 && Math.abs((left + right) / 2 - width / 2 - 9) < 15
}

/** Each line keeps its place, with empty paragraphs between. */
function titleParagraphs(lines: PlacedLine[], { width }: DrawnPage): BlockContent[] {
  const paragraphs: BlockContent[] = []
  for (const line of lines) {
    const row = Math.min(Math.round((line.y - FIRST_BASELINE) / LINE_HEIGHT), 70)
    while (paragraphs.length < row) paragraphs.push(makeBlock('general', []))
    const format = isCentered(line, width)
      ? { align: 'center' as const, left: 72, right: Math.round(line.left + line.right - 72) }
      : { left: Math.round(line.left), right: Math.round(Math.max(width - 72, line.right + 7)) }
    const runs = line.pieces.flatMap((piece, index) => (index > 0 ? [{ text: '\t' }, ...piece.runs] : piece.runs))
    paragraphs.push(makeBlock('general', runs, { format }))
  }
  const first = paragraphs[0]
  if (first && lines[0]!.page > 0) first.attrs = { format: { ...first.attrs?.format, startsNewPage: true } }
  return paragraphs
}
