import type { BlockContent, ScriptKind } from '@core/document/block'
import { isCapitalCue } from '@core/fountain/line'
import { isBold, LEAST_INDENT, mayBeCue, measureColumns, type Columns } from './columns'
import { flushTypist } from './flush-lines'
import { joinLines, type Paragraph } from './join-lines'
import { placeLine, type Piece, type PlacedLine } from './placed-line'
import { splitLines, textOfRuns, withoutAutomaticContinueds } from './runs'
import { centeredKind, isBracketed, isHeadingText, isTransitionText } from './wording'

// Types the lines of a script by where they stand.

/** How far from its column a line may start: a little over one character. */
const SLACK = 8

export function typePlacedLines(lines: readonly PlacedLine[], fontSize = 12): BlockContent[] {
  const columns = measureColumns(lines, fontSize)
  const paragraphs: Paragraph[] = []
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!
    const dualEnd = readDual(lines, index, columns, paragraphs)
    if (dualEnd) {
      index = dualEnd - 1
      continue
    }
    const last = paragraphs.at(-1)
    const kind = kindOf(line, lines[index + 1], last, columns)
    if (last?.kind === kind && goesOn(last, line, columns)) last.lines.push(line)
    else paragraphs.push({ kind, lines: [line], attrs: { number: line.sceneNumber } })
  }
  const blocks = withoutAutomaticContinueds(joinLines(paragraphs))
  return columns.cue === undefined ? retypeFlush(blocks, lines[0]?.whole) : blocks
}

/** A script with no column for cues may still have them flush left, or on one line with their words. */
function retypeFlush(blocks: BlockContent[], whole: boolean | undefined): BlockContent[] {
  const linesOf = blocks.map((block) =>
    block.kind === 'action'
      ? splitLines(block.runs).map((runs, index) => ({ runs, afterGap: index === 0, whole }))
      : [],
  )
  const type = flushTypist(linesOf.flat())
  return blocks.flatMap((block, index) => (block.kind === 'action' ? type(linesOf[index]!) : [block]))
}

function gapAbove(line: PlacedLine, last: Paragraph | undefined): number | undefined {
  const above = last?.lines.at(-1)
  return above?.page === line.page ? line.y - above.y : undefined
}

