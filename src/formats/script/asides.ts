import type { Marks, Run } from '@core/document/block'
import { sameMarks } from '@core/document/runs'

/** Adds a note. Neighbours with one mark become one run, so a second note starts a new line. */
export function addAside(runs: Run[], text: string, marks: Marks = { note: true }): void {
  const last = runs.at(-1)
  if (text) runs.push({ text: last && sameMarks(last.marks, marks) ? `\n${text}` : text, marks })
}
