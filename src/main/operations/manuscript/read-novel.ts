import type * as Y from 'yjs'
import { indexOf } from '@core/document/block-index'
import { chapterText } from '@core/edits/chapter-text'
import type { editContracts } from '@core/protocol/edits'
import { estimateTokens, PAGE_TOKENS, pageOf } from '@core/protocol/paging'
import { Refusal } from '@core/protocol/refusal'
import type { Handlers } from '../call'
import { chapterMeasurer } from './measure-chapters'
import { openChapter } from '../parts'
import type { Services } from '../services'

const lettersOf = (doc: Y.Doc) => Array.from(chapterText(indexOf(doc).blocks).text)

export function readNovel(services: Services): Handlers<typeof editContracts>['read_novel'] {
  const lengths = chapterMeasurer(services, (doc) => lettersOf(doc).length)

  return async ({ project_id, chapter, offset = 0, limit_chars, ...page }, call) => {
    const project = call.project(project_id)
    if (chapter !== undefined) {
      const { doc, number, title, outline = '' } = openChapter(services, project, chapter)
      const letters = lettersOf(doc)
      if (offset > letters.length)
        throw new Refusal(
          'mcp.invalidInput',
          `offset is past the chapter’s end, ${letters.length}. Pass a smaller one.`,
        )
      const budget = Math.max(PAGE_TOKENS - estimateTokens(outline), PAGE_TOKENS / 4)
      const end = limit_chars ? offset + limit_chars : pageEnd(letters, offset, budget)
      return {
        chapters: [{ number, title, length: letters.length }],
        text: letters.slice(offset, end).join(''),
        outline,
        rev: indexOf(doc).hash,
        ...(end < letters.length && { next_offset: end }),
      }
    }

    const chapters = (await lengths(project)).map(([{ number, title }, length]) => ({ number, title, length }))
    const { items, ...more } = pageOf(chapters, page, (entry) => entry)
    return { chapters: items, ...more }
  }
}

/** Where a page that fits the budget ends: after a paragraph, unless one is longer than the page. */
function pageEnd(letters: readonly string[], start: number, budget: number): number {
  let tokens = 0
  let paragraphEnd: number | undefined
  for (let at = start; at < letters.length; at++) {
    const letter = letters[at]!
    // JSON spells a line break with two characters.
    tokens += estimateTokens(letter === '\n' ? '\\n' : letter)
    if (tokens > budget) return paragraphEnd ?? at
    if (letter === '\n' && letters[at - 1] === '\n' && tokens > budget / 2) paragraphEnd = at + 1
  }
  return letters.length
}
