import { cueName } from '@core/document/headings'
import { importLosses } from '@core/i18n/messages/formats'
import type { Losses } from '../plumbing/losses'
import { placeLine, type PlacedLine } from './placed-line'
import { keepPrinted, textOfRuns } from './runs'
import { isHeadingText } from './wording'

// What a printer adds to a script and a writer never typed.

const SCENE_NUMBER = /^[A-Z]{0,2}\d{1,4}[A-Z]{0,3}\.?$/
const MORE = /^[(（](?:MORE|À SUIVRE|MÁS|SIGUE|계속|未完|接下页)[)）]$/i
const SCENE_CONTINUED = /^(?:\w{1,6}\s+)?(?:\(CONTINUED\)|CONTINUED:)(?:\s*\(\d+\))?(?:\s+\w{1,6})?$/

/** Takes away revision asterisks, (MORE), (CONTINUED) and repeated cues, and moves scene numbers out of the text. */
export function withoutFurniture(lines: readonly PlacedLine[], losses: Losses): PlacedLine[] {
  const kept: PlacedLine[] = []
  let broken: 'awaitsCue' | 'awaitsWords' | undefined
  for (const [index, printed] of lines.entries()) {
    const line = withoutMargins(printed, losses)
    if (!line || SCENE_CONTINUED.test(line.text)) continue
    if (line.pieces.every((piece) => MORE.test(textOfRuns(piece.runs))) && lines[index + 1]) broken = 'awaitsCue'
    else if (broken === 'awaitsCue' && repeatsCue(line, kept)) broken = 'awaitsWords'
    else {
      kept.push(broken ? { ...line, resumesSpeech: true } : line)
      broken = undefined
    }
  }
  return kept
}

const LONGEST_SPEECH = 2000

function repeatsCue(line: PlacedLine, above: PlacedLine[]): boolean {
  const name = cueName(line.text)
  return (
    name !== '' &&
    above
      .slice(-LONGEST_SPEECH)
      .some((cue) => cue.text.length < 99 && cue.text[0] === line.text[0] && cueName(cue.text) === name)
  )
}

function withoutMargins(line: PlacedLine, losses: Losses): PlacedLine | undefined {
  let pieces = line.pieces
  const textAt = (index: number) => textOfRuns(pieces.at(index)?.runs ?? [])
  if (textAt(-1) === '*' && pieces.at(-1)!.left > 430) {
    losses.add(importLosses.revisionMarks)
    pieces = pieces.slice(0, -1)
    if (pieces.length === 0) return undefined
  }
  let sceneNumber: string | undefined
  if (pieces.length > 1 && SCENE_NUMBER.test(textAt(0).replace(/ ?\*$/, ''))) {
    const repeated = pieces.length > 2 && textAt(-1).replace(/ ?\*$/, '') === textAt(0)
    if (repeated || isHeadingText(textAt(1)) || textAt(1) === 'OMITTED') {
      sceneNumber = textAt(0)
      pieces = pieces.slice(1, repeated ? -1 : undefined)
    }
  } else if (
    pieces.length > 1 &&
    SCENE_NUMBER.test(textAt(-1)) &&
    isHeadingText(textAt(0)) &&
    pieces.at(-1)!.left > 430
  ) {
    sceneNumber = textAt(-1)
    pieces = pieces.slice(0, -1)
  }
  // A number may also stand close to its heading, and a long heading close to the number on its right.
  const [lead, number] = sceneNumber ? [] : (/^(\d{1,4}[A-Z]{0,3})\.? +(?=(?:INT|EXT|I\/E)\b)/.exec(textAt(0)) ?? [])
  if (lead) {
    sceneNumber = number
    if (pieces.length > 1 && textAt(-1) === number) pieces = pieces.slice(0, -1)
    pieces = pieces.with(0, { ...pieces[0]!, runs: keepPrinted(pieces[0]!.runs, lead.length) })
  } else if (sceneNumber && textAt(-1).length > 55 && textAt(-1).endsWith(` ${sceneNumber}`)) {
    const runs = keepPrinted(pieces.at(-1)!.runs, 0, textAt(-1).slice(0, -sceneNumber.length).trimEnd().length)
    pieces = pieces.with(-1, { ...pieces.at(-1)!, runs })
  }
  if (pieces === line.pieces) return line
  return { ...line, ...placeLine(pieces, line.page, line.y), sceneNumber: sceneNumber?.replace(/\.$/, '') }
}
