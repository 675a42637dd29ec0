import { LineBreaker } from 'linebreak'
import type { Run } from '@core/document/block'
import { sliceRuns } from '@core/document/runs'
import type { Pen } from './pen'

/** Breaks runs into lines of at most `measure` points, the first of them `indent` shorter. */
export function breakLines(runs: readonly Run[], pen: Pen, measure: number, indent = 0): Run[][] {
  const text = runs.map((run) => run.text).join('')
  const widthOf = (from: number, to: number) => pen.widthOf(sliceRuns(runs, from, to))
  const inkEnd = (from: number, to: number) => from + text.slice(from, to).trimEnd().length
  const lines: Run[][] = []
  let [start, used] = [0, indent]
  const endLine = (at: number) => {
    lines.push(sliceRuns(runs, start, inkEnd(start, at)))
    ;[start, used] = [at, 0]
  }

  const breaker = new LineBreaker(text)
  let from = 0
  for (let next = breaker.nextBreak(); next; from = next.position, next = breaker.nextBreak()) {
    const width = widthOf(from, next.position)
    const overflows = () => used + width > measure && used + widthOf(from, inkEnd(from, next.position)) > measure
    if (from > start && overflows()) endLine(from)
    if (overflows()) {
      // A word longer than the line is cut where the line ends.
      let at = from
      for (const letter of text.slice(from, next.position)) {
        const own = widthOf(at, at + letter.length)
        if (used + own > measure && at > start && own > 0) endLine(at)
        used += own
        at += letter.length
      }
    } else used += width
    if (next.required) endLine(next.position)
  }
  if (start < text.length) endLine(text.length)
  return lines
}
