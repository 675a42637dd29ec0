import { thinnedOut, VERSION_RETENTION } from '@core/history/thinning'
import type { NewRecord } from '@core/sync/records'
import type { Database } from './tables'

type VersionBody = Extract<NewRecord, { type: 'version' }>['body']

/** A long history that was never thinned shrinks by this many with each new version, so that no request waits long. */
const MOST_AT_ONCE = 20

/**
 * Thins a document's automatic versions as the app does its own. A record that goes leaves its id and its place in the
 * feed, with an empty body that apps pass over: an app that missed the last record it read would take the server to
 * have been restored from a backup, and send everything again.
 */
export async function thinVersions(transaction: Database, projectId: string, arrived: VersionBody): Promise<void> {
  const holding = (text: string) =>
    transaction.selectFrom('records').where('project_id', '=', projectId).where('body', 'like', `%"${text}"%`)
  const rows = await holding(arrived.documentId)
    .where('type', '=', 'version')
    .select(['seq', 'created_at', 'body'])
    .orderBy('seq', 'desc')
    .execute()
  const automatic = rows
    .map(({ seq, created_at, body }) => ({
      seq,
      createdAt: Date.parse(created_at),
      ...(JSON.parse(body) as VersionBody),
    }))
    .filter(({ documentId, reason }) => documentId === arrived.documentId && reason === 'automatic')
  const leaving = thinnedOut(automatic, VERSION_RETENTION).slice(-MOST_AT_ONCE)
  for (const { seq } of leaving) {
    const emptying = transaction.updateTable('records').set({ body: '{}' })
    await emptying.where('project_id', '=', projectId).where('seq', '=', seq).execute()
  }
  // What has just arrived may be a version that went earlier, sent again.
  for (const { asset } of [...leaving, arrived]) {
    if (await holding(asset).select('seq').limit(1).executeTakeFirst()) continue
    await transaction.deleteFrom('assets').where('project_id', '=', projectId).where('hash', '=', asset).execute()
  }
}
