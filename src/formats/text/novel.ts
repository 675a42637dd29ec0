import type { BlockContent, Run } from '@core/document/block'
import type { Novel } from '@core/document/manuscript'
import { normalizeRuns } from '@core/document/runs'
import { isSceneBreak, SCENE_BREAK, writeParagraphs } from '@core/prose/paragraphs'
import { bookOf, printedBlocks } from '../novel/book'
import { divide } from '../novel/divide'
import { decodeTextFile } from '../plumbing/text'
import { unwrap, type TextParagraph } from './unwrap'

export function readTextNovel(bytes: Uint8Array): Novel {
  return divide(unwrap(decodeTextFile(bytes)).map(blockOf))
}

function blockOf({ text, isSetOff }: TextParagraph): BlockContent {
  if (isSceneBreak(text)) return SCENE_BREAK
  const level = /^#{1,6}(?=\s)/.exec(text)?.[0].length
  if (level) return { kind: 'heading', runs: runsOf(text.slice(level).trim()), attrs: { level } }
  return { kind: isSetOff ? 'quote' : 'paragraph', runs: runsOf(text) }
}

/** Plain text has `_underscores_` for italics. */
function runsOf(text: string): Run[] {
  const pieces = text.includes('_') ? text.split(/(?<![\p{L}\d_])_([^_\s](?:[^_]*[^_\s])?)_(?![\p{L}\d_])/u) : [text]
  return normalizeRuns(pieces.map((piece, at) => (at % 2 ? { text: piece, marks: { italic: true } } : { text: piece })))
}

export function writeTextNovel(novel: Novel): string {
  const { title, author, frontMatter, chapters } = bookOf(novel)
  const sections = [
    [title, author],
    [writeParagraphs(printedBlocks(frontMatter))],
    ...chapters.map((chapter) => [chapter.title, writeParagraphs(printedBlocks(chapter.blocks))]),
  ]
  return `${sections.flatMap((section) => section.filter(Boolean).join('\n\n') || []).join('\n\n\n')}\n`
}
