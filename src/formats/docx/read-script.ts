import type { BlockContent, Run, ScriptKind } from '@core/document/block'
import type { Screenplay } from '@core/document/manuscript'
import { importLosses } from '@core/i18n/messages/formats'
import type { ReadContext } from '../format'
import type { Losses } from '../plumbing/losses'
import { measureColumns } from '../script/columns'
import { kindNamed, sectionLevel } from '../script/element-names'
import { flushTypist } from '../script/flush-lines'
import { compact, makeBlock, paperOfSize } from '../script/formats'
import { withoutFurniture } from '../script/page-furniture'
import { placeLine, type PlacedLine } from '../script/placed-line'
import { typePlacedLines } from '../script/placed-lines'
import { keepPrinted, splitLines, textOfRuns, trimRuns, withoutAutomaticContinueds } from '../script/runs'
import { titlePageFrom } from '../script/title-fields'
import { isHeadingText } from '../script/wording'
import { readWordDocument, type WordParagraph } from './document'
import { isOn } from './styles'

const TAB = 36
const SPACE = 7.2
const LONGEST_TITLE_PAGE = 40

/** Goes by style names where the file has a screenplay's, else by indents, else by the words. */
export async function readDocxScript(bytes: Uint8Array, { losses }: ReadContext): Promise<Screenplay> {
  const { paragraphs, page } = await readWordDocument(bytes, losses)
  const start = scriptStart(paragraphs)
  const body = paragraphs.slice(start)
  const written = body.filter(hasWords)
  const isStyled = written.filter(kindOf).length * 2 > written.length
  if (!isStyled)
    losses.add(importLosses.tables, body.filter(({ cell }, index) => cell && !body[index - 1]?.cell).length)
  const blocks = isStyled ? byStyle(body, losses) : byIndent(body, losses)
  const titleParagraphs = paragraphs
    .slice(0, start)
    .map(({ runs, align, startsNewPage }) =>
      makeBlock('general', runs, { format: compact({ left: 72, align, startsNewPage: startsNewPage || undefined }) }),
    )
  const settings = compact({ paper: paperOfSize(page.width, page.height, losses) })
  return { titlePage: titlePageFrom(titleParagraphs), blocks, ...(settings && { settings }) }
}

function hasWords({ runs }: WordParagraph): boolean {
  return runs.some((run) => run.text.trim())
}

/** Templates often put a word such as "Screenplay" or "SCR" before their style names. */
function kindOf({ style }: WordParagraph): ScriptKind | undefined {
  for (const name of style.names) {
    const kind = kindNamed(name.replace(/^(?:screenplay|script|scr|sp)[ _-]+/i, ''))
    if (kind) return kind
  }
  return undefined
}

/** A title page is what stands before the first page break, if it is short and no part of a script. */
function scriptStart(paragraphs: WordParagraph[]): number {
  const styled = paragraphs.findIndex(({ style }) => style.names[0] !== 'Title Page')
  if (styled !== 0) return styled < 0 ? paragraphs.length : styled
  const end = paragraphs.findIndex((paragraph, index) => index > 0 && paragraph.startsNewPage)
  const front = paragraphs.slice(0, Math.max(0, end)).filter(hasWords)
  const isScript = (paragraph: WordParagraph) =>
    ['scene_heading', 'character', 'centered', 'act_start'].includes(kindOf(paragraph) ?? '') ||
    isHeadingText(textOfRuns(paragraph.runs).trim())
  const isTitle =
    front.length < LONGEST_TITLE_PAGE && front.some(({ align }) => align === 'center') && !front.some(isScript)
  return isTitle ? end : 0
}

function byStyle(paragraphs: WordParagraph[], losses: Losses): BlockContent[] {
  const blocks: BlockContent[] = []
  paragraphs.forEach((paragraph, index) => {
    const { cell, startsNewPage, align, style } = paragraph
    const named = kindOf(paragraph)
    if (!named && !hasWords(paragraph)) return
    let kind = named ?? (isHeadingText(textOfRuns(paragraph.runs).trim()) ? 'scene_heading' : 'action')
    if (kind === 'action' && align === 'center') kind = 'centered'
    const above = paragraphs[index - 1]?.cell
    if (cell && !above && kind !== 'character') losses.add(importLosses.tables)
    const opensSecondColumn = cell?.column === 1 && above?.row === cell.row && above.column === 0
    const { runs, number } =
      kind === 'scene_heading' ? takeNumber(paragraph.runs) : { runs: paragraph.runs, number: undefined }
    if (startsNewPage && blocks.length > 0 && !isOn(style.paragraph.pageBreakBefore))
      blocks.push(makeBlock('page_break', []))
    blocks.push(
      makeBlock(kind, runs, {
        number,
        dual: (kind === 'character' && opensSecondColumn) || undefined,
        level: kind === 'section' ? sectionLevel(style.names[0] ?? '') : undefined,
      }),
    )
  })
  return withoutAutomaticContinueds(blocks)
}

/** A tab sets a number off from its heading, on the left or on both sides. */
function takeNumber(runs: Run[]): { runs: Run[]; number?: string } {
  const text = textOfRuns(runs)
  const [lead, number] = /^([\w.-]{0,3}\d[\w.-]{0,6})\t/.exec(text) ?? []
  if (!lead || !number) return { runs }
  return {
    runs: keepPrinted(runs, lead.length, text.endsWith(`\t${number}`) ? text.length - lead.length : Infinity),
    number,
  }
}

function byIndent(paragraphs: WordParagraph[], losses: Losses): BlockContent[] {
  const lines: PlacedLine[] = []
  let y = 0
  paragraphs.forEach((paragraph, index) => {
    const { align, indent, spaceBefore, style } = paragraph
    y += Math.max(spaceBefore, paragraphs[index - 1]?.spaceAfter ?? 0) < 10 ? 12 : 24
    if (!hasWords(paragraph)) return
    const lead = /^\s*/.exec(textOfRuns(paragraph.runs))![0]
    const typed = [...lead].reduce((width, space) => width + (space === '\t' ? TAB : SPACE), 0)
    const { runs, number } = takeNumber(trimRuns(paragraph.runs))
    const isHeading = number !== undefined && isHeadingText(textOfRuns(runs))
    const shown = (isHeading ? runs : trimRuns(paragraph.runs)).map((run) =>
      isOn(style.run.caps) ? { ...run, text: run.text.toUpperCase() } : run,
    )
    const left = align === 'center' ? 180 : align === 'right' ? 360 : indent + typed
    const line = placeLine([{ left, right: left, runs: shown }], 0, y)
    lines.push({ ...line, whole: true, align, sceneNumber: isHeading ? number : undefined })
  })
  const script = withoutFurniture(lines, losses)
  return measureColumns(script, 12).cue === undefined ? byWords(script) : typePlacedLines(script)
}

function byWords(lines: PlacedLine[]): BlockContent[] {
  // Where every paragraph has space around it, space tells nothing.
  const isSpaced = (index: number) => lines[index]!.y - (lines[index - 1]?.y ?? 0) > 12
  const spaceCounts = lines.some((_, index) => index > 0 && !isSpaced(index))
  const flush = lines.flatMap((line, index) =>
    splitLines(line.runs).map((runs, row) => ({
      runs,
      afterGap: row === 0 && spaceCounts && isSpaced(index),
      whole: row === 0,
      sceneNumber: row === 0 ? line.sceneNumber : undefined,
    })),
  )
  return flushTypist(flush)(flush)
}
