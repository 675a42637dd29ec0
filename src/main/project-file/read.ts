import { mkdir } from 'node:fs/promises'
import { dirname } from 'node:path'
import type * as Y from 'yjs'
import { z } from 'zod'
import { PROSE_KINDS, SCRIPT_KINDS } from '@core/document/block'
import { replay } from '@core/document/replay'
import { SCHEMA_VERSION, schemaVersionOf } from '@core/document/stored-meta'
import { partsOf } from '@core/project/parts'
import { PROJECT_TYPES, readProjectInfo } from '@core/project/project-info'
import { snapshotOf } from '@core/project/version'
import { Refusal, savedByNewerVersion } from '@core/protocol/refusal'
import { addAssetRow, assetPath } from '../store/assets'
import { saveCommentEvent } from '../store/comment-events'
import type { Database } from '../store/database'
import { faultOf, storageRefusal } from '../store/faults'
import { openDatabase } from '../store/migrate'
import { insertProject, setHiddenFromApps } from '../store/projects'
import { appendUpdate } from '../store/updates'
import { insertVersion } from '../store/versions'
import { Entries } from './entries'
import { assetEntry, documentEntry, FORMAT_VERSION, formatStamp, manifest, MANIFEST, versionEntry } from './format'
import { projectFileRefusal } from './refusal'

const projectInfo = z.object({
  title: z.string(),
  description: z.string(),
  type: z.enum(PROJECT_TYPES),
  series: z.boolean(),
})
const projectParts = z.array(z.object({ title: z.string(), order: z.string() })).min(1)
const snapshot = z.object({
  titlePage: z.object({ fields: z.array(z.object({ key: z.string(), value: z.string() })) }),
  blocks: z.array(
    z.object({
      id: z.string(),
      kind: z.enum([...SCRIPT_KINDS, ...PROSE_KINDS]),
      runs: z.array(z.object({ text: z.string() })),
    }),
  ),
})

/**
 * Checks all of a project file, and unpacks it into a library of its own at `databasePath`. The writer's library is
 * not touched. Returns the project's id there.
 */
export async function unpackProjectFile(
  { source, databasePath }: { source: string | Uint8Array; databasePath: string },
  onProgress: (done: number) => void,
): Promise<string> {
  const db = openDatabase(databasePath)
  try {
    db.exec('PRAGMA synchronous = OFF')
    return await Entries.read(source, (entries) => unpack(entries, db, onProgress))
  } catch (error) {
    if (error instanceof Refusal) throw error
    throw faultOf(error) === 'full' ? storageRefusal(error) : projectFileRefusal('damaged')
  } finally {
    db.close()
  }
}

async function unpack(entries: Entries, db: Database, onProgress: (done: number) => void): Promise<string> {
  const json: unknown = JSON.parse(new TextDecoder().decode(await entries.bytes(MANIFEST)))
  if (formatStamp.parse(json).version > FORMAT_VERSION) throw savedByNewerVersion()
  const { project_id: projectId, documents, versions, comments, assets, hidden_from_apps } = manifest.parse(json)
  if (!documents.includes(projectId)) throw projectFileRefusal('damaged')
  let done = 0
  const advance = () => onProgress(++done / (documents.length + versions.length + assets.length))

  insertProject(db, projectId, 'owner', 0)
  setHiddenFromApps(db, projectId, hidden_from_apps)
  for (const documentId of new Set(documents)) {
    const update = await entries.bytes(documentEntry(documentId))
    checkDocument(replay([update]), documentId === projectId)
    appendUpdate(db, { projectId, documentId }, update)
    advance()
  }
  for (const { document_id, created_at, ...version } of versions) {
    const content = await entries.bytes(versionEntry(version.id))
    snapshot.parse(JSON.parse(entries.inflate(content).toString()))
    const row = { ...version, projectId, documentId: document_id, createdAt: Date.parse(created_at) }
    insertVersion(db, row, { seq: null, content })
    advance()
  }
  db.transaction(() => {
    for (const { created_at, ...event } of comments)
      saveCommentEvent(db, { ...event, projectId, createdAt: created_at })
  })
  for (const { hash, media_type } of assets) {
    await mkdir(dirname(assetPath(db, hash)), { recursive: true })
    await entries.save(assetEntry(hash), assetPath(db, hash), hash)
    addAssetRow(db, { projectId, hash, mediaType: media_type })
    advance()
  }
  return projectId
}

function checkDocument(doc: Y.Doc, isProject: boolean): void {
  if (schemaVersionOf(doc) > SCHEMA_VERSION) throw savedByNewerVersion()
  if (!isProject) return void snapshot.parse(snapshotOf(doc))
  projectInfo.parse(readProjectInfo(doc))
  projectParts.parse(partsOf(doc).all())
}
