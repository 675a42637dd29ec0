import { pageOf } from '@core/protocol/paging'
import { notFound } from '@core/protocol/refusal'
import { watchContents } from '../../operations/content-changes'
import { read, readPages, type Peer } from '../peer'
import { wholeBible } from './whole-bible'

const ROOT = 'scenaloom://project/'
const JSON_TYPE = 'application/json'
const TEXT_TYPE = 'text/plain'
const URI =
  /^scenaloom:\/\/project\/([^/?#]+)(?:\/(bible)|\/episode\/([^/?#]+)|\/chapter\/(\d{1,9})(?:\?offset=(\d{1,9}))?)?$/

export const RESOURCE_TEMPLATES = [
  {
    name: 'project',
    uriTemplate: `${ROOT}{project_id}`,
    description: 'A project’s details, episodes and counts',
    mimeType: JSON_TYPE,
  },
  {
    name: 'bible',
    uriTemplate: `${ROOT}{project_id}/bible`,
    description: 'Characters, locations, props, relations, beats and outline',
    mimeType: JSON_TYPE,
  },
  {
    name: 'episode',
    uriTemplate: `${ROOT}{project_id}/episode/{episode_id}`,
    description: 'A whole film or episode, in Fountain',
    mimeType: TEXT_TYPE,
  },
  {
    name: 'chapter',
    uriTemplate: `${ROOT}{project_id}/chapter/{number}`,
    description: 'A chapter of a novel, in plain text. A long one ends with the address of the rest',
    mimeType: TEXT_TYPE,
  },
]

function partUri(projectId: string, isNovel: boolean, part: { id: string; number: number }): string {
  return `${ROOT}${projectId}/${isNovel ? `chapter/${part.number}` : `episode/${part.id}`}`
}

export async function contentsOf(peer: Peer, project_id: string) {
  return (await read(peer, 'list_contents', { project_id })).projects[0]!
}

/** A cursor names a page of projects and a place in their resources, since one novel may have more than fill a reply. */
export async function listResources(peer: Peer, cursor: string | undefined) {
  const [projectsCursor = '0', within] = cursor?.split('+') ?? []
  const { projects, next_cursor } = await read(peer, 'list_contents', { cursor: projectsCursor })
  const resources = projects.flatMap(({ project_id, title, type, series, parts }) => [
    { uri: ROOT + project_id, name: title, mimeType: JSON_TYPE },
    { uri: `${ROOT}${project_id}/bible`, name: `${title} · bible`, mimeType: JSON_TYPE },
    ...parts.map((part) => ({
      uri: partUri(project_id, type === 'novel', part),
      name: type === 'novel' || series ? `${title} · ${part.title || part.number}` : `${title}.fountain`,
      mimeType: TEXT_TYPE,
    })),
  ])
  const page = pageOf(resources, { cursor: within }, (resource) => resource)
  const nextCursor = page.next_cursor ? `${projectsCursor}+${page.next_cursor}` : next_cursor
  return { resources: page.items, ...(nextCursor && { nextCursor }) }
}

const noSuchResource = () => notFound('resource', 'List the resources for those that are.')

function parseUri(uri: string) {
  const [, project_id, bible, episode_id, chapter, offset = 0] = URI.exec(uri) ?? []
  if (!project_id) throw noSuchResource()
  return {
    project_id,
    bible,
    episode_id,
    chapter: chapter === undefined ? undefined : Number(chapter),
    offset: Number(offset),
  }
}

export async function readResource(peer: Peer, uri: string) {
  const { project_id, bible, episode_id, chapter, offset } = parseUri(uri)
  const holding = (mimeType: string, text: string) => ({ contents: [{ uri, mimeType, text }] })
  if (episode_id !== undefined)
    return holding(TEXT_TYPE, (await read(peer, 'read_whole_text', { project_id, episode_id })).text)
  if (chapter !== undefined) {
    const { text = '', next_offset } = await read(peer, 'read_novel', { project_id, chapter, offset })
    const rest = `${ROOT}${project_id}/chapter/${chapter}?offset=${next_offset}`
    return holding(TEXT_TYPE, next_offset ? `${text}[The chapter goes on at ${rest}]` : text)
  }
  if (bible) {
    const { series, parts } = await contentsOf(peer, project_id)
    return holding(JSON_TYPE, JSON.stringify(await wholeBible(peer, project_id, series ? parts : [])))
  }
  const pages = await readPages((cursor) => read(peer, 'get_project', { project_id, cursor }))
  return holding(JSON_TYPE, JSON.stringify({ ...pages.at(-1), episodes: pages.flatMap((page) => page.episodes) }))
}

/** Refuses a resource that the app could not read. */
export async function checkResource(peer: Peer, uri: string): Promise<void> {
  const { project_id, episode_id, chapter } = parseUri(uri)
  const { type, parts } = await contentsOf(peer, project_id)
  const isPart = episode_id !== undefined || chapter !== undefined
  if (isPart && !parts.some((part) => partUri(project_id, type === 'novel', part) === uri)) throw noSuchResource()
}

/** Returns a function that stops it. */
export function watchResources(
  { runtime, appId }: Peer,
  tell: { resourcesChanged(): void; resourceUpdated(uri: string): void },
): () => void {
  return watchContents(runtime, appId, {
    listChanged: () => tell.resourcesChanged(),
    projectChanged({ id, isNovel }, parts) {
      // Counts and the bible are drawn from the text, so any change may reach them.
      for (const uri of [ROOT + id, `${ROOT}${id}/bible`, ...parts.map((part) => partUri(id, isNovel, part))])
        tell.resourceUpdated(uri)
    },
  })
}
