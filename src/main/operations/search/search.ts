import { printedText, sliceRuns, storedText } from '@core/document/runs'
import { sceneAt, scenesOf } from '@core/document/scenes'
import { chapterText } from '@core/edits/chapter-text'
import { beatsOf } from '@core/project/beats'
import { readOutline } from '@core/project/outlines'
import {
  blocksHolding,
  foldedMatch,
  foldForSearch,
  matcherOf,
  RESULT_KINDS,
  snippetOf,
  type SearchKind,
} from '@core/project/search'
import type { OutputOf } from '@core/protocol/operations'
import { pageOf } from '@core/protocol/paging'
import type { searchContracts } from '@core/protocol/search'
import type { Handlers } from '../call'
import { replaceHandlers } from './replace'
import { SearchTexts, type PartText, type ProjectText } from './search-texts'
import type { Services } from '../services'
import { threadsIn } from '../comments/threads'

/** Something that holds the query, folded. */
interface Source<Kind = Exclude<SearchKind, 'outline'>> {
  kind: Kind
  id: string
  part?: PartText
  /** The position of its block. */
  index?: number
  title?: string
  /** Those of its fields that hold the query. A line of the manuscript has none: its text is its block's. */
  texts?: string[]
}

const textsOf = ({ texts, part, index }: Source<SearchKind>) => texts ?? [storedText(part!.blocks[index!]!)]

/** The few entries, beats and comments come first, so that a much used name is not lost behind its lines. */
function sourcesOf(services: Services, { project, parts, entities }: ProjectText, needle: string): Source[] {
  const sources: Source[] = []
  const consider = (source: Source, fields: (string | undefined)[]) => {
    const texts = fields.filter((text): text is string => !!text && foldForSearch(text).includes(needle))
    if (texts.length > 0) sources.push({ ...source, texts })
  }
  const partsById = new Map(parts.map((part) => [part.id, part]))
  for (const { kind, id, name, aliases, fields } of entities)
    consider({ kind, id, title: name }, [name, ...aliases, ...Object.values(fields)])
  for (const { id, episodeId, title, text } of beatsOf(project.doc).all())
    if (!episodeId || project.type === 'novel' || partsById.has(episodeId))
      consider({ kind: 'beat', id, title, part: partsById.get(episodeId) }, [title, text])
  for (const { id, partId = '', comments } of threadsIn(services, project))
    consider(
      { kind: 'comment', id, part: partsById.get(partId) },
      comments.map(({ text }) => text),
    )
  const kind = project.type === 'novel' ? 'novel' : 'script'
  for (const part of parts) {
    for (const index of blocksHolding(part.blocks, needle))
      sources.push({ kind, id: part.blocks[index]!.id, part, index })
    for (const { block, start, heading } of scenesOf(part.blocks))
      if (block.attrs?.summary)
        consider({ kind, id: block.id, part, index: start, title: heading }, [block.attrs.summary])
  }
  return sources
}

function outlinesOf({ project, parts }: ProjectText): Source<'outline'>[] {
  return [
    { kind: 'outline', id: project.id, texts: [readOutline(project.doc)] },
    ...parts.map((part) => ({ kind: 'outline' as const, id: part.id, part, texts: [part.outline ?? ''] })),
  ]
}

/** A spot in a block, as `read_novel` counts it. */
function chapterOffset({ blocks }: PartText, index: number, offset: number): number {
  const { text, paragraphs } = chapterText(blocks)
  const start = paragraphs.find(({ block }) => block >= index)?.start ?? text.length
  const before =
    text.slice(0, start) + printedText({ ...blocks[index]!, runs: sliceRuns(blocks[index]!.runs, 0, offset) })
  return before.length - (before.match(/[\ud800-\udbff]/g)?.length ?? 0)
}

export function searchHandlers(services: Services): Handlers<typeof searchContracts> {
  const texts = new SearchTexts(services)
  return {
    ...replaceHandlers(services, texts),

    async search_project({ project_id, query, ...page }, call) {
      const read = await texts.read(call, project_id)
      const [needle, find] = [foldForSearch(query), matcherOf({ text: query })]
      const sources = sourcesOf(services, read, needle)
      const { items, ...more } = pageOf(sources, page, (source) => {
        const { kind, id, part, index, title } = source
        const text = textsOf(source)[0]!
        const found = find(text)[0] ?? foldedMatch(text, needle)
        const { before, match, after } = snippetOf(text, found, 60, 100)
        return {
          kind,
          snippet: (title && title !== text ? `${title}: ` : '') + before + match + after,
          id,
          ...(part && (read.project.type === 'novel' ? { chapter: part.number } : { episode_id: part.id })),
          ...(index !== undefined && { index }),
          ...(kind === 'novel' && { offset: chapterOffset(part!, index!, found.from) }),
        }
      })
      return { hits: items, total: sources.length, ...more }
    },

    async find_in_project({ project_id, query, limit }, call) {
      const read = await texts.read(call, project_id)
      const find = matcherOf(query)
      const groups = RESULT_KINDS.map((kind): OutputOf<'find_in_project'>['groups'][number] => ({
        kind,
        total: 0,
        hits: [],
      }))
      let replaceable = 0
      for (const source of [...outlinesOf(read), ...sourcesOf(services, read, foldForSearch(query.text))]) {
        const { kind, id, part, index, title } = source
        const group = groups[RESULT_KINDS.indexOf(kind)]!
        const isLine = !source.texts
        for (const text of textsOf(source)) {
          const matches = isLine ? find(text) : find(text).slice(0, 1)
          for (const range of matches.slice(0, limit - group.hits.length)) {
            const place = isLine ? { range, title: sceneAt(part!.blocks, index!)?.heading } : { title }
            group.hits.push({ id, part_id: part?.id, ...place, snippet: snippetOf(text, range, 28, 80) })
          }
          group.total += matches.length
          if (isLine) replaceable += matches.length
          if (matches.length > 0) break
        }
      }
      return { groups: groups.filter(({ total }) => total > 0), replaceable }
    },
  }
}
