import type * as Y from 'yjs'
import { indexOf } from '@core/document/block-index'
import { idMaker } from '@core/document/ids'
import { replay } from '@core/document/replay'
import { setBlocks } from '@core/edits/blocks'
import { seedPart } from '@core/project/build-project'
import { partsOf } from '@core/project/parts'
import { infoMap, readProjectInfo, writeProjectInfo } from '@core/project/project-info'
import { readStoredVersion } from '../documents/versions'
import type { Database } from '../store/database'
import { adoptOrphanedProjects, allProjects, indexProject, type ProjectRow } from '../store/projects'
import { documentIdsOf, findShared, forgetServerSeqs } from '../store/shared-projects'
import { restartFeed } from '../store/shared-records'
import { appendUpdate, readUpdates, type DocumentKey } from '../store/updates'
import { listProjectVersions } from '../store/versions'

/** After rows were lost: makes every project open again, with all the text that is left in reach. */
export function mendProjects(db: Database, { adoptOrphans, now }: { adoptOrphans: boolean; now: number }): void {
  if (adoptOrphans) adoptOrphanedProjects(db, now)
  for (const project of allProjects(db)) {
    const shared = findShared(db, project.id)
    if (shared?.state === 'shared') {
      // Its server has what is missing.
      forgetServerSeqs(db, project.id)
      restartFeed(db, project.id, shared.user_id)
    } else mend(db, project)
  }
}

function mend(db: Database, { id: projectId, title, description, type, series }: ProjectRow): void {
  const newId = idMaker(Math.random)
  const versions = listProjectVersions(db, projectId)
  const ids = new Set([...documentIdsOf(db, projectId), ...versions.map(({ documentId }) => documentId)])
  ids.delete(projectId)

  edit(db, { projectId, documentId: projectId }, (doc) => {
    if (!infoMap(doc).has('type'))
      writeProjectInfo(doc, { title, description, type, series: series === 1 || ids.size > 1 })
    const parts = partsOf(doc)
    for (const id of ids) if (!parts.get(id)) parts.insert(id, { title: '' })
    for (const { id } of parts.all()) ids.add(id)
    indexProject(db, projectId, readProjectInfo(doc))
  })
  for (const documentId of ids) {
    edit(db, { projectId, documentId }, (doc) => {
      if (indexOf(doc).blocks.length > 0) return
      seedPart(doc, type, [], newId)
      const latest = versions.find((version) => version.documentId === documentId)
      if (latest) setBlocks(doc, readStoredVersion(db, latest).blocks, newId)
    })
  }
}

function edit(db: Database, key: DocumentKey, change: (doc: Y.Doc) => void): void {
  const doc = replay(readUpdates(db, key))
  doc.on('update', (update) => appendUpdate(db, key, update))
  change(doc)
}
