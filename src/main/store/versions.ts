import type { VersionReason } from '@core/project/version'
import type { Database } from './database'
import type { DocumentKey } from './updates'

export interface VersionRow extends DocumentKey {
  id: string
  name: string
  /** An app's or a collaborator's name. Empty for the writer at this computer. */
  author: string
  reason: VersionReason
  createdAt: number
}

/** A place in the document's log, or the deflated content. */
export type VersionSource = { seq: number; content: null } | { seq: null; content: Uint8Array }

const COLUMNS = 'id, project_id AS projectId, document_id AS documentId, name, author, reason, created_at AS createdAt'

export function insertVersion(db: Database, version: VersionRow, { seq, content }: VersionSource): void {
  const { id, projectId, documentId, name, author, reason, createdAt } = version
  const sql = 'INSERT INTO versions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)'
  db.run(sql, id, projectId, documentId, name, author, reason, createdAt, seq, content)
}

export function findVersion(db: Database, id: string): VersionRow | undefined {
  return db.get(`SELECT ${COLUMNS} FROM versions WHERE id = ?`, id)
}

/** Newest first. */
export function listVersions(db: Database, { projectId, documentId }: DocumentKey): VersionRow[] {
  const sql = `SELECT ${COLUMNS} FROM versions WHERE project_id = ? AND document_id = ? ORDER BY created_at DESC, rowid DESC`
  return db.all(sql, projectId, documentId)
}

export function versionSource(db: Database, id: string): VersionSource {
  return db.get<VersionSource>('SELECT seq, content FROM versions WHERE id = ?', id)!
}

/** The versions that still point into a log, oldest first. */
export function unwrittenVersions(db: Database): VersionRow[] {
  return db.all(`SELECT ${COLUMNS} FROM versions WHERE seq IS NOT NULL ORDER BY seq`)
}

export function writeOutVersion(db: Database, id: string, content: Uint8Array): void {
  db.run('UPDATE versions SET seq = NULL, content = ? WHERE id = ?', content, id)
}
