import type { Database } from './database'

type Milestone = 'first window'

export function hasPassed(db: Database, name: Milestone): boolean {
  return db.get('SELECT 1 FROM milestones WHERE name = ?', name) !== undefined
}

export function markPassed(db: Database, name: Milestone): void {
  db.run('INSERT OR IGNORE INTO milestones (name) VALUES (?)', name)
}
