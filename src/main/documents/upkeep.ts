import * as Y from 'yjs'
import { hasRole } from '@core/access/permissions'
import { repairBlockIds } from '@core/document/repair-ids'
import { blockList } from '@core/document/stored-blocks'
import { metaMap, productionOf } from '@core/document/stored-meta'
import { repairSceneNumbers } from '@core/production/numbers'
import type { Database } from '../store/database'
import { findProject } from '../store/projects'
import { compactLog, lastSeq, readUpdates } from '../store/updates'
import { unwrittenVersions } from '../store/versions'
import type { RunTask } from '../tasks/task'
import { nameOf, type Documents, type LoadedDocument } from './documents'
import type { Versions } from './versions'

/** Replaying 20,000 updates takes a second. */
const COMPACT_AFTER = 1_000
/** A document with more blocks is encoded in the worker. */
const MOST_ENCODED_HERE = 5_000
const UNLOAD_AFTER_MS = 5 * 60_000
/** Beyond these, the least recently used go once no search or rename can be under way: a novel has hundreds of chapters. */
const MOST_LOADED = 40
const MOST_BLOCKS_LOADED = 60_000
const IN_USE_MS = 5_000

/** Repairs block ids whenever another replica adds blocks, and locked scene numbers when it may have disturbed them. */
export function keepIdsUnique(db: Database, documents: Documents): void {
  documents.on('loaded', ({ doc, projectId }) => {
    // The server would refuse a viewer's repair. An editor's arrives soon.
    const mayRepair = () => hasRole(findProject(db, projectId)?.role ?? 'viewer', 'editor')
    doc.on('afterTransaction', ({ local, changed }) => {
      if (local || !productionOf(doc)?.scenesLocked) return
      const lists: unknown[] = [blockList(doc), metaMap(doc)]
      const mayDisturb = [...changed].some(
        ([type, keys]) => lists.includes(type) || keys.has('number') || keys.has('kind'),
      )
      if (mayDisturb && mayRepair()) repairSceneNumbers(doc)
    })
    blockList(doc).observe((event, transaction) => {
      if (transaction.local || event.changes.added.size === 0) return
      if (mayRepair()) repairBlockIds(doc)
    })
  })
}

interface Parts {
  db: Database
  documents: Documents
  versions: Versions
  runTask: RunTask
  now: () => number
}

/** The work that is kept off the path of a keystroke: writing out versions, compacting logs and freeing memory. */
export async function tidyDocuments(parts: Parts, signal: AbortSignal): Promise<void> {
  const { db, documents, versions } = parts
  await versions.writeOut(signal)
  if (signal.aborted || documents.isChangingInTurns || !documents.save()) return
  unloadUnused(parts)
  const pointedAt = new Set(unwrittenVersions(db).map(nameOf))
  const long = [...documents.loaded].find((entry) => entry.logLength > COMPACT_AFTER && !pointedAt.has(nameOf(entry)))
  if (long) await compact(parts, long, signal)
}

async function compact({ db, runTask }: Parts, entry: LoadedDocument, signal: AbortSignal): Promise<void> {
  const [log, seq] = [readUpdates(db, entry), lastSeq(db, entry)]
  entry.logLength = 1
  const state =
    blockList(entry.doc).length > MOST_ENCODED_HERE
      ? await runTask('stateOfLog', log, { signal })
      : Y.encodeStateAsUpdate(entry.doc)
  if (!signal.aborted) compactLog(db, entry, { seq, update: log.at(-1)! }, state)
}

function unloadUnused({ documents, now }: Parts): void {
  const recent = new Set<LoadedDocument>()
  let blocks = 0
  for (const entry of [...documents.loaded].toSorted((a, b) => b.usedAt - a.usedAt)) {
    if (recent.size === MOST_LOADED || blocks >= MOST_BLOCKS_LOADED) break
    recent.add(entry)
    blocks += blockList(entry.doc).length
  }
  documents.unload(
    (entry) => entry.holds === 0 && Math.abs(now() - entry.usedAt) > (recent.has(entry) ? UNLOAD_AFTER_MS : IN_USE_MS),
  )
}
