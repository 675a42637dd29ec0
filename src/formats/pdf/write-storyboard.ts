import type { ScriptSettings } from '@core/document/manuscript'
import type { Locale } from '@core/i18n/locale'
import { storyboardMessages as m } from '@core/i18n/messages/storyboard'
import { translate } from '@core/i18n/translate'
import { elementMetrics, FONT_SIZE, pageMetrics } from '@core/layout/metrics'
import { characterWidth } from '@core/layout/widths'
import { wrapText } from '@core/layout/wrap'
import { clockTime, secondsOf, stillOf, type Shot, type Storyboard } from '@core/project/shots'
import { closePdf, openPdf, Pen } from './pen'
import { COURIER_PRIME } from './typefaces'

export interface StoryboardSheets {
  title: string
  board: Storyboard
  /** JPEGs by asset hash. A shot without one gets an empty frame, to draw in. */
  stills: Record<string, Uint8Array>
  locale: Locale
  settings?: ScriptSettings
}

interface Panel {
  shot: Shot
  heading: string
  opensScene: boolean
}

const COLUMNS = 3
const [MARGIN, GAP, HEADER] = [36, 18, 26]
const [SIZE, LEADING] = [9, 11.5]
const SCALE = SIZE / FONT_SIZE
const [INK, FAINT] = ['#000000', '#666666']

/** Panels run on from scene to scene, three to a row, on the script's paper turned sideways. No note is cut short. */
export function writeStoryboardPdf(
  { title, board, stills, locale, settings }: StoryboardSheets,
  onProgress?: (done: number) => void,
): Promise<Uint8Array> {
  const { width: height, height: width } = pageMetrics(settings)
  const column = (width - 2 * MARGIN - (COLUMNS - 1) * GAP) / COLUMNS
  const frameHeight = (column * 9) / 16
  const [top, bottom] = [MARGIN + HEADER, height - MARGIN]
  const document = openPdf({ Title: title })
  const pen = new Pen(document, { typeface: COURIER_PRIME, size: SIZE, pitch: (code) => characterWidth(code) * SCALE })
  const leftOf = (at: number) => MARGIN + at * (column + GAP)
  const write = (text: string, x: number, baseline: number, bold?: true) =>
    pen.draw([{ text, marks: { bold } }], x, baseline)
  const writeAside = (text: string, right: number, baseline: number) => {
    document.fillColor(FAINT)
    write(text, right - pen.widthOf([{ text }]), baseline)
    document.fillColor(INK)
  }

  const panels = panelsOf(board, translate(locale, m.loose))
  const shots = panels.map(({ shot }) => shot)
  const total = translate(locale, m.total, { count: shots.length, time: clockTime(secondsOf(shots)) })
  let pages = 0
  let y = top
  const addPage = () => {
    document.addPage({ size: [width, height] })
    write(linesOf(title, 2 * column)[0] ?? '', MARGIN, MARGIN + SIZE, true)
    writeAside(`${total}   ${++pages}.`, width - MARGIN, MARGIN + SIZE)
    y = top
  }
  /** Writes a text under each column, side by side, going on to new pages as needed. */
  const writeColumns = (texts: string[][], bold?: true) => {
    for (let line = 0; texts.some((lines) => line < lines.length); line++) {
      if (y + LEADING > bottom) addPage()
      y += LEADING
      texts.forEach((lines, at) => write(lines[line] ?? '', leftOf(at), y, bold))
    }
  }

  addPage()
  for (let first = 0; first < panels.length; first += COLUMNS) {
    onProgress?.(first / panels.length)
    const row = panels.slice(first, first + COLUMNS)
    const notes = row.map(({ shot }) => linesOf(shot.note, column))
    const headingsOf = (opensPage: boolean) =>
      row.map(({ heading, opensScene }, at) => (opensScene || (opensPage && at === 0) ? linesOf(heading, column) : []))
    const lines = mostOf(headingsOf(false)) + 1 + mostOf(notes)
    if (y > top && y + frameHeight + lines * LEADING + 8 > bottom) addPage()

    for (const { heading, opensScene } of row) if (opensScene) document.outline.addItem(heading)
    writeColumns(headingsOf(y === top), true)
    if (y + frameHeight + LEADING + 8 > bottom) addPage()
    y += 5
    row.forEach(({ shot }, at) => {
      const still = stills[stillOf(shot) ?? '']
      const fit: [number, number] = [column, frameHeight]
      if (still) document.image(Buffer.from(still), leftOf(at), y, { fit, align: 'center', valign: 'center' })
      document.save().lineWidth(0.5).rect(leftOf(at), y, column, frameHeight).stroke(FAINT).restore()
      const baseline = y + frameHeight + 3 + LEADING
      const length = translate(locale, m.seconds, { seconds: shot.seconds })
      write(shot.label, leftOf(at), baseline, true)
      writeAside(shot.video ? `${translate(locale, m.video)} · ${length}` : length, leftOf(at) + column, baseline)
    })
    y += frameHeight + 3 + LEADING
    writeColumns(notes)
    y += GAP
  }
  return closePdf(document)
}

function panelsOf({ scenes, loose }: Storyboard, looseHeading: string): Panel[] {
  const under = (heading: string, shots: Shot[]) => shots.map((shot, at) => ({ shot, heading, opensScene: at === 0 }))
  return [
    ...scenes.flatMap(({ number, heading, shots }) => under(`${number}. ${heading}`, shots)),
    ...under(looseHeading, loose),
  ]
}

function linesOf(text: string, points: number): string[] {
  const whole = text.trim()
  if (!whole) return []
  const measure = points / SCALE
  const starts = wrapText(whole, { ...elementMetrics({ kind: 'general' }), measure, firstMeasure: measure })
  return starts.map((start, line) => whole.slice(start, starts[line + 1]).trimEnd())
}

function mostOf(texts: string[][]): number {
  return Math.max(...texts.map((lines) => lines.length))
}
