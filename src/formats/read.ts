import type { BlockContent } from '@core/document/block'
import type { Manuscript, Screenplay } from '@core/document/manuscript'
import { printedText } from '@core/document/runs'
import type { Phrase } from '@core/i18n/message'
import { extensionOf, extensionsFor, type ManuscriptType, type Readers, type ReadOptions } from './format'
import { titleIn } from './novel/titles'
import { checkCount, checkSize, LIMITS } from './plumbing/limits'
import { Losses } from './plumbing/losses'
import { fileRefusal } from './plumbing/refusal'

const fountain: Readers = { screenplay: async () => (await import('./fountain')).readFountainFile }
const fdx: Readers = { screenplay: async () => (await import('./fdx/read')).readFdx }

const markdown: Readers = { novel: async () => (await import('./markdown/read')).readMarkdown }

const READERS: Record<string, Readers> = {
  '.fountain': fountain,
  '.spmd': fountain,
  '.fdx': fdx,
  '.fdxt': fdx,
  '.fadein': { screenplay: async () => (await import('./fadein/read')).readFadeIn },
  '.pdf': { screenplay: async () => (await import('./pdf/read')).readPdf },
  '.docx': {
    screenplay: async () => (await import('./docx/read-script')).readDocxScript,
    novel: async () => (await import('./docx/read-novel')).readDocxNovel,
  },
  '.txt': {
    screenplay: async () => (await import('./text/read-script')).readTextScript,
    novel: async () => (await import('./text/novel')).readTextNovel,
  },
  '.md': markdown,
  '.markdown': markdown,
  '.epub': { novel: async () => (await import('./epub/read')).readEpub },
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
  if (bytes.length === 0) throw fileRefusal('empty')
  const losses = new Losses()
  const novel = await (await readers.novel())(bytes, { losses, onProgress })
  novel.title ||= fileName.slice(0, -extension.length)
  onProgress?.(1)
  return { manuscript: { type: 'novel', novel }, warnings: losses.phrases() }
}

/** Prose has a stray line that passes for a cue or a heading. A script is full of them. */
function looksLikeScreenplay({ blocks }: Screenplay): boolean {
  const written = blocks.filter((block) => block.runs.length > 0)
  const headings = written.filter((block) => block.kind === 'scene_heading').length
  const cues = written.filter((block) => block.kind === 'character').length
  if (headings > 0) return (headings + cues) * 12 >= written.length
  const isChapter = (block: BlockContent) => titleIn(printedText(block).split('\n', 1)[0]!)?.rank === 'chapter'
  return cues >= 3 && cues * 4 >= written.length && !written.some(isChapter)
}
