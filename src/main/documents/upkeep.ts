import * as Y from 'yjs'
import { hasRole } from '@core/access/permissions'
import { repairBlockIds } from '@core/document/repair-ids'
import { blockList } from '@core/document/stored-blocks'
import { metaMap, productionOf } from '@core/document/stored-meta'
import { repairSceneNumbers } from '@core/production/numbers'
import type { Database } from '../store/database'
import { findProject } from '../store/projects'
import { replaceLog } from '../store/updates'
import { unwrittenVersions } from '../store/versions'
import { nameOf, type Documents } from './documents'
import type { Versions } from './versions'

/** Replaying 20,000 updates takes a second. */
const COMPACT_AFTER = 1_000
const UNLOAD_AFTER_MS = 5 * 60_000
/** Beyond these, the least recently used go once no search or rename can be under way: a novel has hundreds of chapters. */
const MOST_LOADED = 40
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

/** The work that is kept off the path of a keystroke: writing out versions, compacting logs and freeing memory. */
export async function tidyDocuments(
  { db, documents, versions, now }: { db: Database; documents: Documents; versions: Versions; now: () => number },
  signal: AbortSignal,
): Promise<void> {
  await versions.writeOut(signal)
  if (signal.aborted || documents.isChangingInTurns || !documents.save()) return
  const pointedAt = new Set(unwrittenVersions(db).map(nameOf))
  const loaded = [...documents.loaded]
  const longest = loaded.find((entry) => entry.logLength > COMPACT_AFTER && !pointedAt.has(nameOf(entry)))
  if (longest) {
    replaceLog(db, longest, Y.encodeStateAsUpdate(longest.doc))
    longest.logLength = 1
  }
  const recent = new Set(loaded.toSorted((a, b) => b.usedAt - a.usedAt).slice(0, MOST_LOADED))
  documents.unload(
    (entry) => entry.holds === 0 && Math.abs(now() - entry.usedAt) > (recent.has(entry) ? UNLOAD_AFTER_MS : IN_USE_MS),
  )
}
