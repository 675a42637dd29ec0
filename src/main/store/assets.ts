import { mkdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Database } from './database'
import { writeWholeFile } from './whole-file'

export interface Asset {
  projectId: string
  hash: string
  mediaType: string
}

const COLUMNS = 'project_id AS projectId, hash, media_type AS mediaType'

export function assetPath(db: Database, hash: string): string {
  return join(dirname(db.path), 'assets', hash)
}

/** Stores the bytes in a project, once however often they are given, and returns their hash. */
export async function saveAsset(
  db: Database,
  projectId: string,
  bytes: Uint8Array,
  mediaType: string,
): Promise<string> {
  // Off the main thread: a video or a table read runs to tens of megabytes.
  const hash = Buffer.from(await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>)).toString('hex')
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
