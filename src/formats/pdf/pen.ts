import PDFDocument from 'pdfkit'
import { buffer } from 'node:stream/consumers'
import type { Marks, Run } from '@core/document/block'
import { Glyphs, type Glyph, type Style } from './glyphs'
import type { Typeface } from './typefaces'

/** An empty document with no page. It names none of PDF's built-in fonts, which are not embedded. */
export function openPdf(info: PDFKit.DocumentInfo): PDFKit.PDFDocument {
  return new PDFDocument({
    autoFirstPage: false,
    font: '',
    margin: 0,
    pdfVersion: '1.5',
    displayTitle: Boolean(info.Title),
    info: { ...info, Creator: 'Scenaloom' },
  })
}

export function closePdf(document: PDFKit.PDFDocument): Promise<Uint8Array> {
  document.end()
  return buffer(document)
}

export interface PenOptions {
  typeface: Typeface
  size: number
  /** The width to give each code point, in points. Without it, glyphs keep their own. */
  pitch?: (codePoint: number) => number
}

/** Glyphs that one PDF operator can show. */
interface Stretch {
  glyph: Glyph
  pitch: number
  x: number
  hex: string
}

const INVISIBLE = /[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu
const TAB = '    '

/** Draws single lines of text on the current page, in the current fill colour, in any language that our fonts cover. */
export class Pen {
  readonly #document: PDFKit.PDFDocument
  readonly #glyphs: Glyphs
  readonly #options: PenOptions

  constructor(document: PDFKit.PDFDocument, options: PenOptions) {
    this.#document = document
    this.#glyphs = new Glyphs(document, options.typeface)
    this.#options = options
  }

  widthOf(runs: readonly Run[]): number {
    return runs.reduce((x, run) => this.#stretches(run, x).end, 0)
  }

  /** `x` and `baseline` are in points from the page's top left corner. */
  draw(runs: readonly Run[], x: number, baseline: number): void {
    const { size } = this.#options
    let content = ''
    for (const run of runs) {
      const { stretches, end } = this.#stretches(run, x)
      for (const stretch of stretches) content += this.#show(stretch, baseline)
      const rule = (y: number) => `${short(x)} ${short(y)} ${short(end - x)} ${short(size / 20)} re f\n`
      if (run.marks?.underline) content += rule(baseline + size / 8)
      if (run.marks?.strike) content += rule(baseline - size / 4)
      x = end
    }
    if (content) this.#document.addContent(content)
  }

  #stretches(run: Run, x: number): { stretches: Stretch[]; end: number } {
    const stretches: Stretch[] = []
    const style = styleOf(run.marks)
    let last: Stretch | undefined
    for (const character of drawable(run.text)) {
      const glyph = this.#glyphs.get(character, style)
      const pitch = this.#options.pitch?.(character.codePointAt(0)!) ?? glyph.advance * this.#options.size
      if (last && this.#joins(last, glyph, pitch)) last.hex += glyph.hex
      else stretches.push((last = { glyph, pitch, x, hex: glyph.hex }))
      x += pitch
    }
    return { stretches, end: x }
  }

  #joins(stretch: Stretch, glyph: Glyph, pitch: number): boolean {
    const first = stretch.glyph
    if (first.font !== glyph.font) return false
    return !this.#options.pitch || (stretch.pitch === pitch && first.advance === glyph.advance)
  }

  #show({ glyph, pitch, x, hex }: Stretch, baseline: number): string {
    const { size } = this.#options
    const { font, thickened, slanted } = glyph
    this.#document.page.fonts[font.id] ??= font.ref()
    const own = glyph.advance * size
    // An accent without a width of its own goes over the letter before it. A glyph too wide for its place is shrunk.
    const scale = pitch > 0 && own > pitch * 1.05 ? pitch / own : 1
    const left = pitch > 0 ? x : x - own
    const matrix = `${short(scale)} 0 ${slanted ? short(scale / 5) : 0} ${short(-scale)} ${short(left)} ${short(baseline)} Tm`
    const weight = thickened ? `2 Tr ${short(size / 30)} w` : '0 Tr'
    return `BT /${font.id} ${size} Tf ${weight} ${short(pitch / scale - own)} Tc ${matrix} <${hex}> Tj ET\n`
  }
}

function drawable(text: string): string {
  return /^[ -~]*$/.test(text) ? text : text.normalize('NFC').replaceAll('\t', TAB).replace(INVISIBLE, '')
}

function styleOf(marks: Marks | undefined): Style {
  if (marks?.bold) return marks.italic ? 'boldItalic' : 'bold'
  return marks?.italic ? 'italic' : 'regular'
}

function short(value: number): number {
  return Math.round(value * 1000) / 1000
}
