import regular from '@expo-google-fonts/literata/400Regular/Literata_400Regular.ttf?asset'
import italic from '@expo-google-fonts/literata/400Regular_Italic/Literata_400Regular_Italic.ttf?asset'
import bold from '@expo-google-fonts/literata/700Bold/Literata_700Bold.ttf?asset'
import boldItalic from '@expo-google-fonts/literata/700Bold_Italic/Literata_700Bold_Italic.ttf?asset'
import type { BlockContent, Run } from '@core/document/block'
import type { Novel } from '@core/document/manuscript'
import { primaryLanguage } from '@core/prose/quotes'
import type { WriteOptions } from '../format'
import { bookOf, printedBlocks } from '../novel/book'
import { breakLines } from './break-lines'
import { closePdf, openPdf, Pen } from './pen'
import { watermarker } from './watermark'

/** A trade paperback of six by nine inches. Lengths are in points. */
const PAGE = { width: 432, height: 648, side: 54, top: 72, bottom: 580, folio: 610 }
const MEASURE = PAGE.width - 2 * PAGE.side
const SIZE = 10.5
const LEADING = 16
const QUOTE_INSET = 22
/** In ems. These languages indent a chapter's first paragraph too. */
const OWN_INDENTS: Record<string, number | undefined> = { zh: 2, ko: 1, ja: 1 }

export function writeNovelPdf(novel: Novel, options: WriteOptions): Promise<Uint8Array> {
  const { title, author, language, frontMatter, chapters } = bookOf(novel)
  const document = openPdf({ Title: title, Author: author })
  const setter = new Typesetter(document, language, options.watermark)
  if (options.titlePage !== false) setter.titlePage(title, author)
  const front = printedBlocks(frontMatter)
  if (front.length > 0) setter.chapter('', front)
  chapters.forEach((chapter, at) => {
    options.onProgress?.(at / chapters.length)
    setter.chapter(chapter.title, printedBlocks(chapter.blocks))
  })
  return closePdf(document)
}

class Typesetter {
  readonly #document: PDFKit.PDFDocument
  readonly #pens: Record<'folio' | 'text' | 'chapter' | 'title', Pen>
  readonly #watermark: () => void
  readonly #ownIndent: number | undefined
  #pages = 0
  /** The next line's baseline. */
  #y = 0

  constructor(document: PDFKit.PDFDocument, language: string, watermark: string | undefined) {
    const pen = (size: number) => new Pen(document, { typeface: { regular, italic, bold, boldItalic }, size })
    this.#document = document
    this.#pens = { folio: pen(8.5), text: pen(SIZE), chapter: pen(16), title: pen(24) }
    this.#watermark = watermarker(document, watermark)
    this.#ownIndent = OWN_INDENTS[primaryLanguage(language)]
  }

  titlePage(title: string, author: string): void {
    this.#addPage(false)
    this.#y = 220
    this.#centre(title, this.#pens.title, 32)
    this.#y += LEADING
    this.#centre(author, this.#pens.text, LEADING)
  }

  chapter(title: string, blocks: readonly BlockContent[]): void {
    this.#addPage()
    if (title) {
      this.#document.outline.addItem(title)
      this.#y += 5 * LEADING
      this.#centre(title, this.#pens.chapter, 1.5 * LEADING)
      this.#y += 1.5 * LEADING
    }
    blocks.forEach((block, at) => this.#block(block, blocks[at - 1]))
  }

  #block({ kind, runs }: BlockContent, above: BlockContent | undefined): void {
    const pen = this.#pens.text
    if (above && (kind !== 'paragraph' || (above.kind !== 'paragraph' && above.kind !== 'heading')))
      this.#y += LEADING / 2
    // Neither may be the last thing on a page.
    if (kind === 'heading' || kind === 'scene_break') this.#needRoom(4)
    if (kind === 'scene_break') return this.#centre('*    *    *', pen, LEADING)

    const inset = kind === 'quote' ? QUOTE_INSET : 0
    const indent = kind === 'paragraph' ? SIZE * (this.#ownIndent ?? (above?.kind === 'paragraph' ? 1.5 : 0)) : 0
    const shown = kind === 'heading' ? runs.map((run): Run => ({ ...run, marks: { ...run.marks, bold: true } })) : runs
    const lines = breakLines(shown, pen, MEASURE - 2 * inset, indent)
    lines.forEach((line, at) => {
      // No first line alone at a page's foot, and no last line alone at its head.
      const left = lines.length - at
      this.#needRoom(at === 0 && left <= 3 ? left : at === 0 || left === 2 ? 2 : 1)
      pen.draw(line, PAGE.side + inset + (at === 0 ? indent : 0), this.#y)
      this.#y += LEADING
    })
  }

  #centre(text: string, pen: Pen, leading: number): void {
    for (const line of breakLines([{ text }], pen, MEASURE)) {
      this.#needRoom(1)
      pen.draw(line, (PAGE.width - pen.widthOf(line)) / 2, this.#y)
      this.#y += leading
    }
  }

  #needRoom(lines: number): void {
    if (this.#y + (lines - 1) * LEADING > PAGE.bottom) this.#addPage()
  }

  #addPage(isNumbered = true): void {
    this.#document.addPage({ size: [PAGE.width, PAGE.height] })
    this.#watermark()
    this.#y = PAGE.top
    if (!isNumbered) return
    const folio = [{ text: `${++this.#pages}` }]
    this.#pens.folio.draw(folio, (PAGE.width - this.#pens.folio.widthOf(folio)) / 2, PAGE.folio)
  }
}
