import {
  Document,
  Header,
  Packer,
  PageNumber,
  Paragraph,
  Table,
  TableBorders,
  TableCell,
  TableRow,
  TextRun,
  type IParagraphStyleOptions,
  type ISectionOptions,
} from 'docx'
import type { BlockContent, BlockKind } from '@core/document/block'
import type { Screenplay } from '@core/document/manuscript'
import { scenesOf } from '@core/document/scenes'
import { parseEmphasis } from '@core/fountain/emphasis'
import { automaticContinued } from '@core/layout/continued'
import { showsSceneNumbers } from '@core/layout/margins'
import {
  elementMetrics,
  FONT_SIZE,
  isPrinted,
  LETTER_SPACING,
  LINE_HEIGHT,
  pageMetrics,
  type ElementMetrics,
} from '@core/layout/metrics'
import { dualPairAt } from '@core/layout/speech'
import { titleParagraphs } from '@core/layout/title-page'
import { xmlSafe } from '../plumbing/xml'
import { ELEMENT_NAMES } from '../script/element-names'
import { textOfRuns } from '../script/runs'
import { textRuns, twips } from './text-runs'

const STYLE_NAMES: Partial<Record<BlockKind, string>> = { ...ELEMENT_NAMES, centered: 'Centered' }
const KEEPS_WITH_NEXT = new Set(['scene_heading', 'shot', 'character', 'parenthetical'])
const ALIGNMENTS = { left: 'left', center: 'center', right: 'right', justify: 'both' } as const
/** The page's side margins, in points from the paper's left edge. */
const TEXT: Edges = { left: 108, right: 540 }
const NUMBER_HANG = 54

interface Edges {
  left: number
  right: number
}

/** Each element is a named paragraph style, so the script can be restyled in Word and reads back as it was. */
export async function writeDocxScript(screenplay: Screenplay): Promise<Uint8Array> {
  const { titlePage, settings } = screenplay
  const { width, height, top, room } = pageMetrics(settings)
  const page = {
    size: { width: twips(width), height: twips(height) },
    margin: {
      top: twips(top),
      bottom: twips(height - top - room),
      left: twips(TEXT.left),
      right: twips(width - TEXT.right),
      header: twips(36),
    },
  }
  const pageNumber = new Paragraph({
    alignment: 'right',
    children: [new TextRun({ children: [PageNumber.CURRENT, '.'] })],
  })
  const title = titleParagraphs(titlePage, settings).map(titleParagraph)
  const sections: ISectionOptions[] = [
    ...(title.length > 0 ? [{ properties: { page }, children: title }] : []),
    {
      properties: { page: { ...page, pageNumbers: { start: 1 } }, titlePage: true },
      headers: {
        default: new Header({ children: [pageNumber] }),
        first: new Header({ children: [new Paragraph({})] }),
      },
      children: scriptParagraphs(screenplay),
    },
  ]
  const field = (key: RegExp) =>
    xmlSafe(textOfRuns(parseEmphasis(titlePage.fields.find((each) => key.test(each.key))?.value ?? '')))
  const run = {
    font: { ascii: 'Courier New', hAnsi: 'Courier New', cs: 'Courier New' },
    size: FONT_SIZE * 2,
    characterSpacing: twips(LETTER_SPACING),
  }
  const document = new Document({
    title: field(/^title$/i),
    creator: field(/^authors?$/i),
    lastModifiedBy: 'Scenaloom',
    styles: {
      default: { document: { run, paragraph: { spacing: { line: twips(LINE_HEIGHT), lineRule: 'exact' } } } },
      paragraphStyles: [{ id: 'TitlePage', name: 'Title Page' }, ...paragraphStyles(screenplay)],
    },
    sections,
  })
  return new Uint8Array(await Packer.toArrayBuffer(document))
}

const styleId = (kind: BlockKind) => (STYLE_NAMES[kind] ?? ELEMENT_NAMES.action).replaceAll(' ', '')

