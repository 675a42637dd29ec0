import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite'
import { faultOf } from './faults'

const SETTINGS = 'PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL'

/** SQLite's default: it copies its log into the file when that has this many pages. */
const CHECKPOINT_PAGES = 1_000
/** That takes as long as the commit itself, so after a commit of this size it is left to `checkpointElsewhere`. */
const LARGE_COMMIT_BYTES = 1_000_000

/** The one SQLite file. A transaction is on disk when it returns. */
export class Database {
  readonly path: string
  /** Called whenever the file proves damaged, before the error is thrown. */
  onDamage: () => void = () => {}
  /**
   * Runs `checkpoint` off this thread. It must find pages to copy, and no other may run meanwhile: up to SQLite 3.51.2, one
   * that starts on a log that is all copied can damage the file.
   */
  checkpointElsewhere: (() => Promise<unknown>) | undefined
  /** While that is under way. It never rejects. */
  checkpointing: Promise<void> | undefined
  readonly #connection: DatabaseSync
  readonly #statements = new Map<string, StatementSync>()
  #bytesInTransaction = 0

  constructor(path: string, { readOnly = false } = {}) {
    this.path = path
    this.#connection = new DatabaseSync(path, { readOnly })
    try {
      if (!readOnly) this.exec(SETTINGS)
    } catch (error) {
      this.close()
      throw error
    }
  }

  exec(sql: string): void {
    this.#watched(() => this.#connection.exec(sql))
  }

  /** Returns how many rows changed. */
  run(sql: string, ...values: SQLInputValue[]): number {
    const changes = this.#watched(() => Number(this.#statement(sql).run(...values).changes))
    for (const value of changes > 0 ? values : [])
      if (typeof value === 'string' || value instanceof Uint8Array) this.#bytesInTransaction += value.length
    return changes
  }

  get<Row>(sql: string, ...values: SQLInputValue[]): Row | undefined {
    return this.#watched(() => this.#statement(sql).get(...values) as Row | undefined)
  }

  all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.#watched(() => this.#statement(sql).all(...values) as Row[])
  }

  /** For more rows than memory should hold. */
  iterate<Row>(sql: string, ...values: SQLInputValue[]): Iterable<Row> {
    return this.#statement(sql).iterate(...values) as Iterable<Row>
  }

  /** All or nothing. Inside another transaction, it is part of that one. */
  transaction<Result>(work: () => Result): Result {
    if (this.#connection.isTransaction) return work()
    this.run('BEGIN IMMEDIATE')
    this.#bytesInTransaction = 0
    try {
      const result = work()
      this.#commit()
      return result
    } catch (error) {
      // SQLite has already rolled back after some failures, such as a full disk.
      if (this.#connection.isTransaction) this.run('ROLLBACK')
      throw error
    }
  }

  /** Lets go of the file while `work` puts another in its place. */
  whileClosed(work: () => void): void {
    this.close()
    this.#statements.clear()
    try {
      work()
    } finally {
      this.#connection.open()
      this.exec(SETTINGS)
    }
  }

  close(): void {
    this.#connection.close()
  }

  #commit(): void {
    if (this.#bytesInTransaction < LARGE_COMMIT_BYTES || this.checkpointing || !this.checkpointElsewhere)
      return void this.run('COMMIT')
    const resume = () => {
      this.checkpointing = undefined
      if (this.#connection.isOpen) this.#connection.exec(`PRAGMA wal_autocheckpoint = ${CHECKPOINT_PAGES}`)
    }
    try {
      this.exec('PRAGMA wal_autocheckpoint = 0; COMMIT')
    } catch (error) {
      resume()
      throw error
    }
    // If it fails, the next commit does it here.
    this.checkpointing = this.checkpointElsewhere().then(resume, resume)
  }

  #watched<Result>(work: () => Result): Result {
    try {
      return work()
    } catch (error) {
      if (faultOf(error) === 'damaged') this.onDamage()
      throw error
    }
  }

  #statement(sql: string): StatementSync {
    let statement = this.#statements.get(sql)
    if (!statement) this.#statements.set(sql, (statement = this.#connection.prepare(sql)))
    return statement
  }
}

/** Copies a database's log into its file, on a connection of its own. Others read and write meanwhile. */
export function checkpoint(path: string): void {
  const db = new Database(path)
  try {
    db.exec('PRAGMA wal_checkpoint(PASSIVE)')
  } finally {
    db.close()
  }
}

export function isStorageError(error: unknown): error is Error {
  return error instanceof Error && 'code' in error && error.code === 'ERR_SQLITE_ERROR'
}
