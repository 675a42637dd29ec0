import { hasRole, type Role } from '@core/access/permissions'
import { judgeComment, targetOf } from '@core/project/comments/comment-events'
import { RECORD_ROLE, type FeedRecord, type NewRecord } from '@core/sync/records'
import { ServerError } from '@core/sync/server-api'
import { lockProject } from './projects'
import type { Database } from './tables'
import { thinVersions } from './thin-versions'

const PAGE = 200

async function select(db: Database, projectId: string, where: ['seq', '>', number] | ['records.id', '=', string]) {
  const rows = await db
    .selectFrom('records')
    .innerJoin('user', 'user.id', 'records.author_id')
    .select(['seq', 'records.id', 'type', 'created_at', 'body', 'author_id', 'name'])
    .where('project_id', '=', projectId)
    .where(where[0], where[1], where[2])
    .orderBy('seq')
    .limit(PAGE)
    .execute()
  return rows.map(
    ({ author_id, name, body, ...row }) =>
      ({ ...row, author: { id: author_id, name }, body: JSON.parse(body) }) as FeedRecord,
  )
}

/** One page. An empty one is the end. */
export function recordsAfter(db: Database, projectId: string, seq: number): Promise<FeedRecord[]> {
  return select(db, projectId, ['seq', '>', seq])
}

export async function findComment(db: Database, projectId: string, id: string | undefined) {
  const [record] = id === undefined ? [] : await select(db, projectId, ['records.id', '=', id])
  return record?.type === 'comment' ? { author: record.author, action: record.body } : undefined
}

interface Sender {
  id: string
  role: Role
}

/** Adds a record at the feed's end. One whose id is there already is left alone, so sending again is harmless. */
export function appendRecord(db: Database, projectId: string, by: Sender, record: NewRecord): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const seq = (await lockProject(transaction, projectId)) + 1
    const isNew = (await select(transaction, projectId, ['records.id', '=', record.id])).length === 0
    if (isNew) await insertRecord(transaction, projectId, seq, by, record)
    if (record.type === 'version' && record.body.reason === 'automatic' && hasRole(by.role, RECORD_ROLE.version))
      await thinVersions(transaction, projectId, record.body)
  })
}

async function insertRecord(transaction: Database, projectId: string, seq: number, by: Sender, record: NewRecord) {
  if (!hasRole(by.role, RECORD_ROLE[record.type])) throw new ServerError('forbidden')
  if (record.type === 'comment') {
    const verdict = judgeComment(record.body, by, await findComment(transaction, projectId, targetOf(record.body)))
    if (verdict !== 'allowed') throw new ServerError(verdict)
  } else if (!(await assetQuery(transaction, projectId, record.body.asset).select('hash').executeTakeFirst())) {
    throw new ServerError('notFound')
  }
  // What was written offline keeps its time, but nothing is dated in the future.
  const created_at = new Date(Math.min(Date.parse(record.created_at), Date.now())).toISOString()
  const row = { ...record, project_id: projectId, seq, author_id: by.id, created_at, body: JSON.stringify(record.body) }
  await transaction.insertInto('records').values(row).execute()
  await transaction.updateTable('projects').set({ feed_seq: seq }).where('id', '=', projectId).execute()
}

function assetQuery(db: Database, projectId: string, hash: string) {
  return db.selectFrom('assets').where('project_id', '=', projectId).where('hash', '=', hash)
}

export async function readAsset(db: Database, projectId: string, hash: string): Promise<Uint8Array | undefined> {
  return (await assetQuery(db, projectId, hash).select('data').executeTakeFirst())?.data
}

export async function writeAsset(db: Database, projectId: string, hash: string, data: Uint8Array): Promise<void> {
  const insert = db.insertInto('assets').values({ project_id: projectId, hash, data })
  await insert.onConflict((conflict) => conflict.doNothing()).execute()
}
