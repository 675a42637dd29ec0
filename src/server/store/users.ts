import type { Database } from './tables'

export async function hasUsers(db: Database): Promise<boolean> {
  return (await db.selectFrom('user').select('id').limit(1).executeTakeFirst()) !== undefined
}

export function userByEmail(db: Database, email: string) {
  return db.selectFrom('user').select(['id', 'name', 'email']).where('email', '=', email).executeTakeFirst()
}

export async function liveSessions(db: Database, ids: string[]): Promise<Set<string>> {
  const rows = await db
    .selectFrom('session')
    .select('id')
    .where('id', 'in', [...new Set(ids)])
    .execute()
  return new Set(rows.map((row) => row.id))
}

export async function planNameOf(db: Database, userId: string): Promise<string | undefined> {
  return (await db.selectFrom('user_plans').select('plan').where('user_id', '=', userId).executeTakeFirst())?.plan
}

export async function setPlan(db: Database, userId: string, plan: string): Promise<void> {
  const insert = db.insertInto('user_plans').values({ user_id: userId, plan })
  await insert.onConflict((conflict) => conflict.column('user_id').doUpdateSet({ plan })).execute()
}
