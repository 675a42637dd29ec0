import type * as Y from 'yjs'
import type { Block, BlockContent } from '@core/document/block'
import { indexOf } from '@core/document/block-index'
import type { Steps } from '@core/document/steps'
import { seedPart } from '@core/project/build-project'
import { listParts, partsOf, type Part } from '@core/project/parts'
import { notFound, Refusal } from '@core/protocol/refusal'
import type { DocumentKey } from '../store/updates'
import type { Call, OpenProject } from './call'
import type { Services } from './services'
import { inTurns } from './turns'

/** An episode or a chapter with its live document. */
export interface OpenPart extends Part, DocumentKey {
  doc: Y.Doc
}

export function openPart({ documents }: Services, project: OpenProject, part: Part): OpenPart {
  const key = { projectId: project.id, documentId: part.id }
  return { ...part, ...key, doc: documents.get(key) }
}

/** A document with its blocks read, for work that may be the first to want it. */
export function* readDocument({ documents }: Services, key: DocumentKey): Steps<Y.Doc> {
  yield* documents.load(key)
  yield* indexOf(documents.get(key)).readInSteps()
  return documents.get(key)
}

export function* readPart(services: Services, project: OpenProject, part: Part): Steps<readonly Block[]> {
  return indexOf(yield* readDocument(services, { projectId: project.id, documentId: part.id })).blocks
}

/** `readPart` for work that also needs its hash. Returns it open. */
export function* hashPart(services: Services, project: OpenProject, part: Part): Steps<OpenPart> {
  yield* readPart(services, project, part)
  yield* indexOf(openPart(services, project, part).doc).hashInSteps()
  return openPart(services, project, part)
}

/** Reads whichever of these episodes or chapters there are, so that the work that follows finds them in memory. */
export async function withPartsRead(
  services: Services,
  call: Call,
  projectId: string,
  ids: readonly unknown[],
): Promise<OpenProject> {
  const project = call.project(projectId)
  function* read() {
    for (const part of listParts(project.doc)) if (ids.includes(part.id)) yield* readPart(services, project, part)
  }
  await inTurns(services, read())
  return call.project(projectId)
}

/** `openEpisode` for a call that may be the first to want it. `prepare` works out, and so caches, what else it needs. */
export async function readEpisode(
  services: Services,
  call: Call,
  projectId: string,
  episodeId?: string,
  prepare?: (doc: Y.Doc) => Steps<unknown>,
): Promise<OpenPart> {
  const project = call.project(projectId)
  const part = findEpisode(project, episodeId)
  function* read() {
    yield* readPart(services, project, part)
    if (prepare) yield* prepare(openPart(services, project, part).doc)
  }
  await inTurns(services, read())
  return openEpisode(services, call.project(projectId), episodeId)
}

export function openEpisode(services: Services, project: OpenProject, episodeId?: string): OpenPart {
  return openPart(services, project, findEpisode(project, episodeId))
}

/** The episode with this id, by default the first. */
export function findEpisode(project: OpenProject, episodeId?: string): Part {
  if (project.type === 'novel')
    throw new Refusal(
      'mcp.invalidInput',
      'This project is a novel. Use read_novel and propose_novel_edits, with a chapter.',
    )
  const part = listParts(project.doc).find(({ id }) => episodeId === undefined || id === episodeId)
  if (!part) throw notFound('episode', 'get_project lists the episodes.')
  return part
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
