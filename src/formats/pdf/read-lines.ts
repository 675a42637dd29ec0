import { normalizeRuns, sameMarks } from '@core/document/runs'
import { placeLine, type Piece, type PlacedLine } from '../script/placed-line'
import { trimRuns } from '../script/runs'
import type { DrawnPage, DrawnText } from './read-text'

/** The width of a Courier character, as a share of the font size. */
const LETTER = 0.6

/** A page's text as lines from top to bottom, in whatever order it was drawn. */
export function linesOfPage({ texts }: DrawnPage, page: number): PlacedLine[] {
  const rows: DrawnText[][] = []
  for (const text of texts.toSorted((a, b) => a.baseline - b.baseline)) {
    const first = rows.at(-1)?.[0]
    if (first && text.baseline - first.baseline < Math.min(first.size, text.size) * 0.45) rows.at(-1)!.push(text)
    else rows.push([text])
  }
  return rows.map((row) => placeLine(piecesOfRow(row), page, row[0]!.baseline))
}

function piecesOfRow(row: DrawnText[]): Piece[] {
  const pieces: Piece[] = []
  let last: DrawnText | undefined
  for (const drawn of row.toSorted((a, b) => a.left - b.left)) {
    const { text, left, right, size, marks } = drawn
    // Final Draft draws page numbers twice, and some programs make bold that way.
    if (last?.text === text && left - last.left < size / 6) continue
    const piece = pieces.at(-1)
    const spaces = (left - (piece?.right ?? -Infinity)) / (size * LETTER)
    if (!piece || spaces > 2.4) pieces.push({ left, right, runs: [{ text, marks }] })
    else {
      const gap = spaces > 1.5 && /[!-~’”]$/.test(last!.text) && /^[!-~“]/.test(text) ? '  ' : spaces > 0.3 ? ' ' : ''
      piece.runs.push({ text: gap, marks: sameMarks(last?.marks, marks) ? marks : undefined }, { text, marks })
      piece.right = Math.max(piece.right, right)
    }
    last = drawn
  }
  return pieces.map((piece) => ({ ...piece, runs: trimRuns(normalizeRuns(piece.runs)) }))
}
