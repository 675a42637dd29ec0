import type { Preview } from '@core/edits/preview'
import type { Database } from './database'

export interface Batch {
  batch_id: string
  version_id?: string
  applied_edits?: number[]
}

export interface ProposalRow {
  id: string
  projectId: string
  /** The episode or chapter that it is about, if only one. */
  partId: string | null
  kind: string
  appId: string
  appName: string
  summary: string
  state: 'pending' | 'dismissed' | 'applied' | 'undone'
  /** The app asked for the next step, and only the writer may take it. */
  waiting: boolean
  createdAt: number
  changedAt: number
  /** What applying and undoing answered. */
  applied: Batch | null
  undone: object | null
}

type Stored = Omit<ProposalRow, 'waiting' | 'applied' | 'undone'> & {
  waiting: number
  applied: string | null
  undone: string | null
}

const SELECT = `SELECT id, project_id AS projectId, part_id AS partId, kind, app_id AS appId, app_name AS appName, summary,
  state, waiting, created_at AS createdAt, changed_at AS changedAt, applied_json AS applied, undone_json AS undone FROM proposals`

function toRow(stored: Stored): ProposalRow {
  const applied = JSON.parse(stored.applied ?? 'null') as Batch | null
  return {
    ...stored,
    waiting: stored.waiting === 1,
    applied,
    undone: JSON.parse(stored.undone ?? 'null') as object | null,
  }
}

export function insertProposal(db: Database, row: ProposalRow, previews: readonly Preview[], payload: unknown): void {
  const { id, projectId, partId, kind, appId, appName, summary, createdAt } = row
  const sql = `INSERT INTO proposals VALUES (?, ?, ?, ?, ?, ?, ?, 'pending', 0, ?, ?, NULL, NULL, ?, ?)`
  const json = [JSON.stringify(previews), JSON.stringify(payload)]
  db.run(sql, id, projectId, partId, kind, appId, appName, summary, createdAt, createdAt, ...json)
}

/** `workJson` replaces the plan or the undo record. */
export function updateProposal(db: Database, row: ProposalRow, workJson?: string): void {
  const sql = `UPDATE proposals SET state = ?, waiting = ?, changed_at = ?, applied_json = ?, undone_json = ?,
    work_json = coalesce(?, work_json) WHERE id = ?`
  const json = [row.applied ?? undefined, row.undone ?? undefined].map((value) => JSON.stringify(value) ?? null)
  db.run(sql, row.state, Number(row.waiting), row.changedAt, ...json, workJson ?? null, row.id)
}

export function findProposal(db: Database, id: string): ProposalRow | undefined {
  const stored = db.get<Stored>(`${SELECT} WHERE id = ?`, id)
  return stored && toRow(stored)
}

export function proposalWork(db: Database, id: string): unknown {
  return JSON.parse(proposalWorkJson(db, id))
}

export function proposalWorkJson(db: Database, id: string): string {
  return db.get<{ json: string }>('SELECT work_json AS json FROM proposals WHERE id = ?', id)!.json
}

export function proposalPreviews(db: Database, id: string): Preview[] {
  const sql = 'SELECT previews_json AS json FROM proposals WHERE id = ?'
  return JSON.parse(db.get<{ json: string }>(sql, id)!.json) as Preview[]
}

/** Newest first, as are the lists below. */
export function proposalsOfApp(db: Database, projectId: string, appId: string): ProposalRow[] {
  const sql = `${SELECT} WHERE project_id = ? AND app_id = ? ORDER BY created_at DESC, rowid DESC`
  return db.all<Stored>(sql, projectId, appId).map(toRow)
}

const OPEN = `project_id = ?1 AND created_at > ?2 - ?3 AND created_at < ?2 + ?3 AND state = 'pending'`

/** Those that have not lapsed, up to `limit` for each app. */
export function pendingProposals(
  db: Database,
  projectId: string,
  now: number,
  lifeMs: number,
  limit: number,
): ProposalRow[] {
  const ranked = `SELECT rowid AS made, row_number() OVER (PARTITION BY app_id ORDER BY rowid DESC) AS place FROM proposals WHERE ${OPEN}`
  const sql = `${SELECT} WHERE rowid IN (SELECT made FROM (${ranked}) WHERE place <= ?4) ORDER BY rowid DESC`
  return db.all<Stored>(sql, projectId, now, lifeMs, limit).map(toRow)
}

export function dismissPending(db: Database, projectId: string, now: number, lifeMs: number): string[] {
  const sql = `UPDATE proposals SET state = 'dismissed', waiting = 0 WHERE ${OPEN} RETURNING id`
  return db.all<{ id: string }>(sql, projectId, now, lifeMs).map(({ id }) => id)
}

/** Those that wait for the writer come first. An entry's update is among them only if it changed after `updatesAfter`. */
export function latestBatches(db: Database, projectId: string, limit: number, updatesAfter: number): ProposalRow[] {
  const sql = `${SELECT} WHERE project_id = ? AND applied_json IS NOT NULL AND (kind != 'entity' OR waiting OR changed_at > ?)
    ORDER BY waiting DESC, changed_at DESC, rowid DESC LIMIT ?`
  return db.all<Stored>(sql, projectId, updatesAfter, limit).map(toRow)
}

export function deleteUnapplied(db: Database, madeBefore: number): void {
  db.run('DELETE FROM proposals WHERE applied_json IS NULL AND created_at < ?', madeBefore)
}
