import { hash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { hasRole } from '@core/access/permissions'
import { newRecord, RECORD_ROLE, type FeedRecord, type NewRecord } from '@core/sync/records'
import { MAX_ASSET_BYTES, type ProjectState } from '@core/sync/server-api'
import { packSnapshot } from '../documents/versions'
import { assetPath, findAsset, saveAsset } from '../store/assets'
import { findCommentEvent, saveCommentEvent } from '../store/comment-events'
import type { Database } from '../store/database'
import { findProject } from '../store/projects'
import { findShared, updateShared } from '../store/shared-projects'
import {
  dropCommentEvent,
  dropMentions,
  isSettled,
  queuedMentions,
  restartFeed,
  settleRecord,
  unsentRecords,
  type UnsentRecord,
} from '../store/shared-records'
import { findVersion, insertVersion, versionSource } from '../store/versions'
import { isRefusal, SyncRefusal } from './refusals'
import type { Online } from './services'

/** What the writer's role does not allow waits here, in case that changes. */
function sendable(db: Database, projectId: string): UnsentRecord[] {
  const role = findProject(db, projectId)?.role ?? 'viewer'
  return unsentRecords(db, projectId).filter(({ type }) => hasRole(role, RECORD_ROLE[type]))
}

export function hasRecordsToSend(db: Database, projectId: string): boolean {
  return sendable(db, projectId).length > 0 || queuedMentions(db, projectId).length > 0
}

/** Exchanges a project's comments, versions and pictures. Each step can be repeated without harm. */
export async function syncFeed(online: Online, state: ProjectState): Promise<void> {
  const { db } = online
  const cursor = findShared(db, state.id)?.feed_seq
  if (cursor === undefined) return
  if (cursor !== state.feed_seq) await pull(online, state.id, cursor)
  for (const record of sendable(db, state.id)) await push(online, state.id, record)
  await mailMentions(online, state.id)
}

async function pull(online: Online, projectId: string, cursor: number): Promise<void> {
  const { db, server, account } = online
  const recordsAfter = async (seq: number) =>
    (await server.ask<{ records: FeedRecord[] }>('GET', `/projects/${projectId}/records?after=${seq}`)).records
  let after = cursor
  let records = await recordsAfter(Math.max(0, after - 1))
  if (after > 0 && !isSettled(db, projectId, records.shift()?.id ?? '')) {
    // The last record that we read is gone: the server was restored from a backup. Each side fills the other's gaps.
    restartFeed(db, projectId, account.user.id)
    records = await recordsAfter(0)
  }
  for (; records.length > 0; records = await recordsAfter(after)) {
    for (const record of records) {
      const parsed = newRecord.safeParse(record)
      const store = parsed.success ? await prepare(online, projectId, { ...record, ...parsed.data }) : undefined
      server.signal.throwIfAborted()
      db.transaction(() => {
        store?.()
        settleRecord(db, projectId, record.id)
        updateShared(db, projectId, { feed_seq: (after = record.seq) })
      })
    }
  }
}

/** Fetches what a record points at, and returns what stores it. */
async function prepare({ db, server, events, account }: Online, projectId: string, record: FeedRecord) {
  const { id, author, created_at } = record
  const fetchAsset = (asset: string) => server.download(`/projects/${projectId}/assets/${asset}`)
  if (record.type === 'comment') {
    const action = record.body
    // The server vouches only for the sender, whose name therefore stays.
    const name = 'writtenBy' in action && action.writtenBy ? `${action.writtenBy} (${author.name})` : author.name
    return () => {
      saveCommentEvent(db, { projectId, id, author: { ...author, name }, createdAt: created_at, action }, record.seq)
      events.changed('comments', projectId)
    }
  }
  if (record.type === 'asset') {
    const { asset, mediaType } = record.body
    if (!findAsset(db, projectId, asset)) await saveAsset(db, projectId, await fetchAsset(asset), mediaType)
    return () => events.changed('assets', projectId)
  }
  if (findVersion(db, id)) return undefined
  const { asset, app, ...fields } = record.body
  const content = await fetchAsset(asset)
  const name = author.id === account.user.id ? app : app ? `${app} (${author.name})` : author.name
  return () => {
    const version = { ...fields, id, projectId, author: name, createdAt: Date.parse(created_at) }
    insertVersion(db, version, { seq: null, content })
    events.changed('versions', projectId)
  }
}

async function push(online: Online, projectId: string, unsent: UnsentRecord): Promise<void> {
  const { db, server, events } = online
  let record: NewRecord | undefined
  try {
    record = await toRecord(online, projectId, unsent)
    if (record) await server.ask('POST', `/projects/${projectId}/records`, record)
  } catch (error) {
    const action = record?.type === 'comment' ? record.body.type : undefined
    // For the rest, "forbidden" means that the role has just changed, and they wait for it to change back.
    const isNotOurs = (action === 'resolve' || action === 'edit') && isRefusal(error, 'forbidden')
    const isFileGone = (error as NodeJS.ErrnoException).code === 'ENOENT'
    if (!isNotOurs && !isFileGone && !isRefusal(error, 'invalid', 'tooLarge', 'notFound')) throw error
    // Refused words stay on this computer. A refused "resolved" would only mislead.
    if (action === 'resolve') {
      dropCommentEvent(db, projectId, unsent.id)
      events.changed('comments', projectId)
    }
  }
  settleRecord(db, projectId, unsent.id)
}

/** Uploads what the record is to point at. Undefined for what has been deleted here meanwhile. */
async function toRecord(online: Online, projectId: string, { type, id }: UnsentRecord): Promise<NewRecord | undefined> {
  const { db, server, versions, account, now } = online
  async function upload(bytes: Uint8Array): Promise<string> {
    if (bytes.length > MAX_ASSET_BYTES) throw new SyncRefusal('tooLarge')
    const asset = hash('sha256', bytes)
    await server.upload(`/projects/${projectId}/assets/${asset}`, bytes)
    return asset
  }

  if (type === 'comment') {
    const event = findCommentEvent(db, id, projectId)
    if (!event) return undefined
    const { author, action, createdAt } = event
    const isOthers = author.name !== '' && author.name !== account.user.name && author.id !== account.user.id
    const body = isOthers && action.type !== 'resolve' ? { writtenBy: author.name.slice(0, 200), ...action } : action
    return { type, id, created_at: createdAt, body }
  }
  if (type === 'asset') {
    const mediaType = findAsset(db, projectId, id)?.mediaType
    if (mediaType === undefined) return undefined
    const body = { asset: await upload(await readFile(assetPath(db, id))), mediaType }
    return { type, id, created_at: new Date(now()).toISOString(), body }
  }
  const version = findVersion(db, id)
  if (!version) return undefined
  const asset = await upload(versionSource(db, id).content ?? (await packSnapshot(versions.read(version))))
  const { documentId, name, reason, author: app, createdAt } = version
  return { type, id, created_at: new Date(createdAt).toISOString(), body: { documentId, name, reason, app, asset } }
}

async function mailMentions({ db, server, host }: Online, projectId: string): Promise<void> {
  for (const eventId of queuedMentions(db, projectId)) {
    if (sendable(db, projectId).some(({ id }) => id === eventId)) continue
    const request = { event_id: eventId, title: findProject(db, projectId)?.title ?? '', locale: host.locale() }
    await server.ask('POST', `/projects/${projectId}/mentions`, request).catch((error: unknown) => {
      if (!isRefusal(error, 'noMail', 'notFound', 'forbidden', 'invalid')) throw error
    })
    dropMentions(db, projectId, eventId)
  }
}
