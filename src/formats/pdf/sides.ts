import type { PrintedLine } from '@core/layout/lines'
import { MARGINS } from '@core/layout/margins'
import { LINE_HEIGHT } from '@core/layout/metrics'

const RIGHT_EDGE = 540

/** Fades and crosses out each run of lines that the sides are not for. They stay legible, as actors expect. */
export function crossOutOthers(
  document: PDFKit.PDFDocument,
  lines: readonly PrintedLine[],
  isChosen: (block: number) => boolean,
  paper = '#ffffff',
): void {
  const runs: { top: number; bottom: number }[] = []
  let [wasChosen, block] = [true, lines.find((line) => line.block !== undefined)?.block ?? 0]
  for (const line of lines) {
    // (MORE) and a repeated cue go with the speech beside them.
    block = line.block ?? block
    const bottom = line.baseline + LINE_HEIGHT / 3
    if (!isChosen(block) && wasChosen) runs.push({ top: bottom - LINE_HEIGHT, bottom })
    else if (!isChosen(block)) runs.at(-1)!.bottom = Math.max(runs.at(-1)!.bottom, bottom)
    wasChosen = isChosen(block)
  }
  const left = MARGINS.headerLeft
  for (const { top, bottom } of runs) {
    document
      .save()
      .fillOpacity(0.5)
      .rect(0, top - 1, document.page.width, bottom - top + 1)
      .fill(paper)
      .restore()
    document.save().lineWidth(0.6).strokeColor('#555555')
    document
      .moveTo(left, top - 1)
      .lineTo(RIGHT_EDGE, top - 1)
      .lineTo(left, bottom)
      .lineTo(RIGHT_EDGE, bottom)
    document.stroke().restore()
  }
}
