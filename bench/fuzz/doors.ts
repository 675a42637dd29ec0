import { readFileSync } from 'node:fs'
import { plainBlock } from '@core/document/block'
import { parseFountainBlocks } from '@core/fountain/parse'
import { readLink } from '@core/project/links'
import { readHtml } from '@core/prose/html'
import { readParagraphs } from '@core/prose/paragraphs'
import { Dictionary } from '@core/spelling/dictionary'
import { Speller } from '@core/spelling/speller'
import { readManuscript } from '@formats/read'
import { docxOf, fdxOf, pdfOf, zipOf } from '@formats/testing/files'
import { epubOf, navPoint } from '@formats/testing/novels'

export const readFile = (content: string | Uint8Array, name: string, type?: 'screenplay' | 'novel') =>
  readManuscript(typeof content === 'string' ? Buffer.from(content) : content, name, { type })

const escapeXml = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`)
const perLine = (text: string, wrap: (line: string, at: number) => string) => text.split('\n').map(wrap).join('')
const word = (text: string) => docxOf(perLine(text, (line) => `<w:p><w:r><w:t>${escapeXml(line)}</w:t></w:r></w:p>`))
const inFdx = (type: string) => (text: string) =>
  readFile(
    fdxOf(perLine(text, (line) => `<Paragraph Type="${type}"><Text>${escapeXml(line)}</Text></Paragraph>`)),
    'a.fdx',
  )
const fadeIn = (line: string) => `<para><style basestyle="Parenthetical"/><text>${escapeXml(line)}</text></para>`
/** Small enough that all of it lies on the page. */
function pdf(text: string) {
  const lines = text.replace(/[^\n -~]/g, '?').split('\n')
  const size = Math.min(12, 600 / lines.length, 700 / Math.max(...lines.map((line) => line.length)))
  const shown = lines.map((line) => `(${line.replace(/[()\\]/g, '\\$&')})'`).join('\n')
  return pdfOf(`BT /F ${size.toFixed(6)} Tf ${size.toFixed(6)} TL 108 700 Td ${shown} ET`)
}

/** Each way in which text of any shape reaches one of our parsers. What comes back should hold all of its words. */
export const DOORS: Record<string, (text: string) => unknown> = {
  Fountain: (text) => readFile(text, 'a.fountain'),
  'Fountain title page': (text) => readFile(`Title: ${text}`, 'a.fountain'),
  'text script': (text) => readFile(text, 'a.txt', 'screenplay'),
  'indented text script': (text) =>
    readFile(`     INT. PIER - DAY\n\n                    WREN\n          ${text}`, 'a.txt', 'screenplay'),
  'text novel': (text) => readFile(text, 'a.txt', 'novel'),
  Markdown: (text) => readFile(text, 'a.md'),
  JSON: (text) =>
    readFile(JSON.stringify({ title_page: { title: text }, blocks: [{ type: 'action', text }] }), 'a.json'),
  'FDX heading': inFdx('Scene Heading'),
  'FDX cue': inFdx('Character'),
  'Fade In': (text) =>
    readFile(
      zipOf({ 'document.xml': `<document><paragraphs>${perLine(text, fadeIn)}</paragraphs></document>` }),
      'a.fadein',
    ),
  'DOCX script': (text) => readFile(word(text), 'a.docx', 'screenplay'),
  'DOCX novel': (text) => readFile(word(text), 'a.docx', 'novel'),
  EPUB: (text) =>
    readFile(epubOf([perLine(text, (line) => `<p>${escapeXml(line)}</p>`)], navPoint('One', '0.xhtml')), 'a.epub'),
  PDF: (text) => readFile(pdf(text), 'a.pdf'),
  'pasted script': parseFountainBlocks,
  'pasted prose': readParagraphs,
  'pasted HTML': (text) => readHtml(`<p>${escapeXml(text)}`),
}

const french = (end: string) => readFileSync(`node_modules/dictionary-fr/index.${end}`, 'utf8')
const speller = new Speller('fr', await Dictionary.read(french('aff'), french('dic')))

/** These need not keep words, only be quick. */
export const OTHER_DOORS: Record<string, (text: string) => unknown> = {
  'pasted markup': readHtml,
  'EPUB markup': (text) => readFile(epubOf([text]), 'a.epub'),
  'EPUB styles': (text) => readFile(epubOf([`<p style="${escapeXml(text)}">a`], '', { 'O/a.css': text }), 'a.epub'),
  link: (text) => readLink(`scenaloom://project/${text}`),
  spelling: (text) => speller.misspelledIn(plainBlock('action', text)),
  suggestions: (text) => speller.suggest(text),
}
