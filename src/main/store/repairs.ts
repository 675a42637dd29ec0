import type { RepairReport } from '@core/protocol/backups'
import type { Database } from './database'

export function noteRepair(db: Database, report: RepairReport): void {
  db.run('INSERT OR REPLACE INTO repairs VALUES (?, ?)', report.file, JSON.stringify(report))
}

/** Oldest first. */
export function listRepairs(db: Database): RepairReport[] {
  const rows = db.all<{ report_json: string }>('SELECT report_json FROM repairs ORDER BY rowid')
  return rows.map((row) => JSON.parse(row.report_json) as RepairReport)
}

export function forgetRepair(db: Database, file: string): void {
  db.run('DELETE FROM repairs WHERE file = ?', file)
}
