import type { Database } from './database'

export interface Request {
  caller: string
  id: string
  /** A hash of the operation and its arguments. */
  fingerprint: string
}

export function findRequest(
  db: Database,
  { caller, id }: Request,
): { fingerprint: string; result: unknown } | undefined {
  const sql = 'SELECT fingerprint, result_json FROM requests WHERE caller = ? AND request_id = ?'
  const row = db.get<{ fingerprint: string; result_json: string }>(sql, caller, id)
  return row && { fingerprint: row.fingerprint, result: JSON.parse(row.result_json) }
}

export function saveRequest(db: Database, { caller, id, fingerprint }: Request, result: unknown): void {
  db.run('INSERT OR REPLACE INTO requests VALUES (?, ?, ?, ?)', caller, id, fingerprint, JSON.stringify(result ?? {}))
}
