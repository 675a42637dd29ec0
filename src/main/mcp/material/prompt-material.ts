import { estimateTokens, takePage } from '@core/protocol/paging'
import { Refusal } from '@core/protocol/refusal'
import { read, readPages, type Peer } from '../peer'
import { contentsOf } from './resources'
import { entriesOf, structureOf } from './whole-bible'

export interface Subject {
  project_id: string
  episode_id?: string
}

/** Room for a long feature. Of anything longer the prompt brings the opening, and leaves the model room to read on. */
const MANUSCRIPT_TOKENS = 80_000
const OPENING_TOKENS = 7_000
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

/** The manuscript by paragraphs, each with the way to read on from it. */
async function* paragraphsOf(peer: Peer, subject: Subject) {
  const { project_id } = subject
  const { type, parts } = await contentsOf(peer, project_id)
  const split = (text: string, readOn: string) => text.split('\n\n').map((paragraph) => ({ paragraph, readOn }))
  if (type !== 'novel')
    return yield* split(
      (await read(peer, 'read_whole_text', subject)).text,
      'Read the remaining scenes with read_script',
    )
  for (const { number, title } of parts.filter((part) => part.number > 0)) {
    const { text } = await read(peer, 'read_whole_text', { project_id, chapter: number })
    yield* split(
      `# ${number}. ${title}\n\n${text}`,
      `Read chapters ${number} to ${parts.at(-1)!.number} with read_novel`,
    )
  }
}

export async function manuscriptSection(peer: Peer, subject: Subject): Promise<string> {
  const kept: string[] = []
  let tokens = 0
  let opening: string | undefined
  for await (const { paragraph, readOn } of paragraphsOf(peer, subject)) {
    tokens += estimateTokens(paragraph)
    if (tokens > OPENING_TOKENS)
      opening ??= `${section('manuscript', kept.join('\n\n'))}\nThe manuscript goes on. ${readOn}, and tell the writer how far you read.`
    if (opening && tokens > MANUSCRIPT_TOKENS) return opening
    kept.push(paragraph)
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
