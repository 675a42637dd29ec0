import { closeSync, mkdirSync, openSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { isStorageError, type Database } from '../store/database'
import { faultOf, storageRefusal } from '../store/faults'
import { openDatabase } from '../store/migrate'
import { isSound, tablesOf } from '../store/salvage'
import { listBackupFiles } from './backup-files'
import { finishRepair, repairDatabase } from './repair'

/** Too large to check at each launch. Damage there shows when it is read, or at the next backup. */
const LARGE_TABLES = ['updates', 'versions', 'proposals', 'comment_events', 'requests']

/** Opens the data folder's database, and repairs it first if it is damaged or gone. Any other fault is a refusal. */
export function openLibrary(dataDir: string, now: number): Database {
  const path = join(dataDir, 'scenaloom.sqlite')
  try {
    checkWritable(dataDir, path)
    finishRepair(path)
    const isGone = !statSync(path, { throwIfNoEntry: false })?.size && listBackupFiles(dataDir).length > 0
    const db = isGone ? undefined : openIfSound(path)
    if (db) return db
    repairDatabase(path, now)
    return openDatabase(path)
  } catch (error) {
    throw faultOf(error) || isStorageError(error) ? storageRefusal(error) : error
  }
}

/** SQLite would open a read-only file without a word, and fail at the first key. */
function checkWritable(dataDir: string, path: string): void {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 })
  for (const file of [path, `${path}-wal`, `${path}-shm`])
    if (statSync(file, { throwIfNoEntry: false })) closeSync(openSync(file, 'r+'))
  const probe = `${path}.probe`
  closeSync(openSync(probe, 'w'))
  rmSync(probe)
}

function openIfSound(path: string): Database | undefined {
  let db: Database | undefined
  try {
    db = openDatabase(path)
    const small = tablesOf(db).filter((table) => !LARGE_TABLES.includes(table))
    if (isSound(db, small)) return db
  } catch (error) {
    if (faultOf(error) !== 'damaged') {
      db?.close()
      throw error
    }
  }
  db?.close()
  return undefined
}
