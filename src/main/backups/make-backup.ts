import { copyFile, open } from 'node:fs/promises'
import { backupMessages } from '@core/i18n/messages/backups'
import { Refusal, worded } from '@core/protocol/refusal'
import { isReadableUpdate } from '../documents/log-reader'
import { packSnapshot, readStoredVersion } from '../documents/versions'
import { Database } from '../store/database'
import { faultOf, storageRefusal } from '../store/faults'
import { openDatabase } from '../store/migrate'
import { dropUnfinishedGenerations, emptyTables, isSound } from '../store/salvage'
import { unwrittenVersions, writeOutVersion } from '../store/versions'
import { readDatabase } from './backup-files'

export const APP_TABLES = ['apps', 'app_calls', 'oauth_tokens', 'oauth_clients']
/** Brought back from yesterday, these would let in an app that was shut out since, or do again what is done. */
const NEVER_BACKED_UP = [...APP_TABLES, 'account', 'proposals', 'quotes', 'mentions_to_mail']

/** Copies the library as it is at one moment, on a connection of its own, unless it proves damaged. */
export async function makeBackup({ databasePath, path }: { databasePath: string; path: string }) {
  try {
    if (!readDatabase(databasePath, (db) => isWhole(db) && db.run('VACUUM INTO ?', path) >= 0)) return 'damaged'
    const copy = new Database(path)
    try {
      copy.exec('PRAGMA foreign_keys = OFF; PRAGMA secure_delete = ON')
      emptyTables(copy, NEVER_BACKED_UP)
      dropUnfinishedGenerations(copy)
      for (const version of unwrittenVersions(copy))
        writeOutVersion(copy, version.id, await packSnapshot(readStoredVersion(copy, version)))
      copy.exec('PRAGMA journal_mode = DELETE')
    } finally {
      copy.close()
    }
    const file = await open(path, 'r+')
    await file.sync().finally(() => file.close())
    return 'made'
  } catch (error) {
    if (faultOf(error) === 'damaged') return 'damaged'
    throw storageRefusal(error)
  }
}

/** SQLite's check does not look inside a value. */
function isWhole(db: Database): boolean {
  if (!isSound(db)) return false
  for (const { data } of db.iterate<{ data: Uint8Array }>('SELECT data FROM updates'))
    if (!isReadableUpdate(data)) return false
  return true
}

/** A copy of a backup at `databasePath`, checked and in today's format. The backup itself never changes. */
export async function unpackBackup({ path, databasePath }: { path: string; databasePath: string }): Promise<void> {
  try {
    await copyFile(path, databasePath)
    const db = openDatabase(databasePath)
    try {
      if (isWhole(db)) return
    } finally {
      db.close()
    }
  } catch (error) {
    if (faultOf(error) !== 'damaged') throw error instanceof Refusal ? error : storageRefusal(error)
  }
  throw worded('mcp.storageFailed', backupMessages.unreadable)
}
