import { setImmediate as nextTurn } from 'node:timers/promises'
import * as Y from 'yjs'
import { replay } from '@core/document/replay'
import { sliceUpdate } from '@core/document/slice-update'
import type { BuiltProject } from '@core/project/build-project'
import { readProjectInfo } from '@core/project/project-info'
import { listAssets } from '../../store/assets'
import type { Database } from '../../store/database'
import { arrivingProjects, deleteProject, indexProject, insertProject, setArriving } from '../../store/projects'
import { appendUpdate, type DocumentKey } from '../../store/updates'
import type { Services } from '../services'

/** About how many bytes go into one commit. Typing is saved between two. */
const SLICE_BYTES = 500_000
export const ROW_BYTES = 2_000

interface Arrival {
  id: string
  /** The project's own document. */
  doc: Y.Doc
  /** Each step writes a row or less, and gives its size. */
  rows: Iterator<number>
  signal: AbortSignal
  /** Runs in the last commit. */
  onArrival: () => void
}

/** Writes a new project a little at a time. Nobody sees it until all of it is there. */
export async function arrive(services: Services, { id, doc, rows, signal, onArrival }: Arrival): Promise<string> {
  const { db, events, lifetime, now } = services
  signal.throwIfAborted()
  db.transaction(() => {
    insertProject(db, id, 'owner', now())
    setArriving(db, id, true)
  })
  const writeSlice = () => {
    for (let bytes = 0; bytes < SLICE_BYTES;) {
      const row = rows.next()
      if (row.done) return true
      bytes += row.value + ROW_BYTES
    }
    return false
  }
  try {
    while (!db.transaction(writeSlice)) await nextTurn(undefined, { signal })
    db.transaction(() => {
      appendUpdate(db, { projectId: id, documentId: id }, Y.encodeStateAsUpdate(doc))
      indexProject(db, id, readProjectInfo(doc))
      setArriving(db, id, false)
      onArrival()
    })
  } catch (error) {
    if (!lifetime.signal.aborted) discard(services, id)
    throw error
  }
  events.changed('projects', id)
  return id
}

/** A long script takes several rows. */
export function* documentRows(db: Database, key: DocumentKey, update: Uint8Array): Generator<number> {
  const slicing = sliceUpdate(update, SLICE_BYTES)
  let step
  while (!(step = slicing.next()).done) yield SLICE_BYTES / 10
  for (const slice of step.value) {
    appendUpdate(db, key, slice)
    yield slice.length
  }
}

/** `addProject` for one that may be large. */
export function addImported(services: Services, { id, documents }: BuiltProject, signal: AbortSignal): Promise<string> {
  function* rows() {
    for (const { id: documentId, update } of documents)
      if (documentId !== id) yield* documentRows(services.db, { projectId: id, documentId }, update)
  }
  const doc = replay([documents.find((one) => one.id === id)!.update])
  return arrive(services, { id, doc, rows: rows(), signal, onArrival: () => services.sharing.placeNewProject(id) })
}

function discard({ db, backups, host }: Services, projectId: string): void {
  const hashes = listAssets(db, projectId).map(({ hash }) => hash)
  deleteProject(db, projectId)
  backups.releaseAssets(hashes).catch((error: unknown) => host.reportFault(error))
}

export function discardArriving(services: Services): void {
  for (const id of arrivingProjects(services.db)) discard(services, id)
}
