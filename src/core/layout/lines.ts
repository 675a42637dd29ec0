import type { BlockContent, Marks, Run } from '../document/block'
import { isAside, printedText, sliceRuns } from '../document/runs'
import { continuedSuffix, MORE } from './continued'
import type { Piece } from './flow'
import { elementMetrics, LINE_HEIGHT, pageMetrics, type ElementMetrics } from './metrics'
import { pagePieces, type Pagination } from './paginate'
import { revisionsIn } from './revisions'
import { cueOf } from './speech'
import { lineWidth } from './wrap'

/** From the foot of a line up to its baseline. */
const DESCENT = 4

/** A line as it is printed, in points from the paper's top left corner. */
export interface PrintedLine {
  /** The block that it is a line of. (MORE) and a repeated cue have none. */
  block?: number
  /** Where it starts in the block's printed text. */
  offset: number
  x: number
  baseline: number
  /** With the element's own capitals and emphasis applied. */
  runs: Run[]
  /** The ids of the revision sets in which it changed. */
  revisions: string[]
}

/** The cue that is repeated above a page which opens inside a speech. The page before it ends with (MORE). */
export function repeatedCue({ blocks, pages, settings }: Pagination, page: number): string | undefined {
  const start = pages[page]
  const cue = start && page > 0 ? blocks[cueOf(blocks, start.block) ?? -1] : undefined
  if (!cue) return undefined
  const name = printedText(cue).replaceAll('\n', ' ')
  return (elementMetrics(cue, settings).capitals ? name.toUpperCase() : name) + continuedSuffix(name)
}

/** Every line of a page's text, in reading order. */
export function pageLines(pagination: Pagination, page: number): PrintedLine[] {
  const { blocks, settings } = pagination
  const { top } = pageMetrics(settings)
  const pieces = pagePieces(pagination, page)
  const lines = pieces.flatMap((piece) => pieceLines(piece, blocks[piece.block]!, top))
  const cueMetrics = elementMetrics({ kind: 'character' }, settings)
  const marker = (text: string, foot: number): PrintedLine => ({
    ...placeLine([{ text }], { ...cueMetrics, capitals: false }, true),
    offset: 0,
    baseline: foot - DESCENT,
    revisions: [],
  })
  const cue = repeatedCue(pagination, page)
  if (cue !== undefined) lines.unshift(marker(cue, top))
  if (repeatedCue(pagination, page + 1) !== undefined)
    lines.push(marker(MORE, top + pagination.pages[page]!.filled + (pieces.at(-1)?.lineHeight ?? LINE_HEIGHT)))
  return lines
}

/** The lines of a piece of `block`, on a page whose text starts at `pageTop`. */
function pieceLines(piece: Piece, block: BlockContent, pageTop: number): PrintedLine[] {
  const runs = block.runs.filter((run) => !isAside(run))
  const suffix = piece.text.slice(runs.reduce((length, run) => length + run.text.length, 0))
  if (suffix) runs.push({ text: suffix })
  return piece.starts.map((offset, line) => {
    const whole = sliceRuns(runs, offset, piece.starts[line + 1] ?? piece.end)
    const revisions = revisionsIn(block, offset, piece.starts[line + 1] ?? piece.end)
    const visible = piece.text.slice(offset, piece.starts[line + 1] ?? piece.end).trimEnd().length
    const { x, runs: styled } = placeLine(sliceRuns(whole, 0, visible), piece.metrics, offset === 0)
    const baseline = pageTop + piece.top + (line + 1) * piece.lineHeight - DESCENT
    return { block: piece.block, offset, x, baseline, runs: styled, revisions }
  })
}

function placeLine(runs: Run[], metrics: ElementMetrics, first: boolean): Pick<PrintedLine, 'x' | 'runs'> {
  const styled = runs.map((run) => styleRun(run, metrics))
  const left = metrics.left + (first ? metrics.firstIndent : 0)
  if (metrics.align === 'left' || metrics.align === 'justify') return { x: left, runs: styled }
  const spare = metrics.right - left - lineWidth(styled.map((run) => run.text).join(''))
  return { x: left + (metrics.align === 'center' ? spare / 2 : spare), runs: styled }
}

function styleRun(run: Run, { capitals, bold, italic, underline }: ElementMetrics): Run {
  const text = capitals ? run.text.toUpperCase() : run.text
  if (!bold && !italic && !underline) return { text, marks: run.marks }
  const marks: Marks = {
    ...run.marks,
    ...(bold && { bold }),
    ...(italic && { italic }),
    ...(underline && { underline }),
  }
  return { text, marks }
}
