import { hash, randomInt, randomUUID } from 'node:crypto'
import { hasRole } from '@core/access/permissions'
import { idMaker } from '@core/document/ids'
import { ServerError, type Invitation } from '@core/sync/server-api'
import { LIMITS } from '../limits'
import { roleIn } from './projects'
import type { Database, Tables } from './tables'

type Row = Tables['invitations']

const newCode = idMaker(() => randomInt(32) / 32, 20)
/** A code is read aloud and retyped, so case, spaces and dashes do not count. Only its hash is kept. */
const hashCode = (code: string) => hash('sha256', code.toLowerCase().replace(/[\s-]/g, ''))

export async function createInvitation(
  db: Database,
  fields: Pick<Row, 'project_id' | 'inviter_id' | 'role' | 'email'>,
): Promise<Invitation & { code: string }> {
  const code = newCode().replace(/.{5}(?=.)/g, '$&-')
  const made = { id: randomUUID(), expires_at: new Date(Date.now() + LIMITS.invitationDays * 86_400_000).toISOString() }
  await db.deleteFrom('invitations').where('expires_at', '<=', new Date().toISOString()).execute()
  await db
    .insertInto('invitations')
    .values({ ...fields, ...made, code_hash: hashCode(code) })
    .execute()
  return { ...made, email: fields.email, role: fields.role, code }
}

/** A code that makes an account and joins no project. */
export async function createAccountCode(db: Database): Promise<string> {
  return (await createInvitation(db, { project_id: null, inviter_id: null, role: 'viewer', email: null })).code
}

export async function dropAccountCodes(db: Database): Promise<void> {
  await db.deleteFrom('invitations').where('project_id', 'is', null).execute()
}

export function listInvitations(db: Database, projectId: string): Promise<Invitation[]> {
  return db
    .selectFrom('invitations')
    .select(['id', 'email', 'role', 'expires_at'])
    .where('project_id', '=', projectId)
    .where('expires_at', '>', new Date().toISOString())
    .orderBy('expires_at')
    .execute()
}

export async function revokeInvitation(db: Database, projectId: string, id: string): Promise<void> {
  await db.deleteFrom('invitations').where('project_id', '=', projectId).where('id', '=', id).execute()
}

/** Runs `spend` for exactly one of those who bring this code. If it fails, the code is good again. */
export async function spendCode<T>(db: Database, code: string, spend: (invitation: Row) => Promise<T>): Promise<T> {
  const invitation = await db
    .deleteFrom('invitations')
    .where('code_hash', '=', hashCode(code))
    .where('expires_at', '>', new Date().toISOString())
    .returningAll()
    .executeTakeFirst()
  if (!invitation) throw new ServerError('badCode')
  try {
    return await spend(invitation)
  } catch (error) {
    await db.insertInto('invitations').values(invitation).execute()
    throw error
  }
}

/** Gives the invited role, and never lowers one. Returns whether that changed anything. */
export async function admit(db: Database, { project_id, role }: Row, userId: string): Promise<boolean> {
  if (project_id === null) return false
  const current = await roleIn(db, project_id, userId)
  if (current && hasRole(current, role)) return false
  const insert = db.insertInto('members').values({ project_id, user_id: userId, role })
  await insert.onConflict((conflict) => conflict.columns(['project_id', 'user_id']).doUpdateSet({ role })).execute()
  return true
}
