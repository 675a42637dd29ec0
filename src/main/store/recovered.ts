import type { LostText } from '@core/recovery/lost-text'
import type { Database } from './database'
import type { DocumentKey } from './updates'

// These rows are written as a document changes, so they pass over a project that is not, or no longer, in the table.

export function addOwnClient(db: Database, projectId: string, client: number): void {
  db.run('INSERT OR IGNORE INTO own_clients SELECT id, ? FROM projects WHERE id = ?', client, projectId)
}

export function isOwnClient(db: Database, projectId: string, client: number): boolean {
  return db.get('SELECT 1 FROM own_clients WHERE project_id = ? AND client = ?', projectId, client) !== undefined
}

/** A later report of the same loss replaces the first: it comes from the window, which had the last keys too. */
export function saveLostText(db: Database, { projectId, documentId }: DocumentKey, lost: LostText): void {
  db.run(
    `INSERT INTO recovered_text (project_id, id, document_id, lost) SELECT id, ?, ?, ? FROM projects WHERE id = ?
     ON CONFLICT DO UPDATE SET lost = excluded.lost`,
    lost.id,
    documentId,
    JSON.stringify(lost),
    projectId,
  )
}

/** What is still on offer, oldest first. */
export function listLostText(db: Database, projectId: string): (LostText & { part_id: string })[] {
  return db
    .all<{ document_id: string; lost: string }>(
      'SELECT document_id, lost FROM recovered_text WHERE project_id = ? AND NOT settled ORDER BY rowid',
      projectId,
    )
    .map((row) => ({ ...(JSON.parse(row.lost) as LostText), part_id: row.document_id }))
}

export function settleLostText(db: Database, projectId: string, id: string, settled: boolean): void {
  db.run('UPDATE recovered_text SET settled = ? WHERE project_id = ? AND id = ?', Number(settled), projectId, id)
}
