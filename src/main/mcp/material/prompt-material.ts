import { estimateTokens, takePage } from '@core/protocol/paging'
import { Refusal } from '@core/protocol/refusal'
import { read, readPages, type Peer } from '../peer'
import { contentsOf } from './resources'
import { entriesOf, structureOf } from './whole-bible'

export interface Subject {
  project_id: string
  episode_id?: string
}

/** Room for a long feature. Past it, the prompt says where the text stops and how to read on. */
const MANUSCRIPT_TOKENS = 80_000
const BIBLE_TOKENS = 15_000

export function section(name: string, body: string): string {
  return `<${name}>\n${body}\n</${name}>`
}

export async function projectSection(peer: Peer, { project_id, episode_id }: Subject): Promise<string> {
  const { title, description, type, series } = await read(peer, 'get_project', { project_id, limit: 1 })
  return section('project', JSON.stringify({ project_id, episode_id, title, description, type, series }))
}

/** The writer's plan, and the entries that say more than the manuscript does. */
export async function bibleSection(peer: Peer, subject: Subject): Promise<string> {
  const { beats, ...outlines } = await structureOf(peer, subject)
  const { relations, ...kinds } = await entriesOf(peer, subject.project_id)
  const entries = Object.entries(kinds).flatMap(([list, own]) =>
    own.filter(({ fields }) => Object.keys(fields).length > 0).map((entity) => ({ list, ...entity })),
  )
  const all = [outlines, ...beats, ...entries, ...relations]
  const lines = takePage(all, 0, undefined, (line) => line, BIBLE_TOKENS).map((line) => JSON.stringify(line))
  const more =
    lines.length < all.length ? '\nThe bible goes on: read it with list_entities and get_story_structure.' : ''
  return section('bible', lines.join('\n')) + more
}

async function scenesOf(peer: Peer, subject: Subject) {
  const pages = await readPages((cursor) => read(peer, 'list_scenes', { ...subject, cursor }))
  return pages.flatMap((page) => page.scenes)
}

export async function sceneListSection(peer: Peer, subject: Subject): Promise<string[]> {
  if ((await contentsOf(peer, subject.project_id)).type === 'novel') return []
  const lines = (await scenesOf(peer, subject)).map(({ number, heading, characters, summary }) =>
    [`${number}. ${heading}`, characters.join(', '), summary].filter(Boolean).join(' | '),
  )
  return [section('scenes', lines.join('\n'))]
}

export async function manuscriptSection(peer: Peer, subject: Subject): Promise<string> {
  const { project_id } = subject
  const { type, parts } = await contentsOf(peer, project_id)
  const kept: string[] = []
  let tokens = 0
  /** Keeps as many paragraphs as fit, and says whether all did. */
  const keep = (text: string) =>
    text
      .split('\n\n')
      .every((paragraph) => (tokens += estimateTokens(paragraph)) <= MANUSCRIPT_TOKENS && kept.push(paragraph))
  const stopping = (advice: string) =>
    `${section('manuscript', kept.join('\n\n'))}\nThe manuscript goes on. ${advice}, or tell the writer how far you read.`

  if (type !== 'novel') {
    if (!keep((await read(peer, 'read_whole_text', subject)).text))
      return stopping('Read the remaining scenes with read_script')
  } else {
    for (const { number, title } of parts.filter((part) => part.number > 0)) {
      const { text } = await read(peer, 'read_whole_text', { project_id, chapter: number })
      if (!keep(`# ${number}. ${title}\n\n${text}`))
        return stopping(`Read chapters ${number} to ${parts.at(-1)!.number} with read_novel`)
    }
  }
  return section('manuscript', kept.join('\n\n'))
}

/** One scene, with the ids and hashes that a proposal needs. */
export async function sceneSection(peer: Peer, subject: Subject, scene: string | undefined): Promise<string> {
  if (!scene) throw new Refusal('mcp.invalidInput', 'scene is missing. Give its number, such as "12" or "12A".')
  const { document_hash, blocks, next_index } = await read(peer, 'read_script', { ...subject, scene, limit: 500 })
  const lines = [{ scene, document_hash, next_index }, ...blocks].map((line) => JSON.stringify(line))
  return section('scene', lines.join('\n'))
}
