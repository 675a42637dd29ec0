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

/** The state counts as sent if all that it replaces was, or if it is the server's own. */
export function replaceLog(db: Database, key: DocumentKey, state: Uint8Array, fromServer = false): void {
  db.transaction(() => {
    const unsent = db.get(`SELECT 1 FROM updates WHERE ${OF_DOCUMENT} AND sent = 0`, key.projectId, key.documentId)
    db.run(`DELETE FROM updates WHERE ${OF_DOCUMENT}`, key.projectId, key.documentId)
    appendUpdate(db, key, state, fromServer || !unsent)
  })
}
