import { posix } from 'node:path'
import type { ParagraphFormat, Run } from '@core/document/block'
import { normalizeRuns } from '@core/document/runs'
import { importLosses } from '@core/i18n/messages/formats'
import type { Losses } from '../plumbing/losses'
import { fileRefusal } from '../plumbing/refusal'
import { childOf, childrenOf, descendantsOf, readXml, textOf, type Xml } from '../plumbing/xml'
import { openZip, type Zip } from '../plumbing/zip'
import { addAside } from '../script/asides'
import { marksWhere } from '../script/formats'
import { isOn, pointsOf, readStyles, withProperties, type Properties, type Style } from './styles'

// A Word file as a flat list of paragraphs. It knows nothing of screenplays or novels.

export interface WordParagraph {
  style: Style
  /** Marks are those set on the text itself or by a character style. The paragraph style's own are in `style.run`. */
  runs: Run[]
  align?: ParagraphFormat['align']
  /** Of the first line, in points from the margin. */
  indent: number
  spaceBefore: number
  spaceAfter: number
  startsNewPage: boolean
  /** From 1, for a heading. */
  outlineLevel?: number
  /** The table row that holds it, and which of the row's cells. */
  cell?: { row: object; column: number }
}

export interface WordDocument {
  paragraphs: WordParagraph[]
  /** In points. */
  page: { width: number; height: number }
}

const FORMAT = 'Word (DOCX)'
const ALIGNMENTS = new Map<unknown, ParagraphFormat['align']>([
  ['center', 'center'],
  ['right', 'right'],
  ['end', 'right'],
  ['both', 'justify'],
])
const SIGNS = new Map(Object.entries({ tab: '\t', ptab: '\t', cr: '\n', br: '\n', noBreakHyphen: '\u2011' }))
const NOTE_KINDS = ['footnote', 'endnote', 'comment']

export async function readWordDocument(bytes: Uint8Array, losses: Losses): Promise<WordDocument> {
  refuseCompoundFile(bytes)
  const zip = await openZip(bytes, FORMAT)
  const mainPath =
    (await relatedParts(zip, '')).find(({ type }) => type === 'officeDocument')?.path ?? 'word/document.xml'
  const body = childOf(await readPart(zip, mainPath), 'body')
  if (!body) throw fileRefusal('damaged', { format: FORMAT })

  const related = await relatedParts(zip, mainPath)
  const partOfType = (wanted: string) =>
    readPart(zip, related.find(({ type }) => type === wanted)?.path ?? `word/${wanted}.xml`)
  const notes = new Map<string, string>()
  for (const kind of NOTE_KINDS)
    for (const note of childrenOf(await partOfType(`${kind}s`)))
      notes.set(`${kind}Reference ${note.attrs.id}`, plainText(note))
  for (const { path } of related.filter(({ type }) => type === 'header' || type === 'footer'))
    if (/\p{L}/u.test(plainText(await readPart(zip, path)))) losses.add(importLosses.headers)

  const walker = new Walker(readStyles(await partOfType('styles')), notes, losses)
  walker.readContainer(body)
  const size = childOf(body, 'sectPr', 'pgSz')?.attrs
  return { paragraphs: walker.paragraphs, page: { width: pointsOf(size?.w) ?? 612, height: pointsOf(size?.h) ?? 792 } }
}

/** Old Word files and password-protected new ones share a container that is no zip. */
function refuseCompoundFile(bytes: Uint8Array): void {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  if (file.toString('hex', 0, 4) !== 'd0cf11e0') return
  throw fileRefusal(file.includes(Buffer.from('EncryptedPackage', 'utf16le')) ? 'encrypted' : 'oldWord')
}

async function readPart(zip: Zip, path: string): Promise<Xml | undefined> {
  const bytes = await zip.read(path)
  return bytes && readXml(bytes, FORMAT)
}

async function relatedParts(zip: Zip, path: string): Promise<{ type: string; path: string }[]> {
  const folder = posix.dirname(path)
  const list = await readPart(zip, posix.join(folder, '_rels', `${posix.basename(path)}.rels`))
  return childrenOf(list).map(({ attrs }) => ({
    type: posix.basename(attrs.Type ?? ''),
    path: posix.resolve('/', folder, attrs.Target ?? '').slice(1),
  }))
}

function plainText(node: Xml | undefined): string {
  const lines = descendantsOf(node, 'p').map((paragraph) => descendantsOf(paragraph, 't').map(textOf).join(''))
  return lines.join('\n').trim()
}

class Walker {
  readonly paragraphs: WordParagraph[] = []
  readonly #styleOf: (id?: string) => Style
  readonly #notes: Map<string, string>
  readonly #losses: Losses
  #atNewPage = false

