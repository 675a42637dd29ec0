import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { Database } from '../store/database'

export interface BackupFile {
  /** Rises with each backup, whatever the clock says. */
  number: number
  path: string
  createdAt: number
  bytes: number
}

const NAME = /^(\d+)-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)Z\.sqlite$/

export const backupFolder = (dataDir: string): string => join(dataDir, 'backups')

/** The last one made comes first. */
export function listBackupFiles(dataDir: string): BackupFile[] {
  const folder = backupFolder(dataDir)
  return (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap((name) => {
      const [, number, ...time] = NAME.exec(name) ?? []
      const [path, createdAt] = [join(folder, name), Date.parse(`${time.join(':')}Z`)]
      return number && createdAt >= 0 ? { number: Number(number), path, createdAt, bytes: statSync(path).size } : []
    })
    .toSorted((a, b) => b.number - a.number)
}

export function nextBackupPath(dataDir: string, now: number): string {
  const number = String((listBackupFiles(dataDir)[0]?.number ?? 0) + 1).padStart(5, '0')
  const time = new Date(now).toISOString().slice(0, 19).replaceAll(':', '-')
  return join(backupFolder(dataDir), `${number}-${time}Z.sqlite`)
}

export function readDatabase<Result>(path: string, read: (db: Database) => Result): Result {
  const db = new Database(path, { readOnly: true })
  try {
    return read(db)
  } finally {
    db.close()
  }
}