function paragraphStyles({ settings }: Screenplay): IParagraphStyleOptions[] {
  return Object.entries(STYLE_NAMES).map(([key, name]) => {
    const kind = key as BlockKind
    const metrics = elementMetrics({ kind }, settings)
    const { capitals, bold, italic, underline } = metrics
    return {
      id: styleId(kind),
      name,
      quickFormat: true,
      next: styleId(kind === 'character' || kind === 'parenthetical' ? 'dialogue' : 'action'),
      run: { allCaps: capitals, bold, italics: italic, underline: underline ? {} : undefined },
      paragraph: {
        ...geometry(metrics, TEXT),
        pageBreakBefore: metrics.startsNewPage || undefined,
        keepNext: KEEPS_WITH_NEXT.has(kind),
        widowControl: true,
        outlineLevel: kind === 'scene_heading' ? 0 : undefined,
      },
    }
  })
}

function geometry({ align, left, right, firstIndent, spaceBefore, lineSpacing }: ElementMetrics, edges: Edges) {
  const first = firstIndent < 0 ? { hanging: twips(-firstIndent) } : { firstLine: twips(firstIndent) }
  return {
    alignment: ALIGNMENTS[align],
    indent: { left: twips(left - edges.left), right: twips(edges.right - right), ...first },
    spacing: {
      before: twips(spaceBefore),
      after: 0,
      line: twips(LINE_HEIGHT * lineSpacing),
      lineRule: 'exact' as const,
    },
  }
}

function titleParagraph(block: BlockContent): Paragraph {
  const metrics = elementMetrics(block)
  return new Paragraph({
    style: 'TitlePage',
    ...geometry(metrics, TEXT),
    pageBreakBefore: metrics.startsNewPage || undefined,
    tabStops: metrics.firstIndent < 0 ? [] : [{ type: 'right', position: twips(metrics.right - TEXT.left) }],
    children: textRuns(block.runs),
  })
}

function scriptParagraphs(screenplay: Screenplay): (Paragraph | Table)[] {
  const { blocks, settings } = screenplay
  const numbers = new Map(
    showsSceneNumbers(screenplay) ? scenesOf(blocks).map(({ start, number }) => [start, number]) : [],
  )
  const children: (Paragraph | Table)[] = []
  let afterBreak = false
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index]!
    afterBreak ||= block.kind === 'page_break' && children.length > 0
    if (!isPrinted(block)) continue
    const pair = dualPairAt(blocks, index)
    const metrics = elementMetrics(block, settings)
    const pageBreakBefore = afterBreak || block.attrs?.format?.startsNewPage
    afterBreak = false
    if (pair) {
      children.push(
        dualTable([blocks.slice(index, pair.second), blocks.slice(pair.second, pair.end)], screenplay, pageBreakBefore),
      )
      index = pair.end - 1
      continue
    }
    const number = numbers.get(index)
    const hung = number ? { ...metrics, firstIndent: -NUMBER_HANG } : metrics
    const runs = [
      { text: number ? `${number}\t` : '' },
      ...block.runs,
      { text: automaticContinued(blocks, index, settings) },
    ]
    children.push(
      new Paragraph({
        style: styleId(block.kind),
        ...((number ?? block.attrs?.format) && geometry(hung, TEXT)),
        pageBreakBefore,
        children: textRuns(runs),
      }),
    )
  }
  return children.length > 0 ? children : [new Paragraph({})]
}

function dualTable(speeches: BlockContent[][], { settings }: Screenplay, pageBreakBefore?: boolean): Table {
  const divide = elementMetrics({ kind: 'dialogue' }, settings, 'right').left
  const columns: Edges[] = [
    { left: TEXT.left, right: divide },
    { left: divide, right: TEXT.right },
  ]
  const cells = speeches.map((speech, column) => {
    const children = speech
      .filter(isPrinted)
      .map(
        (block, index) =>
          new Paragraph({
            style: styleId(block.kind),
            ...geometry(elementMetrics(block, settings, column === 0 ? 'left' : 'right'), columns[column]!),
            pageBreakBefore: column + index === 0 ? pageBreakBefore : undefined,
            children: textRuns(block.runs),
          }),
      )
    return new TableCell({ children })
  })
  return new Table({
    borders: TableBorders.NONE,
    layout: 'fixed',
    width: { size: twips(TEXT.right - TEXT.left), type: 'dxa' },
    columnWidths: columns.map(({ left, right }) => twips(right - left)),
    margins: { left: 0, right: 0 },
    rows: [new TableRow({ children: cells })],
  })
}
