import { EventEmitter } from 'node:events'
import * as Y from 'yjs'
import { replay } from '@core/document/replay'
import { SCHEMA_VERSION, schemaVersionOf } from '@core/document/stored-meta'
import { readProjectInfo } from '@core/project/project-info'
import { savedByNewerVersion, type Refusal } from '@core/protocol/refusal'
import { isStorageError, type Database } from '../store/database'
import { damagedValue, storageRefusal } from '../store/faults'
import { indexProject, touchProject } from '../store/projects'
import { appendUpdate, readUpdates, replaceLog, type DocumentKey } from '../store/updates'

export interface DocumentUpdate extends DocumentKey {
  update: Uint8Array
  /** The origin of the Yjs transaction. */
  origin: unknown
}

export interface LoadedDocument extends DocumentKey {
  doc: Y.Doc
  /** How many rows its log has. */
  logLength: number
  holds: number
  usedAt: number
}

interface DocumentEvents {
  /** A document came into memory: on first use, or as a new Y.Doc in place of one whose change was not committed. */
  loaded: [LoadedDocument]
  /** An update is about to go into its log. What a listener writes is part of the same commit. */
  logging: [DocumentUpdate]
  /** An update is on disk. Only now may anyone else hear of it. */
  committed: [DocumentUpdate]
  /** A document was exchanged for the server's. No other copy of the old one may be merged with it. */
  replaced: [DocumentKey]
  /** Nothing is waiting to be saved. */
  saved: []
  /** Saving began to fail, or works again. */
  status: []
}

const RETRY_MS = 2_000

/** The origin of what the collaboration server sent. */
export const FROM_SERVER = Symbol('server')

export function isReadableUpdate(update: Uint8Array): boolean {
  try {
    Y.decodeUpdate(update)
    return true
  } catch {
    return false
  }
}

/** The live documents. Any change to one, from anywhere, reaches its log by itself. */
export class Documents extends EventEmitter<DocumentEvents> {
  /** Why saving fails, while it does. What is unsaved stays in memory and is tried again. */
  failure: Refusal | undefined
  readonly #db: Database
  readonly #now: () => number
  readonly #loaded = new Map<string, LoadedDocument>()
  #unsaved: DocumentUpdate[] = []
  #written = 0
  #changing = false
  #cancelSave: (() => void) | undefined

  constructor(db: Database, now: () => number) {
    super()
    this.setMaxListeners(0)
    this.#db = db
    this.#now = now
  }

  get loaded(): Iterable<LoadedDocument> {
    return this.#loaded.values()
  }

  get isSaved(): boolean {
    return this.#unsaved.length === 0
  }

