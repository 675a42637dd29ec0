import type { BlockContent } from '@core/document/block'
import type { Chapter, Novel } from '@core/document/manuscript'
import { oneLine } from '@core/document/one-line'
import { isAside, normalizeRuns, printedText } from '@core/document/runs'
import { matchLocale, type Locale } from '@core/i18n/locale'
import { partMessages } from '@core/i18n/messages/part-names'
import { uiMessages } from '@core/i18n/messages/ui'
import { translate } from '@core/i18n/translate'
import { languageOf } from './language'

/** A novel with every blank filled in, for the writers. */
export interface Book extends Required<Novel> {
  /** The nearest language that we have words in. */
  locale: Locale
}

export function bookOf({ title = '', author = '', language, frontMatter = [], chapters }: Novel): Book {
  const tag =
    languageOf(
      language,
      chapters.flatMap((chapter) => chapter.blocks),
    ) ?? 'en'
  const locale = matchLocale([tag])
  const named = (chapter: Chapter, at: number) => ({
    title: oneLine(chapter.title) || translate(locale, partMessages.chapter, { number: at + 1 }),
    blocks: chapter.blocks,
  })
  return {
    title: oneLine(title) || translate(locale, uiMessages.untitled),
    author: oneLine(author),
    language: tag,
    locale,
    frontMatter,
    chapters: (chapters.length > 0 ? chapters : [{ title: '', blocks: [] }]).map(named),
  }
}

/** What a reader gets: no notes, no boneyard and no empty paragraphs. A scene break that holds words is a paragraph. */
export function printedBlocks(blocks: readonly BlockContent[]): BlockContent[] {
  return blocks.flatMap((block): BlockContent[] => {
    if (!printedText(block).trim()) return block.kind === 'scene_break' ? [{ ...block, runs: [] }] : []
    const runs = normalizeRuns(block.runs.filter((run) => !isAside(run)))
    return [{ ...block, kind: block.kind === 'scene_break' ? 'paragraph' : block.kind, runs }]
  })
}

/** A heading's level in a file, where level 1 is the chapter's title. */
export function fileLevel({ attrs }: BlockContent): number {
  return Math.min(6, (attrs?.level ?? 1) + 1)
}
