import { sql } from 'kysely'
import type { Database, Tables } from './tables'

export type Mail = Pick<Tables['outbox'], 'id' | 'recipient' | 'subject' | 'body'>

export async function queueMail(db: Database, mail: Mail): Promise<void> {
  const insert = db.insertInto('outbox').values({ ...mail, attempts: 0, due_at: new Date().toISOString() })
  await insert.onConflict((conflict) => conflict.doNothing()).execute()
}

/** Takes the mail that has waited longest, and keeps other nodes off it until `until`. */
export function claimMail(db: Database, until: Date) {
  const now = new Date().toISOString()
  return db
    .updateTable('outbox')
    .set({ due_at: until.toISOString(), attempts: sql`attempts + 1` })
    .where('id', '=', db.selectFrom('outbox').select('id').where('due_at', '<=', now).orderBy('due_at').limit(1))
    .where('due_at', '<=', now)
    .returningAll()
    .executeTakeFirst()
}

export async function postponeMail(db: Database, id: string, until: Date): Promise<void> {
  await db.updateTable('outbox').set({ due_at: until.toISOString() }).where('id', '=', id).execute()
}

export async function finishMail(db: Database, id: string): Promise<void> {
  await db.updateTable('outbox').set({ subject: '', body: '', due_at: null }).where('id', '=', id).execute()
}
