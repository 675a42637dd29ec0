import { hashToken } from './apps'
import type { Database } from './database'

export interface OAuthToken {
  kind: 'access' | 'refresh' | 'spent'
  appId: string
  clientId: string
  /** The one URL that it is good for. */
  audience: string
  expiresAt: number
}

/** Anything on this computer may register, so those that hold no token make room for new ones. */
const UNUSED_CLIENTS_KEPT = 100

export function insertClient(db: Database, id: string, metadata: object): void {
  const unused = 'SELECT id FROM oauth_clients WHERE id NOT IN (SELECT client_id FROM oauth_tokens) ORDER BY rowid DESC'
  db.transaction(() => {
    db.run('INSERT INTO oauth_clients VALUES (?, ?)', id, JSON.stringify(metadata))
    db.run(`DELETE FROM oauth_clients WHERE id IN (${unused} LIMIT -1 OFFSET ?)`, UNUSED_CLIENTS_KEPT)
  })
}

export function findClient(db: Database, id: string): unknown {
  const row = db.get<{ metadata_json: string }>('SELECT metadata_json FROM oauth_clients WHERE id = ?', id)
  return row && JSON.parse(row.metadata_json)
}

export function saveToken(
  db: Database,
  token: string,
  { kind, appId, clientId, audience, expiresAt }: OAuthToken,
): void {
  const values = [hashToken(token), kind, appId, clientId, audience, expiresAt]
  db.run('INSERT OR REPLACE INTO oauth_tokens VALUES (?, ?, ?, ?, ?, ?)', ...values)
}

export function findToken(db: Database, token: string, now: number): OAuthToken | undefined {
  const columns = 'kind, app_id AS appId, client_id AS clientId, audience, expires_at AS expiresAt'
  return db.get(`SELECT ${columns} FROM oauth_tokens WHERE hash = ? AND expires_at > ?`, hashToken(token), now)
}

export function hasTokens(db: Database, appId: string): boolean {
  return db.get('SELECT 1 FROM oauth_tokens WHERE app_id = ?', appId) !== undefined
}

export function deleteToken(db: Database, token: string): void {
  db.run('DELETE FROM oauth_tokens WHERE hash = ?', hashToken(token))
}

export function deleteTokensOf(db: Database, appId: string): void {
  db.run('DELETE FROM oauth_tokens WHERE app_id = ?', appId)
}

export function deleteExpiredTokens(db: Database, now: number): void {
  db.run('DELETE FROM oauth_tokens WHERE expires_at <= ?', now)
}
