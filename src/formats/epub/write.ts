import { createHash } from 'node:crypto'
import { strToU8, zipSync } from 'fflate'
import type { BlockContent, Run } from '@core/document/block'
import type { Novel } from '@core/document/manuscript'
import { partMessages } from '@core/i18n/messages/part-names'
import { translate } from '@core/i18n/translate'
import type { WriteOptions } from '../format'
import { bookOf, fileLevel, printedBlocks, type Book } from '../novel/book'
import { writeXml, xml, type Xml } from '../plumbing/xml'

const TAGS = { italic: 'em', bold: 'strong', underline: 'u', strike: 's' } as const
const XHTML = 'application/xhtml+xml'
const STYLE = `p { margin: 0; text-indent: 1.5em; }
h1 + p, h2 + p, h3 + p, hr + p, blockquote p, .title-page p { text-indent: 0; }
section > p:lang(zh) { text-indent: 2em; }
section > p:lang(ko), section > p:lang(ja) { text-indent: 1em; }
h1 { margin: 3em 0 1.5em; font-size: 1.5em; font-weight: normal; text-align: center; }
h2, h3, h4, h5, h6 { margin: 1.5em 0 0.5em; font-size: 1.1em; }
blockquote { margin: 1em 1.5em; }
hr { width: 20%; margin: 1.5em auto; border: 0; border-top: 1px solid; }
.title-page { margin-top: 25%; text-align: center; }
.title-page h1 { font-size: 2em; }
`

interface Page {
  id: string
  title: string
  /** Its `epub:type`. */
  type: string
  content: Xml[]
}

export function writeEpub(novel: Novel, { onProgress }: WriteOptions): Uint8Array {
  const book = bookOf(novel)
  const front = printedBlocks(book.frontMatter).map(element)
  const chapters = book.chapters.map(({ title, blocks }, at): Page => {
    onProgress?.(at / book.chapters.length)
    return {
      id: `chapter-${at + 1}`,
      title,
      type: 'chapter',
      content: [xml('h1', {}, [title]), ...printedBlocks(blocks).map(element)],
    }
  })
  const titlePage = [xml('h1', {}, [book.title]), ...(book.author ? [xml('p', {}, [book.author])] : [])]
  const pages: Page[] = [
    { id: 'title-page', title: book.title, type: 'titlepage', content: titlePage },
    ...(front.length > 0 ? [{ id: 'front-matter', title: book.title, type: 'frontmatter', content: front }] : []),
    ...chapters,
  ]
  const links = chapters.map(({ id, title }) => xml('li', {}, [xml('a', { href: `${id}.xhtml` }, [title])]))
  const nav = xml('nav', { 'epub:type': 'toc' }, [xml('ol', {}, links)])
  const rootfile = xml('rootfile', { 'full-path': 'EPUB/package.opf', 'media-type': 'application/oebps-package+xml' })
  const container = xml('container', { version: '1.0', xmlns: 'urn:oasis:names:tc:opendocument:xmlns:container' }, [
    xml('rootfiles', {}, [rootfile]),
  ])
  return zipSync({
    // First and not compressed, so that a program can tell the format from the first bytes.
    mimetype: [strToU8('application/epub+zip'), { level: 0 }],
    'META-INF/container.xml': file(container),
    'EPUB/package.opf': file(packageOf(book, pages)),
    'EPUB/style.css': strToU8(STYLE),
    'EPUB/nav.xhtml': page(book, translate(book.locale, partMessages.chapters), nav),
    ...Object.fromEntries(
      pages.map(({ id, title, type, content }) => [
        `EPUB/${id}.xhtml`,
        page(book, title, xml('section', { 'epub:type': type, class: type === 'titlepage' ? id : undefined }, content)),
      ]),
    ),
  })
}

function file(root: Xml, doctype = ''): Uint8Array {
  return strToU8(`<?xml version="1.0" encoding="UTF-8"?>\n${doctype}${writeXml(root)}\n`)
}

function page({ language }: Book, title: string, body: Xml): Uint8Array {
  const attrs = {
    xmlns: 'http://www.w3.org/1999/xhtml',
    'xmlns:epub': 'http://www.idpf.org/2007/ops',
    lang: language,
    'xml:lang': language,
  }
  const head = xml('head', {}, [xml('title', {}, [title]), xml('link', { rel: 'stylesheet', href: 'style.css' })])
  return file(xml('html', attrs, [head, xml('body', {}, [body])]), '<!DOCTYPE html>\n')
}

function packageOf({ title, author, language }: Book, pages: Page[]): Xml {
  // The same for each draft, so that a reading app takes a new export for the same book.
  const hash = createHash('sha256').update(`${title}\n${author}`).digest('hex')
  const uuid = hash.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5')
  return xml(
    'package',
    { xmlns: 'http://www.idpf.org/2007/opf', version: '3.0', 'unique-identifier': 'id', 'xml:lang': language },
    [
      xml('metadata', { 'xmlns:dc': 'http://purl.org/dc/elements/1.1/' }, [
        xml('dc:identifier', { id: 'id' }, [`urn:uuid:${uuid}`]),
        xml('dc:title', {}, [title]),
        author !== '' && xml('dc:creator', {}, [author]),
        xml('dc:language', {}, [language]),
        xml('meta', { property: 'dcterms:modified' }, [new Date().toISOString().replace(/\.\d+/, '')]),
      ]),
      xml('manifest', {}, [
        xml('item', { id: 'nav', href: 'nav.xhtml', 'media-type': XHTML, properties: 'nav' }),
        xml('item', { id: 'style', href: 'style.css', 'media-type': 'text/css' }),
        ...pages.map(({ id }) => xml('item', { id, href: `${id}.xhtml`, 'media-type': XHTML })),
      ]),
      xml(
        'spine',
        {},
        pages.map(({ id }) => xml('itemref', { idref: id })),
      ),
    ],
  )
}

function element(block: BlockContent): Xml {
  if (block.kind === 'scene_break') return xml('hr')
  // The empty string keeps the line from being indented, which would add spaces between its runs.
  const line = xml(block.kind === 'heading' ? `h${fileLevel(block)}` : 'p', {}, ['', ...block.runs.flatMap(inline)])
  return block.kind === 'quote' ? xml('blockquote', {}, [line]) : line
}

function inline({ text, marks }: Run): (Xml | string)[] {
  let nodes = text.split(/(\n)/).map((piece) => (piece === '\n' ? xml('br') : piece))
  for (const [mark, tag] of Object.entries(TAGS))
    if (marks?.[mark as keyof typeof TAGS]) nodes = [xml(tag, {}, ['', ...nodes])]
  return nodes
}
