import type { Role } from '@core/access/permissions'
import type { SharingNotice } from '@core/sync/status'
import type { Member } from '@core/sync/server-api'
import type { SavedAccount } from './account'
import type { Database } from './database'
import { restartFeed } from './shared-records'
import type { DocumentKey } from './updates'

export interface SharedProject {
  project_id: string
  server: string
  user_id: string
  state: 'waiting' | 'shared' | 'ended'
  server_hidden: 0 | 1
  feed_seq: number
  members_json: string
  notice: SharingNotice | null
}

export function findShared(db: Database, projectId: string): SharedProject | undefined {
  return db.get('SELECT * FROM shared_projects WHERE project_id = ?', projectId)
}

export function membersOf(shared: SharedProject): Member[] {
  return JSON.parse(shared.members_json) as Member[]
}

export function sharedWith(db: Database, account: SavedAccount, state: SharedProject['state']): SharedProject[] {
  const sql = 'SELECT * FROM shared_projects WHERE server = ? AND user_id = ? AND state = ?'
  return db.all(sql, account.server, account.user.id, state)
}

/** Starts afresh: nothing of the project is taken to be on the server. */
export function startSharing(db: Database, projectId: string, account: SavedAccount, state: 'waiting' | 'shared') {
  const sql = 'INSERT INTO shared_projects (project_id, server, user_id, state) VALUES (?, ?, ?, ?)'
  db.transaction(() => {
    db.run('DELETE FROM shared_projects WHERE project_id = ?', projectId)
    db.run(sql, projectId, account.server, account.user.id, state)
    restartFeed(db, projectId, account.user.id)
  })
}

export function updateShared(db: Database, projectId: string, changes: Partial<SharedProject>): void {
  const columns = Object.keys(changes).map((column) => `${column} = ?`)
  db.run(`UPDATE shared_projects SET ${columns.join()} WHERE project_id = ?`, ...Object.values(changes), projectId)
}

export function setRole(db: Database, projectId: string, role: Role): void {
  db.run('UPDATE projects SET role = ? WHERE id = ?', role, projectId)
}

export function serverSeqs(db: Database, projectId: string): Map<string, number> {
  const sql = 'SELECT document_id, server_seq FROM shared_documents WHERE project_id = ?'
  const rows = db.all<{ document_id: string; server_seq: number }>(sql, projectId)
  return new Map(rows.map((row) => [row.document_id, row.server_seq]))
}

export function setServerSeq(db: Database, { projectId, documentId }: DocumentKey, seq: number): void {
  db.run('INSERT OR REPLACE INTO shared_documents VALUES (?, ?, ?)', projectId, documentId, seq)
}

/** Has every document of the project fetched again. */
export function forgetServerSeqs(db: Database, projectId: string): void {
  db.run('DELETE FROM shared_documents WHERE project_id = ?', projectId)
}

export function documentIdsOf(db: Database, projectId: string): string[] {
  const sql = 'SELECT DISTINCT document_id FROM updates WHERE project_id = ?'
  return db.all<{ document_id: string }>(sql, projectId).map((row) => row.document_id)
}

/** The documents with changes that no server has confirmed. */
export function unsentDocuments(db: Database, projectId: string): string[] {
  const sql = 'SELECT DISTINCT document_id FROM updates INDEXED BY updates_unsent WHERE project_id = ? AND sent = 0'
  return db.all<{ document_id: string }>(sql, projectId).map((row) => row.document_id)
}

export function markSent(db: Database, key: DocumentKey, upTo: number): void {
  const sql = 'UPDATE updates SET sent = 1 WHERE project_id = ? AND document_id = ? AND sent = 0 AND seq <= ?'
  db.run(sql, key.projectId, key.documentId, upTo)
}
