import type { Run } from '@core/document/block'
import { normalizeRuns } from '@core/document/runs'
import { textOfRuns } from './runs'

/** Words that stand together on a line. Lengths are in points. */
export interface Piece {
  left: number
  right: number
  runs: Run[]
}

/** A line as it stands on a page of a PDF, of indented text or of a Word file. */
export interface PlacedLine extends Piece {
  text: string
  /** Parts that wide gaps divide, such as the columns of dual dialogue. */
  pieces: Piece[]
  page: number
  /** The distance from the top of its page. */
  y: number
  sceneNumber?: string
  /** It goes on with the speech that the page before broke off. */
  resumesSpeech?: boolean
  /** It is a paragraph of its own, not wrapped. Such a line may know its alignment, but not its right edge. */
  whole?: boolean
  align?: string
}

export function placeLine(pieces: Piece[], page: number, y: number): PlacedLine {
  const runs = normalizeRuns(
    pieces.flatMap((piece, index) => (index > 0 ? [{ text: '  ' }, ...piece.runs] : piece.runs)),
  )
  return { left: pieces[0]!.left, right: pieces.at(-1)!.right, runs, text: textOfRuns(runs), pieces, page, y }
}

/** The most frequent value, to the nearest point. Of equals, the first to get there. */
export function commonest(values: readonly number[]): number | undefined {
  const counts = new Map<number, number>()
  let best: number | undefined
  for (const value of values.map(Math.round)) {
    counts.set(value, (counts.get(value) ?? 0) + 1)
    if (best === undefined || counts.get(value)! > counts.get(best)!) best = value
  }
  return best
}
