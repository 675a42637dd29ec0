import type { CommentEvent } from '@core/project/comments/comment-events'
import type { Database } from './database'

export interface StoredCommentEvent extends CommentEvent {
  projectId: string
}

interface Row {
  project_id: string
  id: string
  author_id: string | null
  author_name: string
  created_at: string
  action_json: string
}

function fromRow(row: Row): StoredCommentEvent {
  return {
    projectId: row.project_id,
    id: row.id,
    author: { id: row.author_id, name: row.author_name },
    createdAt: row.created_at,
    action: JSON.parse(row.action_json) as CommentEvent['action'],
  }
}

/**
 * Adds an event. One made here has no `seq`, and sync sends it once `comments` is announced as changed. One from the
 * server has, and takes the place of our own copy.
 */
export function saveCommentEvent(db: Database, event: StoredCommentEvent, seq: number | null = null): void {
  const { projectId, id, author, createdAt, action } = event
  const sql = 'INSERT OR REPLACE INTO comment_events VALUES (?, ?, ?, ?, ?, ?, ?)'
  db.run(sql, projectId, id, seq, author.id, author.name, createdAt, JSON.stringify(action))
}

/** In the server's order, which is the same for everyone, and then those that it has yet to get. */
export function listCommentEvents(db: Database, projectId: string): StoredCommentEvent[] {
  return db
    .all<Row>('SELECT * FROM comment_events WHERE project_id = ? ORDER BY seq NULLS LAST, rowid', projectId)
    .map(fromRow)
}

/** Without a project, in whichever has it. */
export function findCommentEvent(db: Database, id: string, projectId?: string): StoredCommentEvent | undefined {
  const sql = 'SELECT * FROM comment_events WHERE id = ? AND project_id = coalesce(?, project_id) ORDER BY rowid'
  const row = db.get<Row>(sql, id, projectId ?? null)
  return row && fromRow(row)
}

export function projectsWithComment(db: Database, id: string): string[] {
  return db.all<Row>('SELECT project_id FROM comment_events WHERE id = ?', id).map((row) => row.project_id)
}
