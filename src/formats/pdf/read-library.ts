import { readFile } from 'node:fs/promises'
import type { PDFDocumentLoadingTask } from 'pdfjs-dist'

/** Chinese, Japanese and Korean PDFs may name a standard character map where they could embed one. */
const CHARACTER_MAPS = import.meta.glob<string>(
  '/node_modules/pdfjs-dist/cmaps/{Adobe-*-UCS2,Uni{GB,CNS,KS,JIS}-{UCS2,UTF16}-H,GB*-EUC-H,KSC*-{EUC,UHC}-H,ETen-B5-H,90ms-RKSJ-H}.bcmap',
  { query: '?asset', import: 'default', exhaustive: true },
)

class BundledData {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const path = await CHARACTER_MAPS[`/node_modules/pdfjs-dist/cmaps/${filename}`]!()
    return new Uint8Array(await readFile(path))
  }
}

let library: ReturnType<typeof loadLibrary> | undefined

async function loadLibrary() {
  addMissingBuiltIns()
  // As it loads, before it can be told to keep quiet, it complains that it has no canvas to draw on. We only read.
  const { warn } = console
  console.warn = () => {}
  try {
    // @ts-expect-error This file has no types. Once loaded, it does the parsing on this thread.
    await import('pdfjs-dist/legacy/build/pdf.worker.mjs')
    return await import('pdfjs-dist/legacy/build/pdf.mjs')
  } finally {
    console.warn = warn
  }
}

/** Opens a PDF for its text alone: no fonts are installed, no pictures unpacked and nothing is fetched. */
export async function openPdf(bytes: Uint8Array): Promise<PDFDocumentLoadingTask> {
  const { getDocument } = await (library ??= loadLibrary())
  return getDocument({
    // The library takes over the memory that it is given.
    data: new Uint8Array(bytes),
    verbosity: 0,
    disableFontFace: true,
    useSystemFonts: false,
    useWorkerFetch: false,
    maxImageSize: 1,
    // Keeps the fonts' names.
    fontExtraProperties: true,
    BinaryDataFactory: BundledData,
  })
}

/** Node 20 lacks these two, and the library's build for older engines does not bring them. */
function addMissingBuiltIns(): void {
  const add = (owner: object, name: string, value: unknown) => {
    if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true })
  }
  add(ArrayBuffer.prototype, 'transferToFixedLength', function (this: ArrayBuffer, length?: number) {
    return this.slice(0, length)
  })
  add(Promise, 'withResolvers', () => {
    const settlers = {}
    const promise = new Promise((resolve, reject) => Object.assign(settlers, { resolve, reject }))
    return { promise, ...settlers }
  })
}
