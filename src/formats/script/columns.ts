import type { BlockContent } from '@core/document/block'
import { cueName } from '@core/document/headings'
import { isCapitalCue } from '@core/fountain/line'
import { commonest, type PlacedLine } from './placed-line'
import { isHeadingText } from './wording'

/** Where one script's elements stand. Every program and template has its own, so they are measured. */
export interface Columns {
  action: number
  dialogue?: number
  cue?: number
  /** The middle of the text area. */
  middle: number
  /** From one line to the next within action, and within a speech, which may be double-spaced. */
  pitch: number
  speechPitch: number
  /** What sets this script's headings apart from its action, besides their words. */
  headingGap?: number
  boldHeadings: boolean
}

/** Less than this from the margin is no indent. */
export const LEAST_INDENT = 24
const TEXT_WIDTH = 432

export function mayBeCue(text: string): boolean {
  if (text.length > 70 || /^[(（]/.test(text)) return false
  return isCapitalCue(text) || /^[^\p{Ll}\p{P}]{1,12}$/u.test(cueName(text).replace(/\p{Lu}/gu, '.'))
}

export function isBold({ runs }: Pick<BlockContent, 'runs'>): boolean {
  return runs.every((run) => run.marks?.bold === true || !run.text.trim())
}

export function measureColumns(lines: readonly PlacedLine[], fontSize: number): Columns {
  const headings = lines.filter((line) => isHeadingText(line.text))
  const action = findMargin(lines, headings)
  const gapAbove = (index: number) => {
    const [above, line] = [lines[index - 1], lines[index]!]
    return above?.page === line.page ? [line.y - above.y] : []
  }

  const cues: number[] = []
  const speeches: number[] = []
  const speechGaps: number[] = []
  lines.forEach((line, index) => {
    const at = index + (/^[(（].*[)）]$/.test(lines[index + 1]?.text ?? '') ? 2 : 1)
    const words = lines[at]
    if (!words || words.left < action + LEAST_INDENT || words.left > line.left - 10) return
    if (/^[(（]/.test(words.text) || !mayBeCue(line.text)) return
    cues.push(line.left)
    speeches.push(words.left)
    speechGaps.push(...gapAbove(at))
  })

  const gaps = lines.flatMap((_, index) => gapAbove(index))
  const pitch = commonest(gaps.filter((gap) => gap > fontSize * 0.8 && gap < fontSize * 1.9)) ?? fontSize
  const isHeading = new Set(headings)
  const atMargin = (line: PlacedLine) => line.left < action + LEAST_INDENT && !isHeading.has(line)
  const headingGap = commonest(lines.flatMap((line, index) => (isHeading.has(line) ? gapAbove(index) : [])))
  const actionGaps = lines.flatMap((line, index) => (atMargin(line) ? gapAbove(index) : []))
  const actionGap = commonest(actionGaps.filter((gap) => gap > pitch * 1.4)) ?? pitch * 2
  const others = lines.filter(atMargin)
  return {
    action,
    dialogue: commonest(speeches),
    cue: commonest(cues),
    middle: action + TEXT_WIDTH / 2,
    pitch,
    speechPitch: Math.max(pitch, commonest(speechGaps) ?? pitch),
    headingGap: (headingGap ?? pitch * 3) > actionGap + pitch / 2 ? (headingGap ?? pitch * 3) : undefined,
    boldHeadings:
      headings.filter(isBold).length > headings.length * 0.9 && others.filter(isBold).length * 2 < others.length,
  }
}

/** The leftmost place where more than a stray line starts. Numbered headings may hang left of it. */
function findMargin(lines: readonly PlacedLine[], headings: readonly PlacedLine[]): number {
  const unnumbered = lines.filter((line) => !line.sceneNumber)
  const lefts = unnumbered.map((line) => line.left).sort((a, b) => a - b)
  const leftmost = lefts[Math.floor(lefts.length / 50)] ?? 0
  const ofHeadings = commonest(headings.map((line) => line.left)) ?? Infinity
  // A passage of dialogue alone has no line at the margin.
  const isOnlySpeech = leftmost >= 160 && leftmost <= 200 && ofHeadings === Infinity
  return isOnlySpeech ? leftmost - 72 : leftmost - ofHeadings > 60 ? ofHeadings : leftmost
}
