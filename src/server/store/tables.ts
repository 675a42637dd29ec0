import type { Role } from '@core/access/permissions'
import type { NewRecord } from '@core/sync/records'
import { CompiledQuery, type Generated, type Kysely } from 'kysely'
import type { Migration } from 'kysely/migration'

/** Times are ISO 8601 text and flags are 0 or 1, so that both databases hold and return the same values. */
export interface Tables {
  /** better-auth makes and writes these two. */
  user: { id: string; name: string; email: string }
  session: { id: string }
  settings: { name: string; value: string }
  user_plans: { user_id: string; plan: string }
  /** `incarnation` tells a project from a deleted one with the same id, whose rooms a node may still have in memory. */
  projects: {
    id: string
    incarnation: string
    creator_id: string
    hidden_from_apps: number
    feed_seq: Generated<number>
  }
  members: { project_id: string; user_id: string; role: Role }
  /** Without a project, it is the operator's code for making an account. */
  invitations: {
    id: string
    code_hash: string
    project_id: string | null
    inviter_id: string | null
    role: Role
    email: string | null
    expires_at: string
  }
  /** `room` is `PROJECT/DOCUMENT`. */
  documents: { room: string; project_id: string; seq: number }
  updates: { room: string; seq: number; data: Uint8Array }
  records: {
    project_id: string
    seq: number
    id: string
    type: NewRecord['type']
    author_id: string
    created_at: string
    body: string
  }
  assets: { project_id: string; hash: string; data: Uint8Array }
  /** A finished mail keeps its row, without words or `due_at`, so that its id is never sent twice. */
  outbox: { id: string; recipient: string; subject: string; body: string; attempts: number; due_at: string | null }
}

export type Database = Kysely<Tables>

export function migrations(bytes: 'blob' | 'bytea'): Record<string, Migration> {
  const project = 'project_id text not null references projects on delete cascade'
  const first = [
    'create table settings (name text primary key, value text not null)',
    'create table user_plans (user_id text primary key, plan text not null)',
    `create table projects (id text primary key, incarnation text not null, creator_id text not null,
      hidden_from_apps integer not null, feed_seq integer not null default 0)`,
    'create index projects_by_creator on projects (creator_id)',
    `create table members (${project}, user_id text not null, role text not null, primary key (project_id, user_id))`,
    'create index members_by_user on members (user_id)',
    `create table invitations (id text primary key, code_hash text not null unique,
      project_id text references projects on delete cascade, inviter_id text, role text not null, email text,
      expires_at text not null)`,
    `create table documents (room text primary key, ${project}, seq integer not null)`,
    'create index documents_by_project on documents (project_id)',
    `create table updates (room text not null references documents on delete cascade, seq integer not null,
      data ${bytes} not null, primary key (room, seq))`,
    `create table records (${project}, seq integer not null, id text not null, type text not null,
      author_id text not null, created_at text not null, body text not null,
      primary key (project_id, seq), unique (project_id, id))`,
    `create table assets (${project}, hash text not null, data ${bytes} not null, primary key (project_id, hash))`,
    `create table outbox (id text primary key, recipient text not null, subject text not null, body text not null,
      attempts integer not null, due_at text)`,
    'create index outbox_by_due on outbox (due_at) where due_at is not null',
  ]
  const migration = (statements: string[]): Migration => ({
    async up(db) {
      const run = async (transaction: typeof db) => {
        for (const statement of statements) await transaction.executeQuery(CompiledQuery.raw(statement))
      }
      // The migrator opens a transaction on PostgreSQL, but not on SQLite.
      await (db.isTransaction ? run(db) : db.transaction().execute(run))
    },
  })
  return { '001': migration(first) }
}
