import { constants, inflateSync } from 'node:zlib'
import type { PDFPageProxy } from 'pdfjs-dist'
import type { TextContent, TextItem } from 'pdfjs-dist/types/src/display/api'
import type { Marks } from '@core/document/block'
import { importLosses } from '@core/i18n/messages/formats'
import { Refusal } from '@core/protocol/refusal'
import type { ReadContext } from '../format'
import { checkCount, LIMITS, MEGABYTE } from '../plumbing/limits'
import { fileRefusal } from '../plumbing/refusal'
import { marksWhere } from '../script/formats'
import { openPdf } from './read-library'

/** Text as it was drawn, in points from the top left corner of its page. */
export interface DrawnText {
  text: string
  left: number
  right: number
  baseline: number
  size: number
  marks: Marks
}

export interface DrawnPage {
  width: number
  height: number
  texts: DrawnText[]
}

export async function readDrawnPages(bytes: Uint8Array, { losses, onProgress }: ReadContext): Promise<DrawnPage[]> {
  if (bytes.length === 0) throw fileRefusal('empty')
  checkExpansion(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length))
  const task = await openPdf(bytes)
  try {
    const pdf = await task.promise.catch(refuse)
    checkCount(pdf.numPages, 'pages')
    const pages: DrawnPage[] = []
    const looks = new Map<string, Marks>()
    let count = 0
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number).catch(refuse)
      const pieces = await piecesOf(page, count).catch(refuse)
      count += pieces.length
      pages.push(await readPage(page, pieces, looks, () => losses.add(importLosses.slantedText)).catch(refuse))
      onProgress?.(number / (pdf.numPages + 1))
    }
    return pages
  } finally {
    await task.destroy()
  }
}

function refuse(error: unknown): never {
  if (error instanceof Refusal) throw error
  const isLocked = error instanceof Error && error.name === 'PasswordException'
  throw isLocked ? fileRefusal('encrypted') : fileRefusal('damaged', { format: 'PDF' })
}

/** Counted as they come, since one page can hold more than memory does. */
async function piecesOf(page: PDFPageProxy, earlier: number): Promise<TextItem[]> {
  const pieces: TextItem[] = []
  const reader = page
    .streamTextContent({ disableNormalization: true })
    .getReader() as ReadableStreamDefaultReader<TextContent>
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      for (const item of next.value.items) if ('str' in item && item.str.trim()) pieces.push(item)
      checkCount(earlier + pieces.length, 'parts')
    }
  } finally {
    // Or the library would wait for the rest to be read, and never close.
    reader.cancel(new Error('No more is wanted.')).catch(() => {})
  }
  return pieces
}

async function readPage(
  page: PDFPageProxy,
  items: TextItem[],
  looks: Map<string, Marks>,
  onSlanted: () => void,
): Promise<DrawnPage> {
  const { width, height, transform } = page.getViewport({ scale: 1 })
  const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = transform
  const newFonts = new Set(items.filter((item) => !looks.has(item.fontName)).map((item) => item.fontName))
  // A font's name, which tells bold and italic, is known only once its page is made ready to draw.
  if (newFonts.size > 0) await page.getOperatorList()
  for (const id of newFonts) {
    const name = page.commonObjs.has(id) ? String((page.commonObjs.get(id) as { name?: string } | null)?.name) : ''
    looks.set(id, marksWhere({ bold: /bold|black|heavy/i.test(name), italic: /italic|oblique/i.test(name) }))
  }
  const texts: DrawnText[] = []
  for (const item of items) {
    const [runX = 1, runY = 0, , , x = 0, y = 0] = item.transform as number[]
    const [across, down] = [a * runX + c * runY, b * runX + d * runY]
    if (across <= 0 || Math.abs(down) > across / 10) {
      onSlanted()
      continue
    }
    const left = a * x + c * y + e
    const text = item.str.replace(/[\ufb00-\ufb06\u2f00-\u2fd5]/g, (sign) => sign.normalize('NFKC'))
    const size = item.height || across
    texts.push({
      text,
      left,
      right: left + item.width,
      baseline: b * x + d * y + f,
      size,
      marks: looks.get(item.fontName)!,
    })
  }
  page.cleanup()
  return { width, height, texts }
}

/** The library unpacks streams of any size, so they are measured first. Pictures are never unpacked. */
function checkExpansion(file: Buffer): void {
  let room = LIMITS.pdfMegabytes * MEGABYTE
  for (let at = file.indexOf('stream'); at >= 0; at = file.indexOf('stream', at)) {
    const end = file.indexOf('endstream', at)
    const isPicture = /\/Subtype\s*\/Image/.test(
      file
        .toString('latin1', Math.max(0, at - 500), at)
        .split('endobj')
        .at(-1)!,
    )
    let packed = file.subarray(at + (file[at + 6] === 13 ? 8 : 7), end < 0 ? undefined : end)
    try {
      // A stream may be packed several times over.
      while (!isPicture && packed.length > 0) {
        packed = inflateSync(packed, { maxOutputLength: Math.max(1, room), finishFlush: constants.Z_SYNC_FLUSH })
        room -= packed.length
      }
    } catch (error) {
      if (error instanceof RangeError) throw fileRefusal('expands', { megabytes: LIMITS.pdfMegabytes })
    }
    if (end < 0) return
    at = end + 'endstream'.length
  }
}
