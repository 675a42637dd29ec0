import type { Manuscript, Screenplay } from '@core/document/manuscript'
import type { Phrase } from '@core/i18n/message'
import { extensionOf, extensionsFor, type ManuscriptType, type Readers, type ReadOptions } from './format'
import { checkCount, checkSize, LIMITS } from './plumbing/limits'
import { Losses } from './plumbing/losses'
import { fileRefusal } from './plumbing/refusal'

const fountain: Readers = { screenplay: async () => (await import('./fountain')).readFountainFile }
const fdx: Readers = { screenplay: async () => (await import('./fdx/read')).readFdx }

const READERS: Record<string, Readers> = {
  '.fountain': fountain,
  '.spmd': fountain,
  '.fdx': fdx,
  '.fdxt': fdx,
  '.fadein': { screenplay: async () => (await import('./fadein/read')).readFadeIn },
  '.pdf': { screenplay: async () => (await import('./pdf/read')).readPdf },
  '.docx': { screenplay: async () => (await import('./docx/read-script')).readDocxScript },
  '.txt': { screenplay: async () => (await import('./text/read-script')).readTextScript },
  '.json': { screenplay: async () => (await import('./json/read')).readJson },
}

/** The extensions that can be imported, each with its dot. */
export function readableExtensions(type?: ManuscriptType): string[] {
  return extensionsFor(READERS, type)
}

/** Reads a file by its extension. A file that cannot be read throws a Refusal that names the cause. */
export async function readManuscript(
  bytes: Uint8Array,
  fileName: string,
  { type, onProgress }: ReadOptions = {},
): Promise<{ manuscript: Manuscript; warnings: Phrase[] }> {
  const extension = extensionOf(fileName)
  const readers = READERS[extension]
  if (!readers) throw fileRefusal('unknownFormat', { name: fileName, formats: readableExtensions().join(', ') })
  checkSize(bytes.length, LIMITS.fileMegabytes)

  if (readers.screenplay && type !== 'novel') {
    const losses = new Losses()
    const screenplay = await (await readers.screenplay())(bytes, { losses, onProgress })
    if (type === 'screenplay' || !readers.novel || looksLikeScreenplay(screenplay)) {
      checkCount(screenplay.blocks.length, 'blocks')
      onProgress?.(1)
      return { manuscript: { type: 'screenplay', screenplay }, warnings: losses.phrases() }
    }
  }
  if (!readers.novel || type === 'screenplay') throw fileRefusal('wrongType', { extension, type: type ?? 'novel' })
  const losses = new Losses()
  const novel = await (await readers.novel())(bytes, { losses, onProgress })
  onProgress?.(1)
  return { manuscript: { type: 'novel', novel }, warnings: losses.phrases() }
}

/** Prose has a stray line that passes for a cue or a heading. A script is full of them. */
function looksLikeScreenplay({ blocks }: Screenplay): boolean {
  const written = blocks.filter((block) => block.runs.length > 0)
  const headings = written.filter((block) => block.kind === 'scene_heading').length
  const cues = written.filter((block) => block.kind === 'character').length
  return headings > 0 ? (headings + cues) * 12 >= written.length : cues >= 3 && cues * 4 >= written.length
}
