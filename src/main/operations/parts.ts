import type * as Y from 'yjs'
import type { Block, BlockContent } from '@core/document/block'
import { indexOf } from '@core/document/block-index'
import { seedPart } from '@core/project/build-project'
import { listParts, partsOf, type Part } from '@core/project/parts'
import { notFound, Refusal } from '@core/protocol/refusal'
import type { DocumentKey } from '../store/updates'
import type { Call, OpenProject } from './call'
import type { Services } from './services'
import { takingTurns, type Pause } from './turns'

/** An episode or a chapter with its live document. */
export interface OpenPart extends Part, DocumentKey {
  doc: Y.Doc
}

export function openPart({ documents }: Services, project: OpenProject, part: Part): OpenPart {
  const key = { projectId: project.id, documentId: part.id }
  return { ...part, ...key, doc: documents.get(key) }
}

/** Loading a closed document and reading its blocks each take a while, so typing and saving get a turn after both. */
export async function readPart(
  services: Services,
  project: OpenProject,
  part: Part,
  pause: Pause,
): Promise<readonly Block[]> {
  const { doc } = openPart(services, project, part)
  await pause()
  const { blocks } = indexOf(doc)
  await pause()
  return blocks
}

/** `openEpisode` for a tool that may be the first to want it. */
export async function readEpisode(
  services: Services,
  call: Call,
  projectId: string,
  episodeId?: string,
): Promise<OpenPart> {
  const pause = takingTurns(services.lifetime.signal)
  const project = call.project(projectId)
  await readPart(services, project, openEpisode(services, project, episodeId), pause)
  return openEpisode(services, call.project(projectId), episodeId)
}

/** The episode with this id, by default the first. */
export function openEpisode(services: Services, project: OpenProject, episodeId?: string): OpenPart {
  if (project.type === 'novel')
    throw new Refusal(
      'mcp.invalidInput',
      'This project is a novel. Use read_novel and propose_novel_edits, with a chapter.',
    )
  const part = listParts(project.doc).find(({ id }) => episodeId === undefined || id === episodeId)
  if (!part) throw notFound('episode', 'get_project lists the episodes.')
  return openPart(services, project, part)
}

export function requireNovel(project: OpenProject): void {
  if (project.type !== 'novel')
    throw new Refusal(
      'mcp.invalidInput',
      'This project is a screenplay, with no chapters. Use read_script and propose_script_edits.',
    )
}

/** The chapter with this number. Front matter is 0. */
export function openChapter(services: Services, project: OpenProject, chapter: number): OpenPart {
  requireNovel(project)
  const part = listParts(project.doc).find(({ number }) => number === chapter)
  if (!part) throw notFound('chapter', 'read_novel without a chapter lists them.')
  return openPart(services, project, part)
}

/** Adds an episode or a chapter, by default last, and returns its id. Call it inside a commit. */
export function addPart(
  { documents, newId }: Services,
  project: OpenProject,
  { title = '', position, blocks = [] }: { title?: string; position?: number; blocks?: readonly BlockContent[] },
): string {
  if (project.type !== 'novel' && !project.series)
    throw new Refusal(
      'mcp.notSeries',
      'This project is a film, which has one episode. Write in that one, or create a series.',
    )
  const id = newId()
  seedPart(documents.get({ projectId: project.id, documentId: id }), project.type, blocks, newId)
  partsOf(project.doc).insert(id, { title }, position)
  return id
}