  constructor(styleOf: (id?: string) => Style, notes: Map<string, string>, losses: Losses) {
    this.#styleOf = styleOf
    this.#notes = notes
    this.#losses = losses
  }

  readContainer(container: Xml, cell?: WordParagraph['cell']): void {
    for (const node of childrenOf(container)) {
      if (node.name === 'p') this.#readParagraph(node, cell)
      else if (node.name === 'tr')
        descendantsOf(node, 'tc').forEach((inner, column) => this.readContainer(inner, { row: node, column }))
      else if (node.name !== 'Fallback') this.readContainer(node, cell)
    }
  }

  #readParagraph(node: Xml, cell: WordParagraph['cell']): void {
    const own = childOf(node, 'pPr')
    const style = this.#styleOf(childOf(own, 'pStyle')?.attrs.val)
    const { jc, ind, spacing, pageBreakBefore, outlineLvl, numPr } = withProperties(style.paragraph, own)
    const length = (value: string | undefined) => pointsOf(value) ?? 0
    const level = Number(outlineLvl?.val ?? 9) + 1
    const start = () => ({
      style,
      runs: [] as Run[],
      align: ALIGNMENTS.get(jc?.val),
      indent: length(ind?.left ?? ind?.start) + length(ind?.firstLine) - length(ind?.hanging),
      spaceBefore: length(spacing?.before),
      spaceAfter: length(spacing?.after),
      startsNewPage: false,
      outlineLevel: level <= 9 ? level : undefined,
      cell,
    })
    let paragraph = start()
    let broken = false
    const finish = () => {
      this.paragraphs.push({ ...paragraph, runs: normalizeRuns(paragraph.runs), startsNewPage: this.#atNewPage })
      this.#atNewPage = false
    }
    const boxes: Xml[] = []
    this.#atNewPage ||= isOn(pageBreakBefore)
    this.#readInline(node, {}, boxes, {
      runs: () => paragraph.runs,
      breakPage: () => {
        if (paragraph.runs.length > 0) finish()
        paragraph = start()
        this.#atNewPage = broken = true
      },
    })
    const isDeleted = childOf(own, 'rPr', 'del') !== undefined
    const section = childOf(own, 'sectPr')
    if (paragraph.runs.length > 0 || !(broken || isDeleted || section)) finish()
    if (numPr && childOf(own, 'numPr', 'numId')?.attrs.val !== '0') this.#losses.add(importLosses.listMarkers)
    for (const box of boxes) this.readContainer(box)
    if (section && childOf(section, 'type')?.attrs.val !== 'continuous') this.#atNewPage = true
  }

  #readInline(parent: Xml, look: Properties, boxes: Xml[], into: { runs(): Run[]; breakPage(): void }): void {
    for (const node of childrenOf(parent)) {
      const { name, attrs } = node
      if (name === 'ins' || name === 'del' || name === 'moveTo') this.#losses.add(importLosses.trackedChanges)
      if (['pPr', 'rPr', 'del', 'moveFrom', 'Fallback', 'rt'].includes(name)) continue
      if (name === 'r') {
        const own = childOf(node, 'rPr')
        const styleId = childOf(own, 'rStyle')?.attrs.val
        const direct = withProperties({}, own)
        if (isOn(direct.highlight) || !/^(?:auto|0{6})$/.test(direct.color?.val ?? 'auto'))
          this.#losses.add(importLosses.textLook)
        this.#readInline(node, { ...(styleId && this.#styleOf(styleId).run), ...direct }, boxes, into)
      } else if (name === 'br' && attrs.type === 'page') into.breakPage()
      else if (name === 't' || SIGNS.has(name)) into.runs().push(toRun(SIGNS.get(name) ?? textOf(node), look))
      else if (name === 'txbxContent') boxes.push(node)
      else if (name === 'blip' || name === 'imagedata' || name === 'sym') this.#losses.add(importLosses.pictures)
      else if (this.#notes.has(`${name} ${attrs.id}`)) {
        addAside(into.runs(), this.#notes.get(`${name} ${attrs.id}`)!)
        // A note has one place. Copying it to every reference would let a small file grow without limit.
        this.#notes.delete(`${name} ${attrs.id}`)
        this.#losses.add(importLosses.footnotes)
      } else this.#readInline(node, look, boxes, into)
    }
  }
}

function toRun(text: string, { b, i, u, strike, dstrike, caps, vanish }: Properties): Run {
  const marks = marksWhere({
    bold: isOn(b),
    italic: isOn(i),
    underline: isOn(u),
    strike: isOn(strike) || isOn(dstrike),
    boneyard: isOn(vanish),
  })
  return { text: isOn(caps) ? text.toUpperCase() : text, marks }
}
