import { Tab, TextRun } from 'docx'
import type { Run } from '@core/document/block'
import { isAside } from '@core/document/runs'
import { xmlSafe } from '../plumbing/xml'

/** Word counts lengths in twentieths of a point. */
export function twips(points: number): number {
  return Math.round(points * 20)
}

/** The printed text of runs, with its emphasis, tabs and line breaks. Notes and boneyard stay out. */
export function textRuns(runs: readonly Run[]): TextRun[] {
  return runs
    .filter((run) => !isAside(run))
    .flatMap(({ text, marks = {} }) => {
      const look = { bold: marks.bold, italics: marks.italic, strike: marks.strike, underline: marks.underline && {} }
      return xmlSafe(text)
        .split(/([\t\n])/)
        .filter(Boolean)
        .map((part) => {
          if (part === '\n') return new TextRun({ ...look, break: 1 })
          return new TextRun(part === '\t' ? { ...look, children: [new Tab()] } : { ...look, text: part })
        })
    })
}
