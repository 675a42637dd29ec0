import type { BlockContent, Marks, ParagraphFormat, Run } from '../document/block'
import type { ScriptSettings, TitlePage } from '../document/manuscript'
import { normalizeRuns, printedText, sliceRuns } from '../document/runs'
import { parseEmphasis } from '../fountain/emphasis'
import { pageLines, type PrintedLine } from './lines'
import { elementMetrics, LINE_HEIGHT, pageMetrics } from './metrics'
import { paginate } from './paginate'
import { COLUMN_WIDTH } from './widths'
import { lineWidth, wrapText } from './wrap'

// The keys that print, by where they stand. Any other key is a file's own note and stays off the page.
const CENTRE = [/^series$/i, /^title$/i, /^episode$/i, /^credit$/i, /^authors?$/i, /^source$/i]
const RIGHT = [/^draft$/i, /^revision$/i, /^(?:draft )?date$/i]
const LEFT = [/^notes?$/i, /^contact(?: info)?$/i, /^copyright$/i]
const TITLE_LINE = 18
const MARGIN = 72

/** The title page as paragraphs: those laid out by hand, else its fields in their usual places. None if it is empty. */
export function titleParagraphs({ fields, paragraphs }: TitlePage, settings?: ScriptSettings): BlockContent[] {
  if (paragraphs?.some((block) => printedText(block).trim())) return paragraphs
  const { width, room } = pageMetrics(settings)
  const paragraph = (runs: Run[], align: ParagraphFormat['align'] = 'left'): BlockContent => ({
    kind: 'general',
    runs,
    attrs: { format: { align, left: MARGIN, right: width - MARGIN, spaceBefore: 0, lineSpacing: 1 } },
  })
  const blanks = (count: number) => Array.from({ length: Math.max(0, count) }, () => paragraph([]))
  const group = (keys: RegExp[], align: ParagraphFormat['align'], gap: number) =>
    keys
      .flatMap((key) => fields.filter((field) => key.test(field.key) && field.value.trim()))
      .flatMap(({ key, value }, at) => [
        ...blanks(at > 0 ? gap + (/^(?:credit|source)$/i.test(key) ? 1 : 0) : 0),
        ...value.split('\n').map((line) => paragraph(fieldRuns(key, line), align)),
      ])
  const centre = group(CENTRE, 'center', 1)
  const right = group(RIGHT, 'right', 0)
  const left = group(LEFT, 'left', 1)
  const foot = [...right, ...blanks(right.length > 0 && left.length > 0 ? 1 : 0), ...left]
  if (centre.length + foot.length === 0) return []
  const spare = Math.floor(room / LINE_HEIGHT) - lineCount([...centre, ...foot])
  const above = Math.min(TITLE_LINE, Math.floor(spare / 2))
  return [...blanks(above), ...centre, ...blanks(foot.length > 0 ? Math.max(1, spare - above) : 0), ...foot]
}

function fieldRuns(key: string, line: string): Run[] {
  const runs = parseEmphasis(line)
  const marks: Marks = { bold: true }
  // A title with emphasis of its own is left as the writer set it.
  return /^title$/i.test(key) && runs.every((run) => !run.marks) ? runs.map(({ text }) => ({ text, marks })) : runs
}

function lineCount(blocks: readonly BlockContent[]): number {
  return blocks.reduce((sum, block) => sum + wrapText(printedText(block), elementMetrics(block)).length, 0)
}

/** The printed lines of each title page. Most scripts have one; a cast list can make two. */
export function titlePages(titlePage: TitlePage, own: ScriptSettings | undefined): PrintedLine[][] {
  const settings = { paper: own?.paper, topMargin: own?.topMargin, bottomMargin: own?.bottomMargin }
  const blocks = titleParagraphs(titlePage, settings).map(withTabSpelledOut)
  const pagination = paginate({ blocks, settings })
  return pagination.pages
    .map((_, page) => pageLines(pagination, page))
    .filter((lines) => lines.some((line) => line.runs.length > 0))
}

/** On a title page a tab makes two columns: a hanging name and its text, or one text at each margin. */
function withTabSpelledOut(block: BlockContent): BlockContent {
  const text = printedText(block)
  const tabs = /\t+/.exec(text)
  if (!tabs || text.includes('\n')) return block
  const { firstIndent, firstMeasure } = elementMetrics(block)
  const after = tabs.index + tabs[0].length
  const stop = firstIndent < 0 ? -firstIndent : firstMeasure - lineWidth(text.slice(after).trimEnd()) - COLUMN_WIDTH / 2
  const spaces = Math.max(1, Math.round((stop - lineWidth(text.slice(0, tabs.index))) / COLUMN_WIDTH))
  const runs = [...sliceRuns(block.runs, 0, tabs.index), { text: ' '.repeat(spaces) }, ...sliceRuns(block.runs, after)]
  return { ...block, runs: normalizeRuns(runs) }
}
