import type { Database } from './database'

/** In the order in which they are sent: comments are small and someone is waiting for them. */
const UNSENT = `
  SELECT 'comment' AS type, id, 0 AS turn, rowid AS age FROM comment_events WHERE project_id = ?1 AND seq IS NULL
  UNION ALL SELECT 'asset', hash, 1, rowid FROM assets WHERE project_id = ?1
  UNION ALL SELECT 'version', id, 2, rowid FROM versions WHERE project_id = ?1 AND reason != 'refused'`

export interface UnsentRecord {
  type: 'comment' | 'asset' | 'version'
  id: string
}

export function unsentRecords(db: Database, projectId: string): UnsentRecord[] {
  const settled = 'SELECT 1 FROM settled_records AS settled WHERE project_id = ?1 AND settled.id = unsent.id'
  return db.all(
    `SELECT type, id FROM (${UNSENT}) AS unsent WHERE NOT EXISTS (${settled}) ORDER BY turn, age`,
    projectId,
  )
}

export function settleRecord(db: Database, projectId: string, id: string): void {
  db.run('INSERT OR IGNORE INTO settled_records VALUES (?, ?)', projectId, id)
}

export function isSettled(db: Database, projectId: string, id: string): boolean {
  return db.get('SELECT 1 FROM settled_records WHERE project_id = ? AND id = ?', projectId, id) !== undefined
}

/** Takes the server to have none of the project's records. Other people's comments are theirs to send again. */
export function restartFeed(db: Database, projectId: string, userId: string): void {
  db.transaction(() => {
    db.run('DELETE FROM settled_records WHERE project_id = ?', projectId)
    db.run('UPDATE shared_projects SET feed_seq = 0 WHERE project_id = ?', projectId)
    db.run('UPDATE comment_events SET seq = NULL WHERE project_id = ? AND author_id = ?', projectId, userId)
  })
}

/** For a project that is put on a server anew, where its former members cannot send theirs. */
export function resendAllComments(db: Database, projectId: string): void {
  db.run('UPDATE comment_events SET seq = NULL WHERE project_id = ?', projectId)
}

export function queueMentions(db: Database, projectId: string, eventId: string): void {
  db.run('INSERT OR IGNORE INTO mentions_to_mail VALUES (?, ?)', projectId, eventId)
}

export function queuedMentions(db: Database, projectId: string): string[] {
  const sql = 'SELECT event_id FROM mentions_to_mail WHERE project_id = ?'
  return db.all<{ event_id: string }>(sql, projectId).map((row) => row.event_id)
}

export function dropMentions(db: Database, projectId: string, eventId: string): void {
  db.run('DELETE FROM mentions_to_mail WHERE project_id = ? AND event_id = ?', projectId, eventId)
}

export function dropCommentEvent(db: Database, projectId: string, id: string): void {
  db.run('DELETE FROM comment_events WHERE project_id = ? AND id = ?', projectId, id)
}

export function copyAssets(db: Database, from: string, to: string): void {
  db.run('INSERT INTO assets SELECT ?, hash, media_type FROM assets WHERE project_id = ?', to, from)
}
