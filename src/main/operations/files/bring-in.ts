import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { mkdir, mkdtemp, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { replay } from '@core/document/replay'
import type { CommentAction } from '@core/project/comments/comment-events'
import { readProjectInfo, writeProjectInfo } from '@core/project/project-info'
import { addAssetRow, assetPath, listAssets } from '../../store/assets'
import { listCommentEvents, saveCommentEvent } from '../../store/comment-events'
import { Database } from '../../store/database'
import { findProject, setHiddenFromApps } from '../../store/projects'
import { documentIdsOf } from '../../store/shared-projects'
import { readUpdates } from '../../store/updates'
import { insertVersion, listProjectVersions, versionSource } from '../../store/versions'
import type { Services } from '../services'
import { arrive, discardArriving, documentRows, ROW_BYTES } from './arrival'

const incomingFolder = (dataDir: string) => join(dataDir, 'incoming')

/** Has `fill` make a library at a path of its own, which lasts while `work` reads it. */
export async function withIncoming<Filled, Result>(
  { dataDir }: Services,
  fill: (databasePath: string) => Promise<Filled>,
  work: (source: Database, filled: Filled) => Promise<Result>,
): Promise<Result> {
  await mkdir(incomingFolder(dataDir), { recursive: true })
  const folder = await mkdtemp(join(incomingFolder(dataDir), 'project-'))
  let source: Database | undefined
  try {
    const path = join(folder, 'incoming.sqlite')
    const filled = await fill(path)
    return await work((source = new Database(path, { readOnly: true })), filled)
  } finally {
    source?.close()
    // What is left after a failure here goes at the next launch.
    rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {})
  }
}

/** Copies a project from another library as a new one that shares no id with it. */
export function bringIn(
  services: Services,
  source: Database,
  sourceId: string,
  {
    signal,
    retitle,
    onArrival,
  }: { signal: AbortSignal; retitle?: (title: string) => string; onArrival?: (id: string) => void },
): Promise<string> {
  const { db, newId } = services
  const id = newId()
  const doc = replay(readUpdates(source, { projectId: sourceId, documentId: sourceId }))
  if (retitle) writeProjectInfo(doc, { title: retitle(readProjectInfo(doc).title) })
  return arrive(services, {
    id,
    doc,
    rows: copySteps(services, source, sourceId, id),
    signal,
    onArrival() {
      setHiddenFromApps(
        db,
        id,
        [source, db].some((library) => findProject(library, sourceId)?.hidden_from_apps),
      )
      onArrival?.(id)
    },
  })
}

/** Each step writes one row, and gives its size. */
function* copySteps({ db, newId }: Services, source: Database, sourceId: string, projectId: string) {
  for (const documentId of documentIdsOf(source, sourceId)) {
    if (documentId === sourceId) continue
    for (const update of readUpdates(source, { projectId: sourceId, documentId }))
      yield* documentRows(db, { projectId, documentId }, update)
  }
  for (const version of listProjectVersions(source, sourceId).toReversed()) {
    const stored = versionSource(source, version.id)
    insertVersion(db, { ...version, id: newId(), projectId }, stored)
    yield stored.content!.length
  }
  const comments = listCommentEvents(source, sourceId)
  const ids = new Map(comments.map((event) => [event.id, newId()]))
  for (const event of comments) {
    saveCommentEvent(db, { ...event, projectId, id: ids.get(event.id)!, action: retargeted(event.action, ids) })
    yield 0
  }
  for (const asset of listAssets(source, sourceId)) {
    const [from, to] = [assetPath(source, asset.hash), assetPath(db, asset.hash)]
    mkdirSync(dirname(to), { recursive: true })
    if (existsSync(from) && !existsSync(to)) renameSync(from, to)
    addAssetRow(db, { ...asset, projectId })
    yield 10 * ROW_BYTES
  }
}

function retargeted(action: CommentAction, ids: Map<string, string>): CommentAction {
  if ('threadId' in action) return { ...action, threadId: ids.get(action.threadId) ?? action.threadId }
  if ('commentId' in action) return { ...action, commentId: ids.get(action.commentId) ?? action.commentId }
  return action
}

/** At launch: clears away an import that was cut short. */
export function discardIncoming(services: Services): void {
  rmSync(incomingFolder(services.dataDir), { recursive: true, force: true })
  discardArriving(services)
}
