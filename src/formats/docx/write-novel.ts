import { Document, Header, Packer, PageNumber, Paragraph, TextRun, type IParagraphStyleOptions } from 'docx'
import type { BlockContent } from '@core/document/block'
import type { Novel } from '@core/document/manuscript'
import { totalWords } from '@core/document/word-count'
import { novelMessages as m } from '@core/i18n/messages/novel'
import { translate } from '@core/i18n/translate'
import type { WriteOptions } from '../format'
import { bookOf, fileLevel, printedBlocks, type Book } from '../novel/book'
import { xmlSafe } from '../plumbing/xml'
import { FURNITURE_STYLE } from './read-novel'
import { textRuns, twips } from './text-runs'

const INCH = twips(72)
const DOUBLE = { line: 480, before: 0, after: 0 }
const LETTER = { width: twips(612), height: twips(792) }
const A4 = { width: 11906, height: 16838 }
const PLAIN = { size: 24, color: '000000' }

const centred = (before: number) => ({ alignment: 'center' as const, spacing: { ...DOUBLE, before } })
const subheading = (level: number) => ({
  run: { ...PLAIN, bold: true },
  paragraph: { keepNext: true, outlineLevel: level - 1, spacing: DOUBLE },
})
const STYLES: IParagraphStyleOptions[] = [
  { id: 'BodyText', name: 'Body Text', quickFormat: true, paragraph: { indent: { firstLine: INCH / 2 } } },
  { id: 'Quote', name: 'Quote', quickFormat: true, paragraph: { indent: { left: INCH / 2, right: INCH / 2 } } },
  { id: 'SceneBreak', name: 'Scene Break', next: 'BodyText', paragraph: { ...centred(0), keepNext: true } },
  { id: 'Author', name: 'Author', paragraph: centred(0) },
  { id: 'Furniture', name: FURNITURE_STYLE, paragraph: centred(0) },
]

/** Standard manuscript format: 12-point Times, double-spaced, with inch margins and the author, title and page in the header. */
export async function writeDocxNovel(novel: Novel, { onProgress }: WriteOptions): Promise<Uint8Array> {
  const book = bookOf(novel)
  const { title, author, language, locale, frontMatter, chapters } = book
  const line = (style: string, text: string) => new Paragraph({ style, children: textRuns([{ text }]) })
  const page = {
    size: /^en(?:-US|-CA)?$/.test(language) ? LETTER : A4,
    margin: { top: INCH, bottom: INCH, left: INCH, right: INCH },
  }
  const text = chapters.flatMap((chapter, at) => {
    onProgress?.(at / chapters.length / 2)
    return [
      new Paragraph({ style: 'Heading1', pageBreakBefore: true, children: textRuns([{ text: chapter.title }]) }),
      ...printedBlocks(chapter.blocks).map(paragraphOf),
    ]
  })
  const document = new Document({
    title: xmlSafe(title),
    creator: xmlSafe(author),
    lastModifiedBy: 'Scenaloom',
    styles: {
      default: {
        document: {
          run: {
            font: {
              ascii: 'Times New Roman',
              hAnsi: 'Times New Roman',
              cs: 'Times New Roman',
              eastAsia: locale === 'ko' ? 'Batang' : 'SimSun',
            },
            size: 24,
            language: /^(?:zh|ko|ja)/.test(language) ? { eastAsia: language } : { value: language },
          },
          paragraph: { spacing: DOUBLE },
        },
        title: { run: PLAIN, paragraph: centred(INCH * 3) },
        heading1: {
          run: PLAIN,
          paragraph: {
            ...centred(0),
            spacing: { ...DOUBLE, before: INCH * 2, after: 480 },
            keepNext: true,
            outlineLevel: 0,
          },
        },
        ...Object.fromEntries([2, 3, 4, 5, 6].map((level) => [`heading${level}`, subheading(level)])),
      },
      paragraphStyles: STYLES,
    },
    sections: [
      {
        properties: { page },
        children: [
          line('Title', title),
          ...(author ? [line('Author', author)] : []),
          line('Furniture', lengthOf(book)),
        ],
      },
      {
        properties: { page: { ...page, pageNumbers: { start: 1 } } },
        headers: { default: headerOf(book) },
        children: [
          ...printedBlocks(frontMatter).map(paragraphOf),
          ...text,
          line('Furniture', translate(locale, m.theEnd)),
        ],
      },
    ],
  })
  return new Uint8Array(await Packer.toArrayBuffer(document))
}

function lengthOf({ chapters, locale }: Book): string {
  const words = chapters.reduce((sum, chapter) => sum + totalWords(chapter.blocks), 0)
  const step = words >= 20_000 ? 1000 : words >= 1000 ? 100 : 1
  return translate(locale, m.aboutWords, { count: Math.round(words / step) * step })
}

function headerOf({ author, title }: Book): Header {
  const names = [author.split(' ').at(-1), [...title.toUpperCase()].slice(0, 40).join('')].filter(Boolean)
  const children = [...textRuns([{ text: `${names.join(' / ')} / ` }]), new TextRun({ children: [PageNumber.CURRENT] })]
  return new Header({ children: [new Paragraph({ alignment: 'right', spacing: { line: 240 }, children })] })
}

function paragraphOf(block: BlockContent): Paragraph {
  if (block.kind === 'scene_break') return new Paragraph({ style: 'SceneBreak', text: '#' })
  const style = block.kind === 'heading' ? `Heading${fileLevel(block)}` : block.kind === 'quote' ? 'Quote' : 'BodyText'
  return new Paragraph({ style, widowControl: true, children: textRuns(block.runs) })
}
