import { hash } from 'node:crypto'
import { DEFAULT_GRANT, type ConnectedApp, type Grant } from '@core/access/grant'
import type { Database } from './database'

interface AppRow {
  id: string
  name: string
  grant_json: string
}

export interface AppCall {
  appId: string
  at: number
  name: string
  projectId: string | null
  outcome: string
}

const CALLS_KEPT = 500

export function hashToken(token: string): string {
  return hash('sha256', token)
}

function readGrant(row: AppRow): Grant {
  return { ...DEFAULT_GRANT, ...(JSON.parse(row.grant_json) as Partial<Grant>) }
}

function toApp(row: AppRow | undefined): ConnectedApp | undefined {
  return row && { id: row.id, name: row.name, ...readGrant(row) }
}

export function insertApp(db: Database, { id, name, ...grant }: ConnectedApp, token: string, now: number): void {
  db.run('INSERT INTO apps VALUES (?, ?, ?, ?, ?)', id, name, hashToken(token), JSON.stringify(grant), now)
}

export function findApp(db: Database, id: string): ConnectedApp | undefined {
  return toApp(db.get('SELECT * FROM apps WHERE id = ?', id))
}

export function findAppByToken(db: Database, token: string): ConnectedApp | undefined {
  return toApp(db.get('SELECT * FROM apps WHERE token_hash = ?', hashToken(token)))
}

export function allApps(db: Database) {
  const lastUse = 'SELECT at FROM app_calls WHERE app_id = apps.id ORDER BY seq DESC LIMIT 1'
  return db
    .all<AppRow & { created_at: number; last_used_at: number | null }>(
      `SELECT *, (${lastUse}) AS last_used_at FROM apps ORDER BY rowid`,
    )
    .map((row) => ({ ...row, grant: readGrant(row) }))
}

export function saveApp(db: Database, { id, name, ...grant }: ConnectedApp): void {
  db.run('UPDATE apps SET name = ?, grant_json = ? WHERE id = ?', name, JSON.stringify(grant), id)
}

export function setAppToken(db: Database, id: string, token: string): void {
  db.run('UPDATE apps SET token_hash = ? WHERE id = ?', hashToken(token), id)
}

export function deleteApp(db: Database, id: string): void {
  db.run('DELETE FROM apps WHERE id = ?', id)
}

/** Skips the calls of an app that is disconnected by now, and drops each app's oldest. */
export function insertCalls(db: Database, calls: readonly AppCall[]): void {
  const insert =
    'INSERT INTO app_calls (app_id, at, name, project_id, outcome) SELECT id, ?, ?, ?, ? FROM apps WHERE id = ?'
  const oldest = 'SELECT seq FROM app_calls WHERE app_id = ?1 ORDER BY seq DESC LIMIT 1 OFFSET ?2'
  db.transaction(() => {
    for (const { appId, at, name, projectId, outcome } of calls) db.run(insert, at, name, projectId, outcome, appId)
    for (const appId of new Set(calls.map((call) => call.appId)))
      db.run(`DELETE FROM app_calls WHERE app_id = ?1 AND seq <= (${oldest})`, appId, CALLS_KEPT)
  })
}

export function countCalls(db: Database, appId: string, after: number, until: number): number {
  const sql = 'SELECT count(*) AS count FROM app_calls WHERE app_id = ? AND at > ? AND at <= ?'
  return db.get<{ count: number }>(sql, appId, after, until)!.count
}

export function listCalls(db: Database, appId: string): AppCall[] {
  const columns = 'app_id AS appId, at, name, project_id AS projectId, outcome'
  return db.all(`SELECT ${columns} FROM app_calls WHERE app_id = ? ORDER BY seq DESC`, appId)
}
