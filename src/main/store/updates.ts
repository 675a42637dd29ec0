import type { Database } from './database'

/** Names a document: an episode, a chapter or, with the project's id twice, the project's own. */
export interface DocumentKey {
  projectId: string
  documentId: string
}

const OF_DOCUMENT = 'project_id = ? AND document_id = ?'

export function appendUpdate(db: Database, key: DocumentKey, update: Uint8Array, sent = false): void {
  const sql = 'INSERT INTO updates (project_id, document_id, data, sent) VALUES (?, ?, ?, ?)'
  db.run(sql, key.projectId, key.documentId, update, Number(sent))
}

export function readUpdates(db: Database, key: DocumentKey, upTo = Number.MAX_SAFE_INTEGER): Uint8Array[] {
  const sql = `SELECT data FROM updates WHERE ${OF_DOCUMENT} AND seq <= ? ORDER BY seq`
  return db.all<{ data: Uint8Array }>(sql, key.projectId, key.documentId, upTo).map((row) => row.data)
}

/** The place of the last update in a document's log, or 0. */
export function lastSeq(db: Database, key: DocumentKey): number {
  const sql = `SELECT max(seq) AS seq FROM updates WHERE ${OF_DOCUMENT}`
  return db.get<{ seq: number | null }>(sql, key.projectId, key.documentId)!.seq ?? 0
}

/** Drops a log for the server's state. */
export function replaceLog(db: Database, key: DocumentKey, state: Uint8Array): void {
  db.transaction(() => {
    db.run(`DELETE FROM updates WHERE ${OF_DOCUMENT}`, key.projectId, key.documentId)
    appendUpdate(db, key, state, true)
  })
}

/**
 * Puts `state` in place of a log up to and with the update `last`, unless the log has been replaced since that was read.
 * The state counts as sent if all that it replaces was.
 */
export function compactLog(
  db: Database,
  key: DocumentKey,
  last: { seq: number; update: Uint8Array },
  state: Uint8Array,
): void {
  const sent = `SELECT min(sent) FROM updates WHERE project_id = ?1 AND document_id = ?2 AND seq <= ?3`
  const overwrite = `UPDATE updates SET data = ?5, sent = (${sent}) WHERE project_id = ?1 AND document_id = ?2 AND seq = ?3 AND data = ?4`
  db.transaction(() => {
    if (db.run(overwrite, key.projectId, key.documentId, last.seq, last.update, state) > 0)
      db.run(`DELETE FROM updates WHERE ${OF_DOCUMENT} AND seq < ?`, key.projectId, key.documentId, last.seq)
  })
}
