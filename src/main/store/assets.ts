import { createHash } from 'node:crypto'
import { mkdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import type { Database } from './database'
import { writeWholeFile } from '../whole-file'

export interface Asset {
  projectId: string
  hash: string
  mediaType: string
}

const HASH_SLICE = 2 ** 21
const COLUMNS = 'project_id AS projectId, hash, media_type AS mediaType'

export function assetPath(db: Database, hash: string): string {
  return join(dirname(db.path), 'assets', hash)
}

/** A slice at a time, since a video or a table read runs to tens of megabytes. */
async function hashOf(bytes: Uint8Array): Promise<string> {
  const hash = createHash('sha256')
  for (let at = 0; at < bytes.length; at += HASH_SLICE)
    await setImmediate(hash.update(bytes.subarray(at, at + HASH_SLICE)))
  return hash.digest('hex')
}

/** Stores the bytes in a project, once however often they are given, and returns their hash. */
export async function saveAsset(
  db: Database,
  projectId: string,
  bytes: Uint8Array,
  mediaType: string,
): Promise<string> {
  const hash = await hashOf(bytes)
  await mkdir(dirname(assetPath(db, hash)), { recursive: true })
  await writeWholeFile(assetPath(db, hash), bytes)
  addAssetRow(db, { projectId, hash, mediaType })
  return hash
}

export function addAssetRow(db: Database, { projectId, hash, mediaType }: Asset): void {
  db.run('INSERT OR IGNORE INTO assets VALUES (?, ?, ?)', projectId, hash, mediaType)
}

export function isAssetUsed(db: Database, hash: string): boolean {
  return db.get('SELECT 1 FROM assets WHERE hash = ?', hash) !== undefined
}

export function allAssetHashes(db: Database): string[] {
  return db.all<{ hash: string }>('SELECT DISTINCT hash FROM assets').map(({ hash }) => hash)
}

export function findAsset(db: Database, projectId: string, hash: string): Asset | undefined {
  return db.get(`SELECT ${COLUMNS} FROM assets WHERE project_id = ? AND hash = ?`, projectId, hash)
}

export function listAssets(db: Database, projectId: string): Asset[] {
  return db.all(`SELECT ${COLUMNS} FROM assets WHERE project_id = ? ORDER BY rowid`, projectId)
}
