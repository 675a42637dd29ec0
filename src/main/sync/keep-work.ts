import { isDeepStrictEqual } from 'node:util'
import * as Y from 'yjs'
import { replay } from '@core/document/replay'
import { keptWorkMessages as m } from '@core/i18n/messages/kept-work'
import { translate } from '@core/i18n/translate'
import { readProjectInfo, writeProjectInfo } from '@core/project/project-info'
import { snapshotOf } from '@core/project/version'
import { packSnapshot } from '../documents/versions'
import { findProject, setHiddenFromApps } from '../store/projects'
import { documentIdsOf, markSent, unsentDocuments, updateShared } from '../store/shared-projects'
import { copyAssets } from '../store/shared-records'
import { lastSeq, readUpdates, type DocumentKey } from '../store/updates'
import { insertVersion } from '../store/versions'
import { SyncRefusal } from './refusals'
import type { Online } from './services'

function contains(doc: Y.Doc, update: Uint8Array): boolean {
  return Y.snapshotContainsUpdate(Y.snapshot(doc), update)
}

/** Before a merge of work done far apart: each side as its writers left it, if both have something that the other lacks. */
export async function keepBothSides(online: Online, key: DocumentKey): Promise<void> {
  const { db, documents, versions, server, host, now, newId } = online
  const theirState = await server.document(key)
  const theirs = replay([theirState])
  const content = await packSnapshot(snapshotOf(theirs))
  await documents.changeEnded()
  server.signal.throwIfAborted()
  const ours = documents.get(key)
  if (contains(ours, theirState) || contains(theirs, Y.encodeStateAsUpdate(ours))) return
  const name = translate(host.locale(), m.theirSide)
  documents.change(() => {
    const version = { ...key, id: newId(), name, author: '', reason: 'before_merge', createdAt: now() } as const
    insertVersion(db, version, { seq: null, content })
    const writer = online.account.user.name
    versions.keep(key, { reason: 'before_merge', name: translate(host.locale(), m.ourSide, { name: writer }) })
  })
}

/**
 * The writer may no longer edit, and has changes that the server will never take. Text is kept as a version. Cards and
 * characters have none, so changes to those keep a copy of the project. Then the documents go back to the server's.
 */
export async function setAsideRefused(online: Online, projectId: string): Promise<void> {
  const { db, documents, ports, versions, server, events } = online
  await ports.settle()
  server.signal.throwIfAborted()
  if (!documents.save()) throw new SyncRefusal('unavailable')
  const states = new Map<string, Uint8Array>()
  for (const documentId of unsentDocuments(db, projectId))
    states.set(documentId, await server.document({ projectId, documentId }))

  const refused: [DocumentKey, Uint8Array][] = []
  documents.change(() => {
    documents.writeLog()
    let copied = false
    for (const [documentId, state] of states) {
      const key = { projectId, documentId }
      const [ours, theirs] = [documents.get(key), replay([state])]
      const merged = replay([state, Y.encodeStateAsUpdate(ours)])
      // The server got it after all, or it changes nothing that a writer sees.
      if (isDeepStrictEqual(contentOf(merged, key), contentOf(theirs, key)) && hasNoNewItems(ours, theirs)) {
        markSent(db, key, lastSeq(db, key))
        continue
      }
      refused.push([key, state])
      if (documentId !== projectId) versions.keep(key, { reason: 'refused' })
      else copied = copyProject(online, projectId)
    }
    if (refused.length > 0) updateShared(db, projectId, { notice: copied ? 'keptAsCopy' : 'keptAsVersion' })
  })
  // No version may still point into a log that is replaced.
  await versions.writeOut(server.signal)
  server.signal.throwIfAborted()
  for (const [key, state] of refused) documents.replace(key, state)
  events.changed('sync', projectId)
  events.changed('projects', projectId)
}

function hasNoNewItems(ours: Y.Doc, theirs: Y.Doc): boolean {
  return Y.decodeUpdate(Y.encodeStateAsUpdate(ours, Y.encodeStateVector(theirs))).structs.length === 0
}

function contentOf(doc: Y.Doc, { projectId, documentId }: DocumentKey): unknown {
  return documentId === projectId ? Y.snapshot(doc).ds : snapshotOf(doc)
}

function copyProject({ db, host, newId, addProject }: Online, projectId: string): true {
  const id = newId()
  const documents = documentIdsOf(db, projectId).map((documentId) => {
    const doc = replay(readUpdates(db, { projectId, documentId }))
    if (documentId !== projectId) return { id: documentId, update: Y.encodeStateAsUpdate(doc) }
    writeProjectInfo(doc, { title: translate(host.locale(), m.copyTitle, { title: readProjectInfo(doc).title }) })
    return { id, update: Y.encodeStateAsUpdate(doc) }
  })
  addProject({ id, documents })
  setHiddenFromApps(db, id, findProject(db, projectId)?.hidden_from_apps === 1)
  copyAssets(db, projectId, id)
  return true
}
