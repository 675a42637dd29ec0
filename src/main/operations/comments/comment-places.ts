import { indexOf } from '@core/document/block-index'
import { printedText } from '@core/document/runs'
import { sceneAt } from '@core/document/scenes'
import { chapterText, pointAt } from '@core/edits/chapter-text'
import { findOnce } from '@core/edits/find-once'
import { storedOffset } from '@core/edits/rewrite'
import { textOf, type Span } from '@core/edits/spans'
import { anchorOnLine, anchorOnWords, locateAnchor } from '@core/project/comments/anchors'
import { beatsOf } from '@core/project/beats'
import { MAX_QUOTE_LENGTH } from '@core/project/comments/comment-events'
import { listParts, type Part } from '@core/project/parts'
import type { Thread } from '@core/project/comments/threads'
import type { InputOf } from '@core/protocol/operations'
import { notFound, Refusal } from '@core/protocol/refusal'
import type { OpenProject } from '../call'
import { openChapter, openEpisode, openPart, type OpenPart } from '../parts'
import type { Services } from '../services'

type Wanted = Pick<InputOf<'add_comment'>, 'episode_id' | 'chapter' | 'anchor' | 'surface'>
type CommentPlace = Pick<Thread, 'surface' | 'partId' | 'anchor'>

/** The episode or chapter that a tool names, by default the first episode or the only chapter. */
export function partNamed(services: Services, project: OpenProject, { episode_id, chapter }: Wanted): OpenPart {
  if (episode_id !== undefined && chapter !== undefined)
    throw new Refusal('mcp.invalidInput', 'Pass episode_id for a screenplay or chapter for a novel, not both.')
  if (chapter !== undefined) return openChapter(services, project, chapter)
  if (project.type !== 'novel' || episode_id !== undefined) return openEpisode(services, project, episode_id)
  const [only, another] = listParts(project.doc)
  if (only && !another) return openPart(services, project, only)
  throw new Refusal('mcp.invalidInput', 'This project is a novel. Pass chapter, a number from read_novel.')
}

/** Where a tool's comment goes. */
export function placeComment(services: Services, project: OpenProject, wanted: Wanted): CommentPlace {
  const { node_id, quote } = wanted.anchor ?? {}
  const onCard = (partId: string | undefined, blockId: string, title: string): CommentPlace => {
    return { surface: 'board', partId, anchor: { blockId, quote: title.slice(0, MAX_QUOTE_LENGTH) } }
  }
  const beat = node_id === undefined ? undefined : beatsOf(project.doc).get(node_id)
  if (beat) return onCard(beat.episodeId || undefined, beat.id, beat.title)

  const part = partNamed(services, project, wanted)
  const index = indexOf(part.doc)
  const line = node_id === undefined ? undefined : index.positionOf(node_id)
  if (line === -1) throw notFound('line', 'Read the text again for its node_id, and pass its episode_id or chapter.')
  const span = quote ? spanOfQuote(part, quote, line) : undefined
  if (wanted.surface !== 'board') {
    const anchor = span ? anchorOnWords(part.doc, span) : line === undefined ? undefined : anchorOnLine(part.doc, line)
    return { surface: 'script', partId: part.id, anchor }
  }
  if (project.type === 'novel') return onCard(part.id, part.id, part.title)
  const scene = sceneAt(index.blocks, span?.from.block ?? line ?? -1)
  if (!scene) throw new Refusal('mcp.invalidInput', 'A card is a scene or a beat. Pass its id as anchor.node_id.')
  return onCard(part.id, scene.block.id, scene.heading)
}

function spanOfQuote({ doc }: OpenPart, quote: string, block: number | undefined): Span {
  const { blocks } = indexOf(doc)
  if (block === undefined) {
    const whole = chapterText(blocks)
    const { from, to } = findOnce(whole.text, quote.trim(), 'text', 'quote')
    return { from: pointAt(whole, from, 'after'), to: pointAt(whole, to, 'before') }
  }
  const { runs } = blocks[block]!
  const { from, to } = findOnce(printedText(blocks[block]!), quote.trim(), 'line', 'quote')
  return {
    from: { block, offset: storedOffset(runs, from, 'after') },
    to: { block, offset: storedOffset(runs, to, 'before') },
  }
}

/** A thread's anchor as it stands now, for a tool. */
export function describeAnchor(services: Services, project: OpenProject, { anchor, surface }: Thread, part?: Part) {
  if (!anchor) return { node_id: null, quote: '' }
  const { blockId, quote } = anchor
  const beat = surface === 'board' ? beatsOf(project.doc).get(blockId) : undefined
  if (beat) return { node_id: blockId, quote: beat.title }
  if (!part) return { node_id: null, quote, gone: true }
  if (part.id === blockId) return { node_id: blockId, quote: part.title }
  const { doc } = openPart(services, project, part)
  const index = indexOf(doc)
  const stands = index.positionOf(blockId) >= 0
  const span = surface === 'script' || stands ? locateAnchor(doc, anchor) : undefined
  if (!span) return { node_id: stands ? blockId : null, quote, gone: true }
  return { node_id: index.blocks[span.from.block]!.id, quote: textOf(index.blocks, span).slice(0, MAX_QUOTE_LENGTH) }
}