  get unsavedDocuments(): DocumentKey[] {
    return [...new Map(this.#unsaved.map((update) => [nameOf(update), update])).values()]
  }

  /** All of a document as updates, the unsaved ones too, without loading it. */
  updatesOf(key: DocumentKey): Uint8Array[] {
    const waiting = this.#unsaved.filter((update) => nameOf(update) === nameOf(key))
    return [...readUpdates(this.#db, key), ...waiting.map(({ update }) => update)]
  }

  /** Do not keep the result across an `await`: it may be unloaded or replaced. One that was never written is empty. */
  get(key: DocumentKey): Y.Doc {
    return this.#entry(key).doc
  }

  /** Keeps a document in memory until the returned function is called. */
  hold(key: DocumentKey): () => void {
    const entry = this.#entry(key)
    entry.holds++
    return () => entry.holds--
  }

  /** Drops the documents that `isDone` picks, along with anything of theirs that is unsaved. */
  unload(isDone: (entry: LoadedDocument) => boolean): void {
    for (const [name, entry] of this.#loaded) {
      if (!isDone(entry)) continue
      this.#loaded.delete(name)
      this.#unsaved = this.#unsaved.filter((update) => nameOf(update) !== name)
      entry.doc.destroy()
    }
  }

  /** Drops a document, with its history, for the server's state. No version may still point into its log. */
  replace(key: DocumentKey, state: Uint8Array): void {
    this.#db.transaction(() => {
      replaceLog(this.#db, key, state, true)
      if (key.documentId === key.projectId) indexProject(this.#db, key.projectId, readProjectInfo(replay([state])))
    })
    this.unload((entry) => nameOf(entry) === nameOf(key))
    this.emit('replaced', key)
  }

  /**
   * Commits what `work` does to any documents, and its SQL, in one transaction, and only then tells anyone. If it throws
   * or the commit fails, the documents are as they were. `work` must not await.
   */
  change<Result>(work: () => Result): Result {
    if (this.#changing) return work()
    const earlier = this.#unsaved.length
    let result: Result
    this.#changing = true
    try {
      result = this.#db.transaction(() => {
        const value = work()
        this.writeLog()
        return value
      })
    } catch (error) {
      this.#revert(this.#unsaved.splice(earlier))
      throw error
    } finally {
      this.#changing = false
      this.#written = 0
    }
    this.#announce()
    return result
  }

  /** Inside `change`: brings the log up to this moment, for a version to point at. */
  writeLog(): void {
    const updates = this.#unsaved.slice(this.#written)
    this.#written = this.#unsaved.length
    for (const update of updates) {
      this.emit('logging', update)
      appendUpdate(this.#db, update, update.update, update.origin === FROM_SERVER)
    }
    for (const [projectId, ofProject] of Map.groupBy(updates, (update) => update.projectId)) {
      touchProject(this.#db, projectId, this.#now())
      const own = ofProject.find((update) => update.documentId === projectId)
      if (own) indexProject(this.#db, projectId, readProjectInfo(this.get(own)))
    }
  }

  /** Commits what is waiting, and says whether that worked. */
  save(): boolean {
    this.#cancelSave?.()
    this.#cancelSave = undefined
    if (this.isSaved) return true
    try {
      this.change(() => {})
      return true
    } catch (error) {
      if (!isStorageError(error)) throw error
      const timer = setTimeout(() => this.save(), RETRY_MS)
      this.#cancelSave = () => clearTimeout(timer)
      this.#setFailure(storageRefusal(error))
      return false
    }
  }

  close(): void {
    this.save()
    this.#cancelSave?.()
    this.unload(() => true)
  }

  #entry({ projectId, documentId }: DocumentKey): LoadedDocument {
    const key = { projectId, documentId }
    let entry = this.#loaded.get(nameOf(key))
    if (!entry) {
      const log = readUpdates(this.#db, key)
      entry = { ...key, doc: this.#replay(log), logLength: log.length, holds: 0, usedAt: 0 }
      this.#loaded.set(nameOf(key), entry)
      this.#watch(entry)
    }
    if (schemaVersionOf(entry.doc) > SCHEMA_VERSION) throw savedByNewerVersion()
    entry.usedAt = this.#now()
    return entry
  }

  #replay(log: readonly Uint8Array[]): Y.Doc {
    try {
      return replay(log)
    } catch (error) {
      if (log.every(isReadableUpdate)) throw error
      this.#db.onDamage()
      throw damagedValue()
    }
  }

  #watch(entry: LoadedDocument): void {
    entry.doc.on('update', (update, origin) => {
      this.#unsaved.push({ projectId: entry.projectId, documentId: entry.documentId, update, origin })
      entry.logLength++
      if (this.#changing || this.#cancelSave) return
      // Keys that arrive together share a commit.
      const immediate = setImmediate(() => this.save())
      this.#cancelSave = () => clearImmediate(immediate)
    })
    this.emit('loaded', entry)
  }

  /** Yjs cannot roll back, so a document is built again from its log and what was waiting before. */
  #revert(failed: readonly DocumentUpdate[]): void {
    for (const name of new Set(failed.map(nameOf))) {
      const entry = this.#loaded.get(name)!
      entry.doc.destroy()
      entry.doc = replay(this.updatesOf(entry))
      this.#watch(entry)
    }
  }

  #announce(): void {
    const committed = this.#unsaved
    this.#unsaved = []
    this.#setFailure(undefined)
    for (const update of committed) this.emit('committed', update)
    if (this.isSaved) this.emit('saved')
  }

  #setFailure(failure: Refusal | undefined): void {
    if (failure?.message === this.failure?.message) return
    this.failure = failure
    this.emit('status')
  }
}

export function nameOf({ projectId, documentId }: DocumentKey): string {
  return `${projectId}/${documentId}`
}
