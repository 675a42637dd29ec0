import type { SQLInputValue } from 'node:sqlite'
import { isStorageError, type Database } from './database'

export type Row = Record<string, SQLInputValue>

const SQLITE_CONSTRAINT = 19
const HIGHEST_ROWID = 2 ** 48

export function tablesOf(db: Database): string[] {
  const sql = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
  return db.all<{ name: string }>(sql).map(({ name }) => name)
}

/** SQLite's own check, of the whole file or of some tables with their indexes. */
export function isSound(db: Database, tables?: readonly string[]): boolean {
  const passes = (check: string) => Object.values(db.get<Row>(`PRAGMA ${check}`)!)[0] === 'ok'
  return tables ? tables.every((table) => passes(`quick_check("${table}")`)) : passes('integrity_check(1)')
}

/**
 * Copies each row of a table that can be read, is usable and is not there yet. Returns whether that was all of them.
 * `keepOrder` keeps the rowids, for the first file that a table is filled from.
 */
export function salvageTable(
  from: Database,
  to: Database,
  table: string,
  { isUsable = () => true, keepOrder }: { isUsable?: (row: Row) => boolean; keepOrder: boolean },
): boolean {
  const columnsOf = (db: Database) => db.all<{ name: string }>('SELECT name FROM pragma_table_info(?)', table)
  const theirs = new Set(attempt(() => columnsOf(from))?.map(({ name }) => name))
  const columns = columnsOf(to).flatMap(({ name }) => (theirs.has(name) ? name : []))
  if (columns.length === 0) return false
  const hasRowids = !to.get<{ wr: number }>('SELECT wr FROM pragma_table_list(?)', table)!.wr
  const names = hasRowids && keepOrder ? ['_rowid_', ...columns] : columns
  const insert = `INSERT OR IGNORE INTO "${table}" ("${names.join('","')}") VALUES (${names.map(() => '?').join()})`
  let isWhole = true

  /** False if it met damage. */
  function copy(query: string, values: number[], onRow: (rowid: number) => void = () => {}): boolean {
    const rows = attempt(() => from.iterate<Row>(query, ...values)[Symbol.iterator]())
    for (let next; (next = rows && attempt(() => rows.next()));) {
      if (next.done) return true
      const row = next.value
      onRow(row._rowid_ as number)
      try {
        if (isUsable(row)) to.run(insert, ...names.map((name) => row[name]!))
        else isWhole = false
      } catch (error) {
        if (!isStorageError(error) || (Reflect.get(error, 'errcode') & 0xff) !== SQLITE_CONSTRAINT) throw error
        isWhole = false
      }
    }
    rows?.return?.()
    return (isWhole = false)
  }

  if (!hasRowids) return copy(`SELECT * FROM "${table}"`, []) && isWhole
  const between = `SELECT rowid AS _rowid_, * FROM "${table}" NOT INDEXED WHERE rowid > ? AND rowid <= ? ORDER BY rowid`
  // Past a damaged page it feels for the next good one in growing steps, and reads back from there to the damage.
  for (let start = -1, step = 1; start < HIGHEST_ROWID; start += Math.ceil(step)) {
    let last = start
    const reachedEnd = copy(between, [start, HIGHEST_ROWID], (rowid) => (last = Math.max(last, rowid)))
    if (step > 1 && (reachedEnd || last > start)) copy(`${between} DESC`, [start - Math.ceil(step), start])
    if (reachedEnd) break
    step = last > start ? 1 : step * 1.1
    start = last
  }
  return isWhole
}

/** Whatever reading a damaged file throws. */
export function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}

/** Removes the rows whose project, app or other parent is not there, and then those that hung on them. */
export function dropOrphans(db: Database): void {
  for (let dropped = 1; dropped > 0;) {
    dropped = 0
    for (const table of tablesOf(db)) {
      const sql = 'SELECT "table" AS parent, "from" AS own, "to" AS theirs, on_delete FROM pragma_foreign_key_list(?)'
      for (const key of db.all<{ parent: string; own: string; theirs: string | null; on_delete: string }>(sql, table)) {
        const primary = db.get<{ name: string }>('SELECT name FROM pragma_table_info(?) WHERE pk', key.parent)!.name
        const orphaned = `"${key.own}" NOT NULL AND "${key.own}" NOT IN (SELECT "${key.theirs ?? primary}" FROM "${key.parent}")`
        if (key.on_delete === 'CASCADE') dropped += db.run(`DELETE FROM "${table}" WHERE ${orphaned}`)
        if (key.on_delete === 'SET NULL') db.run(`UPDATE "${table}" SET "${key.own}" = NULL WHERE ${orphaned}`)
      }
    }
  }
}

export function emptyTables(db: Database, tables: readonly string[]): void {
  for (const table of tables) db.run(`DELETE FROM "${table}"`)
}

/** Inside a transaction. Triggers guard the order in which rows are added, and salvaged rows come in any order. */
export function withoutTriggers<Result>(db: Database, work: () => Result): Result {
  const triggers = db.all<{ name: string; sql: string }>("SELECT name, sql FROM sqlite_schema WHERE type = 'trigger'")
  for (const { name } of triggers) db.exec(`DROP TRIGGER "${name}"`)
  const result = work()
  for (const { sql } of triggers) db.exec(sql)
  return result
}

/** A job that came back from a backup would be sent to its provider, and billed, a second time. */
export function dropUnfinishedGenerations(db: Database): void {
  db.run('DELETE FROM generations WHERE order_json IS NOT NULL')
}

/** Comments that came partly from a backup: a reply must not stand before its thread. */
export function reorderComments(db: Database): void {
  db.exec(`CREATE TEMP TABLE ordered AS SELECT * FROM comment_events ORDER BY created_at, rowid;
    DELETE FROM comment_events; INSERT INTO comment_events SELECT * FROM ordered ORDER BY rowid; DROP TABLE ordered`)
}
