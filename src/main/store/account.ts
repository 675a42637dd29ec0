import type { Account } from '@core/sync/server-api'
import type { Database } from './database'

/** The writer's account as the server last described it, and what they chose for it on this computer. */
export interface SavedAccount extends Account {
  server: string
  newProjects: 'computer' | 'account'
}

export function readAccount(db: Database): SavedAccount | undefined {
  const row = db.get<{ account_json: string }>('SELECT account_json FROM account')
  return row && (JSON.parse(row.account_json) as SavedAccount)
}

export function saveAccount(db: Database, account: SavedAccount): void {
  db.run('INSERT OR REPLACE INTO account VALUES (1, ?)', JSON.stringify(account))
}

export function forgetAccount(db: Database): void {
  db.run('DELETE FROM account')
}
