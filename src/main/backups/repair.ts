import {
  closeSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  writeSync,
} from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { inflateRawSync } from 'node:zlib'
import type { RepairReport } from '@core/protocol/backups'
import { isReadableUpdate } from '../documents/log-reader'
import { Database } from '../store/database'
import { appendEntry, balanceOf } from '../store/ledger'
import { openDatabase } from '../store/migrate'
import { listRepairs, noteRepair } from '../store/repairs'
import {
  attempt,
  dropOrphans,
  emptyTables,
  reorderComments,
  salvageTable,
  tablesOf,
  withoutTriggers,
  type Row,
} from '../store/salvage'
import { appendUpdate, type DocumentKey } from '../store/updates'
import { listBackupFiles, readDatabase } from './backup-files'
import { APP_TABLES } from './make-backup'
import { mendProjects } from './mend-projects'

/** A document that is in memory, whole. */
export type HeldDocument = DocumentKey & { state: Uint8Array }

const WRITING = ['updates', 'versions', 'comment_events', 'assets']
const CREDITS = ['ledger', 'generations']
const PAGE_BYTES = 4096

const isJson = (text: unknown) => attempt(() => JSON.parse(String(text)) as unknown) !== undefined
const USABLE: Record<string, ((row: Row) => boolean) | undefined> = {
  updates: ({ data }) => isReadableUpdate(data as Uint8Array),
  versions: ({ content }) => content === null || isJson(attempt(() => inflateRawSync(content as Uint8Array))),
}
const holdsGoodJson = (row: Row) =>
  Object.entries(row).every(([name, value]) => !name.endsWith('_json') || isJson(value))

export const damagedFolder = (dataDir: string): string => join(dataDir, 'damaged')

/**
 * Builds a new database from every row of the closed one at `path` that can still be read, and fills only its gaps from
 * the backups, so that nothing readable is ever rolled back. The damaged file is kept. A crash at any point is safe.
 */
export function repairDatabase(path: string, now: number, held: readonly HeldDocument[] = []): void {
  const workshop = join(dirname(path), 'repairing')
  rmSync(workshop, { recursive: true, force: true })
  mkdirSync(workshop)
  try {
    const fresh = join(workshop, 'fresh.sqlite')
    openDatabase(fresh).close()
    const damaged = openDamaged(path, fresh)
    const db = new Database(fresh)
    try {
      db.exec('PRAGMA foreign_keys = OFF')
      const file = `${new Date(now).toISOString().replaceAll(':', '-')}.sqlite`
      const report = () => rebuild(db, damaged, dirname(path), held, now)
      db.transaction(() => noteRepair(db, { file, ...withoutTriggers(db, report) }))
    } finally {
      damaged?.close()
      db.close()
    }
    renameSync(fresh, `${path}.repaired`)
  } finally {
    rmSync(workshop, { recursive: true, force: true })
  }
  try {
    finishRepair(path)
  } catch (error) {
    // The damaged file stays in use, so this one would be out of date by the next launch.
    if (existsSync(path)) rmSync(`${path}.repaired`, { force: true })
    throw error
  }
}

/** Puts a repaired database, if one is waiting, in the place of the damaged one. */
export function finishRepair(path: string): void {
  const repaired = `${path}.repaired`
  if (!existsSync(repaired)) return
  const { file } = readDatabase(repaired, listRepairs).at(-1)!
  const folder = damagedFolder(dirname(path))
  mkdirSync(folder, { recursive: true })
  for (const ending of ['-wal', '-shm', '']) {
    if (ending) rmSync(repaired + ending, { force: true })
    if (existsSync(path + ending)) renameSync(path + ending, join(folder, file + ending))
  }
  renameSync(repaired, path)
}

function openReadable(path: string): Database | undefined {
  const db = attempt(() => new Database(path, { readOnly: true }))
  if (db && attempt(() => tablesOf(db).length)) return db
  db?.close()
  return undefined
}

/**
 * SQLite reads nothing from a file whose first page is damaged, or which is shorter than that page says. The page is
 * much the same in every library, so a copy is given the one from a new library, with the length left open.
 */
function openDamaged(path: string, fresh: string): Database | undefined {
  if (!existsSync(path)) return undefined
  const asItIs = openReadable(path)
  if (asItIs) return asItIs
  const copy = join(dirname(fresh), basename(path))
  for (const ending of ['', '-wal']) if (existsSync(path + ending)) copyFileSync(path + ending, copy + ending)
  const page = Buffer.alloc(PAGE_BYTES)
  const [from, to] = [openSync(fresh, 'r'), openSync(copy, 'r+')]
  try {
    readSync(from, page)
    page.writeUInt32BE(0, 28)
    writeSync(to, page)
  } finally {
    closeSync(from)
    closeSync(to)
  }
  return openReadable(copy)
}

function rebuild(
  db: Database,
  damaged: Database | undefined,
  dataDir: string,
  held: readonly HeldDocument[],
  now: number,
) {
  const copy = (from: Database, table: string) =>
    salvageTable(from, db, table, { isUsable: USABLE[table] ?? holdsGoodJson, keepOrder: from === damaged })
  const gaps = new Set(tablesOf(db).filter((table) => !damaged || !copy(damaged, table)))
  const hasGaps = (...tables: string[]) => tables.some((table) => gaps.has(table))

  let unfilled = [...gaps]
  let backupAt: number | undefined
  for (const { path, createdAt } of listBackupFiles(dataDir)) {
    const backup = unfilled.length > 0 && openReadable(path)
    if (!backup) continue
    try {
      unfilled = unfilled.filter((table) => !copy(backup, table))
    } finally {
      backup.close()
    }
    backupAt = createdAt
  }
  if (hasGaps('updates')) for (const { state, ...key } of held) appendUpdate(db, key, state)
  // What an app may see and spend rests on these. Where that is in doubt, it is not let in.
  const appsLost = hasGaps('apps', 'projects', ...CREDITS)
  if (appsLost) emptyTables(db, APP_TABLES)
  if (hasGaps('projects', ...WRITING)) mendProjects(db, { adoptOrphans: hasGaps('projects'), now })
  if (hasGaps('comment_events')) reorderComments(db)
  dropOrphans(db)
  // Credits that were spent since the backup must not come back.
  if (hasGaps('ledger')) appendEntry(db, { type: 'allowance', at: now, credits: -balanceOf(db) })
  return {
    writing_lost: hasGaps(...WRITING),
    apps_lost: appsLost,
    credits_lost: hasGaps('ledger'),
    ...(backupAt !== undefined && { backup_at: new Date(backupAt).toISOString() }),
  } satisfies Omit<RepairReport, 'file'>
}
