import type { Screenplay, TitlePage } from '@core/document/manuscript'
import { printedText } from '@core/document/runs'
import { scenesOf } from '@core/document/scenes'
import { parseEmphasis } from '@core/fountain/emphasis'
import { pageLines, type PrintedLine } from '@core/layout/lines'
import { MARGINS, pageNumberText, showsSceneNumbers } from '@core/layout/margins'
import { FONT_SIZE, pageMetrics } from '@core/layout/metrics'
import { paginate } from '@core/layout/paginate'
import { pageRevision, revisionHeader } from '@core/layout/revisions'
import { titlePages } from '@core/layout/title-page'
import { characterWidth, COLUMN_WIDTH, textWidth } from '@core/layout/widths'
import type { WriteOptions } from '../format'
import { closePdf, openPdf, Pen } from './pen'
import { crossOutOthers } from './sides'
import { COURIER_PRIME } from './typefaces'
import { watermarker } from './watermark'

/** What pdfkit has and its types lack. */
interface Labelling {
  addPageLabel(index: number, label: { prefix: string }): void
}

export async function writeScreenplayPdf(screenplay: Screenplay, options: WriteOptions): Promise<Uint8Array> {
  const { titlePage, settings } = screenplay
  const { width, height } = pageMetrics(settings)
  const document = openPdf({ Title: field(titlePage, /^title$/i), Author: field(titlePage, /^authors?$/i) })
  const pen = new Pen(document, { typeface: COURIER_PRIME, size: FONT_SIZE, pitch: characterWidth })
  const watermark = watermarker(document, options.watermark)
  const write = (text: string, x: number, baseline: number) => pen.draw([{ text }], x, baseline)

  let sheets = 0
  const addSheet = (label: string, lines: readonly PrintedLine[], tint?: string) => {
    document.addPage({ size: [width, height] })
    ;(document as unknown as Labelling).addPageLabel(sheets++, { prefix: label })
    if (tint) document.save().rect(0, 0, width, height).fill(tint).restore()
    watermark()
    for (const line of lines) pen.draw(line.runs, line.x, line.baseline)
  }

  if (options.titlePage !== false)
    titlePages(titlePage, settings).forEach((lines, at) => addSheet('i'.repeat(at + 1), lines))

  const pagination = paginate(screenplay)
  const scenes = new Map(scenesOf(screenplay.blocks).map((scene) => [scene.start, scene]))
  const numbered = showsSceneNumbers(screenplay)
  const chosen = options.pages && new Set(options.pages)
  const sides = options.scenes?.flatMap((start) => scenes.get(start) ?? [])
  const isInSides = (block = -1) => sides?.some(({ start, end }) => start <= block && block < end) ?? true
  pagination.pages.forEach(({ label }, page) => {
    options.onProgress?.(page / pagination.pages.length)
    if (chosen && !chosen.has(label)) return
    const lines = pageLines(pagination, page)
    if (sides && !lines.some((line) => isInSides(line.block))) return
    const revision = options.revisionMarks === false ? undefined : pageRevision(pagination, page)
    const tint = options.tint ? revision?.color : undefined
    addSheet(label, lines, tint)

    if (revision) write(revisionHeader(revision), MARGINS.headerLeft, MARGINS.headerBaseline)
    const number = pageNumberText(label)
    write(number, MARGINS.pageNumberRight - textWidth(number), MARGINS.headerBaseline)

    const starred = new Set(
      revision ? lines.filter((line) => line.revisions.includes(revision.id)).map((line) => line.baseline) : [],
    )
    for (const line of lines) {
      let asterisk = MARGINS.asterisk
      const scene = line.offset === 0 ? scenes.get(line.block ?? -1) : undefined
      if (scene && line.runs.length > 0) {
        const heading = scene.heading.replaceAll('\n', ' ').toUpperCase()
        if (isInSides(scene.start)) document.outline.addItem(`${scene.number}. ${heading}`)
        if (numbered) {
          const right = Math.max(MARGINS.sceneNumberRight, line.x + pen.widthOf(line.runs) + COLUMN_WIDTH)
          write(scene.number, MARGINS.sceneNumberLeft, line.baseline)
          write(scene.number, right, line.baseline)
          asterisk = Math.max(asterisk, right + textWidth(scene.number))
        }
      }
      if (starred.delete(line.baseline)) write('*', asterisk, line.baseline)
    }
    if (sides) crossOutOthers(document, lines, isInSides, tint)
  })
  // A PDF without pages does not open.
  if (sheets === 0) addSheet('', [])
  return closePdf(document)
}

function field({ fields }: TitlePage, key: RegExp): string {
  const value = fields.find((each) => key.test(each.key))?.value ?? ''
  return printedText({ kind: 'general', runs: parseEmphasis(value) }).replaceAll('\n', ' ')
}
