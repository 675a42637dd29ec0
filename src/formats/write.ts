import type { Manuscript } from '@core/document/manuscript'
import { extensionOf, extensionsFor, type ManuscriptType, type WriteOptions, type Writers } from './format'
import { fileRefusal } from './plumbing/refusal'

const WRITERS: Record<string, Writers> = {
  '.fountain': { screenplay: async () => (await import('@core/fountain/write')).writeFountain },
  '.pdf': {
    screenplay: async () => (await import('./pdf/write-screenplay')).writeScreenplayPdf,
    novel: async () => (await import('./pdf/write-novel')).writeNovelPdf,
  },
  '.fdx': { screenplay: async () => (await import('./fdx/write')).writeFdx },
  '.docx': {
    screenplay: async () => (await import('./docx/write-script')).writeDocxScript,
    novel: async () => (await import('./docx/write-novel')).writeDocxNovel,
  },
  '.epub': { novel: async () => (await import('./epub/write')).writeEpub },
  '.md': { novel: async () => (await import('./markdown/write')).writeMarkdown },
  '.txt': { novel: async () => (await import('./text/novel')).writeTextNovel },
  '.json': { screenplay: async () => (await import('./json/write')).writeJson },
}

/** The extensions that can be exported, each with its dot. */
export function writableExtensions(type?: ManuscriptType): string[] {
  return extensionsFor(WRITERS, type)
}

/** `format` is an extension, with or without its dot, or a file name. */
export async function writeManuscript(
  manuscript: Manuscript,
  format: string,
  options: WriteOptions = {},
): Promise<Uint8Array> {
  const extension = extensionOf(`.${format}`)
  const written = await write(manuscript, WRITERS[extension] ?? {}, options)
  if (written === undefined) {
    const formats = writableExtensions(manuscript.type).join(', ')
    throw fileRefusal('cannotWrite', { type: manuscript.type, extension: extension || format, formats })
  }
  options.onProgress?.(1)
  return typeof written === 'string' ? new TextEncoder().encode(written) : written
}

async function write(manuscript: Manuscript, { screenplay, novel }: Writers, options: WriteOptions) {
  if (manuscript.type === 'novel') return novel && (await novel())(manuscript.novel, options)
  return screenplay && (await screenplay())(manuscript.screenplay, options)
}
