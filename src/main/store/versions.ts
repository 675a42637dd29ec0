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

/** Of every episode or chapter, newest first. */
export function listProjectVersions(db: Database, projectId: string): VersionRow[] {
  return db.all(`SELECT ${COLUMNS} FROM versions WHERE project_id = ? ORDER BY created_at DESC, rowid DESC`, projectId)
}

export function hasVersionBetween(
  db: Database,
  key: DocumentKey,
  from: number,
  to: number,
  reason?: VersionRow['reason'],
): boolean {
  const sql = `SELECT 1 FROM versions
    WHERE project_id = ? AND document_id = ? AND created_at BETWEEN ? AND ? AND reason = coalesce(?, reason)`
  return db.get(sql, key.projectId, key.documentId, from, to, reason ?? null) !== undefined
}

/** The last one added comes first, whatever the clock said. */
export function automaticVersions(db: Database, { projectId, documentId }: DocumentKey) {
  const sql = `SELECT id, created_at AS createdAt, seq IS NULL AS isWritten FROM versions
    WHERE project_id = ? AND document_id = ? AND reason = 'automatic' ORDER BY rowid DESC`
  return db.all<{ id: string; createdAt: number; isWritten: 0 | 1 }>(sql, projectId, documentId)
}

/** Whether it holds just what the version before it does. */
export function repeatsEarlierVersion(db: Database, id: string): boolean {
  const earlier = `SELECT content FROM versions WHERE project_id = own.project_id AND document_id = own.document_id
    AND created_at < own.created_at ORDER BY created_at DESC, rowid DESC LIMIT 1`
  return db.get(`SELECT 1 FROM versions AS own WHERE id = ? AND content = (${earlier})`, id) !== undefined
}

export function deleteVersion(db: Database, id: string): void {
  db.run('DELETE FROM versions WHERE id = ?', id)
}
