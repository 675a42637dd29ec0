import { closeSync, mkdirSync, openSync } from 'node:fs'
import { join } from 'node:path'
import { Kysely, PostgresDialect, sql } from 'kysely'
import { Migrator } from 'kysely/migration'
import type { Config } from '../config'
import type { Log } from '../log'
import { migrations, type Database, type Tables } from './tables'

export type Engine = 'sqlite' | 'postgres'

export async function openDatabase(config: Config, log: Log): Promise<{ db: Database; engine: Engine }> {
  const engine = config.databaseUrl ? 'postgres' : 'sqlite'
  const dialect = config.databaseUrl ? await postgres(config.databaseUrl, log) : await sqlite(config.dataDir)
  const db = new Kysely<Tables>({ dialect })
  try {
    await migrate(db, engine)
  } catch (error) {
    await db.destroy()
    throw error
  }
  return { db, engine }
}

async function postgres(connectionString: string, log: Log) {
  const { Pool } = await import('pg')
  const pool = new Pool({
    connectionString,
    connectionTimeoutMillis: 10_000,
    // A node that freezes inside a transaction must not hold a room's lock against the others.
    idle_in_transaction_session_timeout: 30_000,
  })
  // A connection that breaks, idle or in use, says so in an event that would otherwise end the process.
  pool.on('connect', (client) => client.on('error', (error) => log.error('database.disconnected', error)))
  pool.on('error', () => {})
  return new PostgresDialect({ pool })
}

async function sqlite(dataDir: string) {
  const { DatabaseSync } = await import('node:sqlite')
  const { NodeSqliteDialect } = await import('@better-auth/kysely-adapter/node-sqlite-dialect')
  mkdirSync(dataDir, { recursive: true, mode: 0o700 })
  const file = join(dataDir, 'server.sqlite')
  closeSync(openSync(file, 'a', 0o600))
  const database = new DatabaseSync(file, { timeout: 5000 })
  database.exec('pragma journal_mode = wal; pragma synchronous = full')
  return new NodeSqliteDialect({ database })
}

async function migrate(db: Database, engine: Engine): Promise<void> {
  const known = migrations(engine === 'sqlite' ? 'blob' : 'bytea')
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => known } }).migrateToLatest()
  if (error instanceof Error && error.message.includes('corrupted migrations'))
    throw new Error('The database was written by a newer Scenaloom server. Run that version, or restore a backup.')
  if (error) throw error
}

/** Runs `work` while no other node does. */
export async function exclusively(db: Database, engine: Engine, work: () => Promise<void>): Promise<void> {
  if (engine === 'sqlite') return work()
  await db.transaction().execute(async (transaction) => {
    await sql`select pg_advisory_xact_lock(4455)`.execute(transaction)
    await work()
  })
}

/** The value of a setting. The first node to ask decides it for all. */
export async function settle(db: Database, name: string, proposed: string): Promise<string> {
  const row = await db
    .insertInto('settings')
    .values({ name, value: proposed })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name }))
    .returning('value')
    .executeTakeFirstOrThrow()
  return row.value
}
