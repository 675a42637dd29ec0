import { randomUUID } from 'node:crypto'
import type { Role } from '@core/access/permissions'
import { ServerError, type Member, type ProjectState } from '@core/sync/server-api'
import { settle } from './database'
import type { Database } from './tables'

export async function roleIn(db: Database, projectId: string, userId: string): Promise<Role | undefined> {
  const query = db.selectFrom('members').select('role').where('project_id', '=', projectId)
  return (await query.where('user_id', '=', userId).executeTakeFirst())?.role
}

export async function membersOf(db: Database, projectIds: string[]): Promise<(Member & { project_id: string })[]> {
  if (projectIds.length === 0) return []
  return db
    .selectFrom('members')
    .innerJoin('user', 'user.id', 'members.user_id')
    .select(['project_id', 'user.id', 'name', 'email', 'role'])
    .where('project_id', 'in', projectIds)
    .orderBy('name')
    .execute()
}

/** Looks up roles in several projects with one query. */
export async function rolesIn(db: Database, projectIds: string[]) {
  const query = db
    .selectFrom('members')
    .selectAll()
    .where('project_id', 'in', [...new Set(projectIds)])
  const rows = projectIds.length > 0 ? await query.execute() : []
  const roles = new Map(rows.map((row) => [`${row.project_id} ${row.user_id}`, row.role]))
  return (projectId: string, userId: string) => roles.get(`${projectId} ${userId}`)
}

/** Every project of a user, or those among `only`. */
export async function projectStates(db: Database, userId: string, only?: string[]): Promise<ProjectState[]> {
  const projects = await db
    .selectFrom('members')
    .innerJoin('projects', 'projects.id', 'members.project_id')
    .select(['id', 'role', 'hidden_from_apps', 'feed_seq'])
    .where('user_id', '=', userId)
    .$if(only !== undefined, (query) => query.where('id', 'in', only!))
    .execute()
  if (projects.length === 0) return []
  const ids = projects.map((project) => project.id)
  const rooms = await db.selectFrom('documents').selectAll().where('project_id', 'in', ids).execute()
  const documents = Map.groupBy(rooms, (row) => row.project_id)
  const members = Map.groupBy(await membersOf(db, ids), (row) => row.project_id)
  return projects.map((project) => ({
    ...project,
    hidden_from_apps: project.hidden_from_apps === 1,
    documents: Object.fromEntries(
      (documents.get(project.id) ?? []).map(({ room, seq }) => [room.slice(project.id.length + 1), seq]),
    ),
    members: (members.get(project.id) ?? []).map(({ id, name, email, role }) => ({ id, name, email, role })),
  }))
}

export async function countProjects(db: Database, userId: string): Promise<number> {
  return (await db.selectFrom('projects').select('id').where('creator_id', '=', userId).execute()).length
}

/** Asking again for a project that one already owns changes nothing, so a lost answer is harmless. */
export function createProject(
  db: Database,
  project: { id: string; hidden: boolean },
  userId: string,
  limit: number | null,
): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    // Writing this row makes a user's requests take turns, so that several at once cannot pass the limit.
    await settle(transaction, `turn:${userId}`, '')
    if ((await roleIn(transaction, project.id, userId)) === 'owner') return
    if (limit !== null && (await countProjects(transaction, userId)) >= limit) throw new ServerError('projectLimit')
    await transaction
      .deleteFrom('projects')
      .where((is) => is.and(remainsOf(project.id, userId)))
      .execute()
    const created = await transaction
      .insertInto('projects')
      .values({
        id: project.id,
        incarnation: randomUUID(),
        creator_id: userId,
        hidden_from_apps: Number(project.hidden),
      })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst()
    if (!created) throw new ServerError('idTaken')
    await transaction.insertInto('members').values({ project_id: project.id, user_id: userId, role: 'owner' }).execute()
  })
}

/** Former members keep copies under a deleted project's id, so only whoever deleted it may use the id again. */
function remainsOf(id: string, userId: string) {
  return { id, incarnation: '', creator_id: `deleted by ${userId}`, hidden_from_apps: 0 }
}

export async function incarnationOf(db: Database, projectId: string): Promise<string> {
  const query = db.selectFrom('projects').select('incarnation').where('id', '=', projectId)
  return (await query.executeTakeFirstOrThrow()).incarnation
}

export function deleteProject(db: Database, projectId: string, userId: string): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await transaction.deleteFrom('projects').where('id', '=', projectId).execute()
    await transaction.insertInto('projects').values(remainsOf(projectId, userId)).execute()
  })
}

export async function setHidden(db: Database, projectId: string, hidden: boolean): Promise<void> {
  await db.updateTable('projects').set('hidden_from_apps', Number(hidden)).where('id', '=', projectId).execute()
}

/** Makes changes to one project take turns until the transaction ends, and gives the end of its feed. */
export async function lockProject(transaction: Database, projectId: string): Promise<number> {
  const query = transaction.updateTable('projects').set('feed_seq', (column) => column.ref('feed_seq'))
  const project = await query.where('id', '=', projectId).returning('feed_seq').executeTakeFirst()
  if (!project) throw new ServerError('notFound')
  return project.feed_seq
}

/** Changes a member's role, or with null removes them. A project always keeps an owner. */
export function changeMember(db: Database, projectId: string, userId: string, role: Role | null): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await lockProject(transaction, projectId)
    const members = await membersOf(transaction, [projectId])
    if (!members.some((member) => member.id === userId)) throw new ServerError('notFound')
    if (role !== 'owner') {
      if (!members.some((member) => member.id !== userId && member.role === 'owner')) throw new ServerError('lastOwner')
      // Or a former owner could come back through a link that they made earlier.
      const invitations = transaction.deleteFrom('invitations').where('project_id', '=', projectId)
      await invitations.where('inviter_id', '=', userId).execute()
    }
    const member = { project_id: projectId, user_id: userId }
    if (role)
      await transaction
        .updateTable('members')
        .set({ role })
        .where((is) => is.and(member))
        .execute()
    else
      await transaction
        .deleteFrom('members')
        .where((is) => is.and(member))
        .execute()
  })
}
