import { createWriteStream, existsSync } from 'node:fs'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { ZipFile } from 'yazl'
import { stateOfLog } from '@core/document/replay'
import { packSnapshot, readStoredVersion } from '../documents/versions'
import { assetPath, listAssets } from '../store/assets'
import { listCommentEvents } from '../store/comment-events'
import { Database } from '../store/database'
import { findProject } from '../store/projects'
import { documentIdsOf } from '../store/shared-projects'
import { readUpdates } from '../store/updates'
import { listProjectVersions, versionSource } from '../store/versions'
import { assetEntry, documentEntry, FORMAT, FORMAT_VERSION, MANIFEST, versionEntry, type Manifest } from './format'

interface WriteInput {
  databasePath: string
  projectId: string
  path: string
}

/** Streams a project into a zip, one entry in memory at a time. Returns how many assets had no file to put in. */
export async function writeProjectFile({ databasePath, ...input }: WriteInput, onProgress: (done: number) => void) {
  const db = new Database(databasePath, { readOnly: true })
  try {
    // One moment's state, however long this takes, while the app goes on saving.
    db.exec('BEGIN')
    return await write(db, input, onProgress)
  } finally {
    db.close()
  }
}

async function write(
  db: Database,
  { projectId, path }: Omit<WriteInput, 'databasePath'>,
  onProgress: (done: number) => void,
) {
  const documents = documentIdsOf(db, projectId)
  const versions = listProjectVersions(db, projectId).toReversed()
  const listed = listAssets(db, projectId)
  const assets = listed.filter(({ hash }) => existsSync(assetPath(db, hash)))
  const manifest: Manifest = {
    format: FORMAT,
    version: FORMAT_VERSION,
    project_id: projectId,
    hidden_from_apps: findProject(db, projectId)?.hidden_from_apps === 1,
    documents,
    versions: versions.map(({ id, documentId, name, author, reason, createdAt }) => {
      return { id, document_id: documentId, name, author, reason, created_at: new Date(createdAt).toISOString() }
    }),
    comments: listCommentEvents(db, projectId).map(({ id, author, createdAt, action }) => {
      return { id, author, created_at: createdAt, action }
    }),
    assets: assets.map(({ hash, mediaType }) => ({ hash, media_type: mediaType })),
  }

  const zip = new ZipFile()
  const output = zip.outputStream as Readable
  const fail = (error: Error) => void output.destroy(error)
  zip.on('error', fail)
  let done = 0
  const add = (name: string, compress: boolean, read: () => Uint8Array | Promise<Uint8Array>) =>
    zip.addReadStreamLazy(name, { compress }, (give) => {
      onProgress(done++ / (documents.length + versions.length + assets.length))
      Promise.resolve()
        .then(read)
        .then((bytes) => give(null, Readable.from([bytes])), fail)
    })

  zip.addBuffer(Buffer.from(JSON.stringify(manifest, null, 1)), MANIFEST)
  for (const documentId of documents)
    add(documentEntry(documentId), true, () => stateOfLog(readUpdates(db, { projectId, documentId })))
  for (const version of versions) {
    const read = () => versionSource(db, version.id).content ?? packSnapshot(readStoredVersion(db, version))
    add(versionEntry(version.id), false, read)
  }
  for (const { hash } of assets) zip.addFile(assetPath(db, hash), assetEntry(hash), { compress: false })
  zip.end()
  await pipeline(output, createWriteStream(path, { flush: true }))
  return { missingAssets: listed.length - assets.length }
}
