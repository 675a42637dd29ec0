import type { BlockAttrs, BlockContent, Run, ScriptKind } from '@core/document/block'
import { normalizeRuns, sameMarks } from '@core/document/runs'
import { makeBlock } from './formats'
import type { PlacedLine } from './placed-line'

/** The lines of one block. */
export interface Paragraph {
  kind: ScriptKind
  lines: PlacedLine[]
  attrs?: BlockAttrs
  inDual?: boolean
}

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303f\uff00-\uffef]/u

/** Undoes wrapping. A line that had room for the next word was broken by its writer, and stays so. */
export function joinLines(paragraphs: readonly Paragraph[]): BlockContent[] {
  const edges = new Map<string, number>()
  const columnOf = ({ kind, inDual, lines }: Paragraph) => `${kind} ${inDual ? Math.round(lines[0]!.left / 99) : ''}`
  const rights = new Map<string, number[]>()
  for (const paragraph of paragraphs) {
    const column = columnOf(paragraph)
    if (!rights.has(column)) rights.set(column, [])
    for (const line of paragraph.lines) if (!line.text.endsWith('-')) rights.get(column)!.push(line.right)
  }
  for (const [column, all] of rights) edges.set(column, all.sort((a, b) => b - a)[Math.floor(all.length / 50)] ?? 0)

  // Whether a space stood after a dash at a line's end is told by this writer's other dashes.
  const count = (pattern: RegExp) =>
    paragraphs.filter(({ lines }) => lines.some(({ text }) => pattern.test(text))).length
  const spacesDashes = count(/[^\s-]-- /) > count(/[^\s-]--[^\s-]/)

  return paragraphs.map((paragraph) => {
    const { kind, lines, attrs } = paragraph
    const runs = lines.flatMap((line, index): Run[] => {
      const above = lines[index - 1]
      if (!above) return line.runs
      const text =
        kind === 'centered' && above.right - above.left < 340
          ? '\n'
          : joint(above, line, edges.get(columnOf(paragraph))!, spacesDashes)
      const marks = above.runs.at(-1)?.marks
      return [{ text, marks: sameMarks(marks, line.runs[0]?.marks) ? marks : undefined }, ...line.runs]
    })
    return makeBlock(kind, normalizeRuns(runs), attrs)
  })
}

function joint(above: PlacedLine, line: PlacedLine, edge: number, spacesDashes: boolean): string {
  const letter = (line.right - line.left) / Math.max(1, line.text.length)
  const isWide = WIDE.test(line.text[0] ?? '')
  const word = isWide ? 2 : /^\S*/.exec(line.text)![0].length
  const hadRoom = above.right + (word + 2) * letter < edge - 1
  if (hadRoom && above.page === line.page) return '\n'
  if (spacesDashes && above.text.endsWith('--')) return ' '
  return /[^\s-]-+$/.test(above.text.slice(-4)) || isWide || WIDE.test(above.text.at(-1) ?? '') ? '' : ' '
}