function kindOf(
  line: PlacedLine,
  next: PlacedLine | undefined,
  last: Paragraph | undefined,
  columns: Columns,
): ScriptKind {
  const { text, left } = line
  const gap = gapAbove(line, last)
  if (line.sceneNumber) return 'scene_heading'
  if (line.align === 'right') return 'transition'
  if (left < columns.action + LEAST_INDENT && line.align !== 'center') return kindAtMargin(line, gap, last, columns)

  const isAt = (column: number | undefined) => column !== undefined && Math.abs(left - column) <= SLACK
  const offCenter = (left + line.right) / 2 - columns.middle
  // Some templates centre on the paper, left of the text area's middle.
  const isCentered = line.whole ? line.align === 'center' : offCenter < SLACK && offCenter > -26
  const underCue = last?.kind === 'character' || last?.kind === 'parenthetical'
  const isNear = gap === undefined || gap < columns.speechPitch * 1.4
  const inSpeech = !last?.inDual && (underCue || (last?.kind === 'dialogue' && isNear))
  if (inSpeech) {
    if (last?.kind === 'parenthetical' && isOpen(last) && !isAt(columns.dialogue)) return 'parenthetical'
    if (/^[(（]/.test(text) && (isBracketed(text) ? line.whole || !isAt(columns.dialogue) : !isAt(columns.dialogue)))
      return 'parenthetical'
    if (isAt(columns.dialogue)) return 'dialogue'
    if (last?.kind === 'character' && isAt(columns.cue) && isOpen(last)) return 'character'
  }
  const isSpeechBelow =
    next !== undefined &&
    next.left >= columns.action + LEAST_INDENT &&
    (next.left < left - SLACK || /^[(（]/.test(next.text) || line.align === 'center') &&
    (next.page !== line.page || next.y - line.y < columns.speechPitch * 1.4)
  const isCenteredToo = isCentered && next && !line.whole && Math.abs(next.left + next.right - left - line.right) < 3
  const speaksBelow = isSpeechBelow && !(isCenteredToo && Math.abs(next.left - (columns.dialogue ?? 0)) > 1)
  const isCueBelow = next && Math.abs(next.left - (columns.cue ?? -99)) < 2 && mayBeCue(next.text)
  if (speaksBelow && (isAt(columns.cue) || (mayBeCue(text) && !isCueBelow)) && !underCue) return 'character'
  if (inSpeech && underCue) return 'dialogue'
  if (left > (columns.cue ?? columns.middle - 72) + 60 && !isCentered) return 'transition'
  if (isCentered && !(isAt(columns.dialogue) && last?.kind === 'dialogue')) return centeredKind(text)
  if (isTransitionText(text)) return 'transition'
  if (isAt(columns.cue) && mayBeCue(text)) return 'character'
  return inSpeech || (isAt(columns.dialogue) && last?.kind === 'dialogue') ? 'dialogue' : 'action'
}

function kindAtMargin(
  line: PlacedLine,
  gap: number | undefined,
  last: Paragraph | undefined,
  columns: Columns,
): ScriptKind {
  const { text } = line
  const inCapitals = isCapitalCue(text)
  if (!line.whole && gap !== undefined && gap < columns.pitch * 1.4) {
    const above = last!.lines.at(-1)!
    if (last!.kind === 'scene_heading' && inCapitals && above.text.length + text.length > 58 && above.text.length > 40)
      return 'scene_heading'
    if (last!.kind === 'action' && !(isHeadingText(text) && columns.cue === undefined)) return 'action'
  }
  if (isHeadingText(text)) return 'scene_heading'
  const mayBeHeading = inCapitals || !/\p{Ll}|[.。!?！？]$/u.test(text)
  const standsApart = gap !== undefined && Math.abs(gap - (columns.headingGap ?? -99)) < 2
  // Writers also make bold sub-headings out of action, with no extra space above them.
  const isGapTelling = gap !== undefined && columns.headingGap !== undefined
  if (mayBeHeading && (columns.boldHeadings ? isBold(line) && (standsApart || !isGapTelling) : standsApart))
    return 'scene_heading'
  return isTransitionText(text) ? 'transition' : 'action'
}

/** Whether a paragraph has a bracket that is not closed yet. */
function isOpen({ lines }: Paragraph): boolean {
  const text = lines
    .slice(-9)
    .map((line) => line.text)
    .join('')
  return text.split(/[(（]/).length > text.split(/[)）]/).length
}

function goesOn(last: Paragraph, line: PlacedLine, columns: Columns): boolean {
  if (line.whole || line.sceneNumber || last.inDual) return false
  const gap = gapAbove(line, last)
  if (last.kind === 'parenthetical' || last.kind === 'character') return isOpen(last)
  if (last.kind === 'dialogue')
    return gap === undefined || line.resumesSpeech === true || gap < columns.speechPitch * 1.4
  if (gap !== undefined) return gap < columns.pitch * 1.4
  // Across a page, only a sentence in mid-course shows that the paragraph goes on.
  return (
    last.kind === 'action' &&
    /[\p{L},，]$/u.test(last.lines.at(-1)!.text) &&
    !isCapitalCue(line.text) &&
    !/^\p{Lu}/u.test(line.text)
  )
}

/** Reads two speeches side by side, if they start at this line, and gives the index after them. */
function readDual(
  lines: readonly PlacedLine[],
  start: number,
  columns: Columns,
  into: Paragraph[],
): number | undefined {
  const cues = lines[start]!.pieces
  const centerOf = (piece: Piece) => (piece.left + piece.right) / 2
  if (cues.length !== 2 || !cues.every((cue) => mayBeCue(textOfRuns(cue.runs)))) return undefined
  if (cues[0]!.left < columns.action + SLACK || centerOf(cues[1]!) - centerOf(cues[0]!) < 120) return undefined
  const divide = (centerOf(cues[0]!) + centerOf(cues[1]!)) / 2
  const sides = cues.map((cue, side): Paragraph[] => [
    { kind: 'character', lines: [placeLine([cue], 0, 0)], attrs: { dual: side === 1 || undefined }, inDual: true },
  ])
  let end = start + 1
  for (; end < lines.length; end++) {
    const [above, line] = [lines[end - 1]!, lines[end]!]
    const isNear = line.page === above.page ? line.y - above.y < columns.speechPitch * 1.4 : line.resumesSpeech
    const straddles = line.pieces.some((piece) => piece.left < divide - 40 && piece.right > divide + 40)
    const isCue = Math.abs(line.left - (columns.cue ?? -99)) < 2 && mayBeCue(line.text)
    if (!isNear || straddles || isCue || isHeadingText(line.text)) break
    sides.forEach((paragraphs, side) => {
      const pieces = line.pieces.filter((piece) => Number(piece.left > divide - 40) === side)
      if (pieces.length === 0) return
      const part = placeLine(pieces, line.page, line.y)
      const last = paragraphs.at(-1)!
      const inBracket = last.kind === 'parenthetical' && isOpen(last)
      const kind = inBracket || /^[(（][^)）]*[)）]?$/.test(part.text) ? 'parenthetical' : 'dialogue'
      if (inBracket || (kind === 'dialogue' && last.kind === kind)) last.lines.push(part)
      else paragraphs.push({ kind, lines: [part], inDual: true })
    })
  }
  if (sides.some((paragraphs) => paragraphs.length < 2)) return undefined
  for (const paragraph of sides.flat()) into.push(paragraph)
  return end
}
