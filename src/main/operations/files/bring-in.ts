import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { mkdir, mkdtemp, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import * as Y from 'yjs'
import { replay } from '@core/document/replay'
import type { CommentAction } from '@core/project/comments/comment-events'
import { readProjectInfo, writeProjectInfo } from '@core/project/project-info'
import { addAssetRow, assetPath, listAssets } from '../../store/assets'
import { listCommentEvents, saveCommentEvent } from '../../store/comment-events'
import { Database } from '../../store/database'
import {
  arrivingProjects,
  deleteProject,
  findProject,
  indexProject,
  insertProject,
  setArriving,
  setHiddenFromApps,
} from '../../store/projects'
import { documentIdsOf } from '../../store/shared-projects'
import { appendUpdate, readUpdates } from '../../store/updates'
import { insertVersion, listProjectVersions, versionSource } from '../../store/versions'
import type { Services } from '../services'

/** About how many bytes go into one commit. Typing is saved between two. */
const SLICE_BYTES = 500_000
const ROW_BYTES = 2_000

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

/**
 * Copies a project from another library as a new one that shares no id with it. It is written a little at a time, and
 * nobody sees it until all of it is there.
 */
export async function bringIn(
  services: Services,
  source: Database,
  sourceId: string,
  {
    signal,
    retitle,
    onArrival,
  }: { signal: AbortSignal; retitle?: (title: string) => string; onArrival?: (id: string) => void },
): Promise<string> {
  const { db, events, lifetime, newId, now } = services
  const id = newId()
  const doc = replay(readUpdates(source, { projectId: sourceId, documentId: sourceId }))
  if (retitle) writeProjectInfo(doc, { title: retitle(readProjectInfo(doc).title) })
  signal.throwIfAborted()
  db.transaction(() => {
    insertProject(db, id, 'owner', now())
    setArriving(db, id, true)
  })
  try {
    const steps = copySteps(services, source, sourceId, id)
    const copySlice = () => {
      for (let bytes = 0; bytes < SLICE_BYTES;) {
        const { done, value } = steps.next()
        if (done) return true
        bytes += value + ROW_BYTES
      }
      return false
    }
    while (!db.transaction(copySlice)) await nextTurn(undefined, { signal })
    db.transaction(() => {
      appendUpdate(db, { projectId: id, documentId: id }, Y.encodeStateAsUpdate(doc))
      indexProject(db, id, readProjectInfo(doc))
      setHiddenFromApps(
        db,
        id,
        [source, db].some((library) => findProject(library, sourceId)?.hidden_from_apps),
      )
      setArriving(db, id, false)
      onArrival?.(id)
    })
  } catch (error) {
    if (!lifetime.signal.aborted) discard(services, id)
    throw error
  }
  events.changed('projects', id)
  return id
}

/** Each step writes one row, and gives its size. */
function* copySteps({ db, newId }: Services, source: Database, sourceId: string, projectId: string) {
  for (const documentId of documentIdsOf(source, sourceId)) {
    if (documentId === sourceId) continue
    for (const update of readUpdates(source, { projectId: sourceId, documentId })) {
      appendUpdate(db, { projectId, documentId }, update)
      yield update.length
    }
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

function discard({ db, backups, host }: Services, projectId: string): void {
  const hashes = listAssets(db, projectId).map(({ hash }) => hash)
  deleteProject(db, projectId)
  backups.releaseAssets(hashes).catch((error: unknown) => host.reportFault(error))
}

/** At launch: clears away an import that was cut short. */
export function discardIncoming(services: Services): void {
  rmSync(incomingFolder(services.dataDir), { recursive: true, force: true })
  for (const id of arrivingProjects(services.db)) discard(services, id)
}
