import { EventEmitter } from 'node:events'
import type * as Y from 'yjs'
import { replay } from '@core/document/replay'
import type { Steps } from '@core/document/steps'
import { SCHEMA_VERSION, schemaVersionOf } from '@core/document/stored-meta'
import { readProjectInfo } from '@core/project/project-info'
import { savedByNewerVersion, type Refusal } from '@core/protocol/refusal'
import { isStorageError, type Database } from '../store/database'
import { storageRefusal } from '../store/faults'
import { indexProject, touchProject } from '../store/projects'
import { appendUpdate, readUpdates, replaceLog, type DocumentKey } from '../store/updates'
import { readLog, readLogInSteps, type ReadLog } from './log-reader'
import { LongChange } from './long-change'

export interface DocumentUpdate extends DocumentKey {
  update: Uint8Array
  /** The origin of the Yjs transaction. */
  origin: unknown
}

export interface LoadedDocument extends DocumentKey, ReadLog {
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
  /** The same for all the updates of one commit. */
  commit: [readonly DocumentUpdate[]]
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

/** The live documents. Any change to one, from anywhere, reaches its log by itself. */
export class Documents extends EventEmitter<DocumentEvents> {
  /** Why saving fails, while it does. What is unsaved stays in memory and is tried again. */
  failure: Refusal | undefined
  readonly #db: Database
  readonly #now: () => number
  readonly #loaded = new Map<string, LoadedDocument>()
  readonly #loading = new Map<string, Steps>()
  #unsaved: DocumentUpdate[] = []
  #written = 0
  #changing = false
  #long: Omit<LongChange<unknown>, 'start'> | undefined
  #cancelSave: (() => void) | undefined

  constructor(db: Database, now: () => number) {
    super()
    this.setMaxListeners(0)
    this.#db = db
    this.#now = now
  }

  get loaded(): Iterable<LoadedDocument> {
    this.#long?.finishNow()
    return this.#loaded.values()
  }

  get isSaved(): boolean {
    return this.#unsaved.length === 0
  }

  get unsavedDocuments(): DocumentKey[] {
    this.#long?.finishNow()
    return [...new Map(this.#unsaved.map((update) => [nameOf(update), update])).values()]
  }

  isLoaded(key: DocumentKey): boolean {
    return this.#loaded.has(nameOf(key))
  }

  /** All of a document as updates, the unsaved ones too, without loading it. */
  updatesOf(key: DocumentKey): Uint8Array[] {
    this.#long?.finishNow()
    const waiting = this.#unsaved.filter((update) => nameOf(update) === nameOf(key))
    return [...readUpdates(this.#db, key), ...waiting.map(({ update }) => update)]
  }

  /** Do not keep the result across an `await`: it may be unloaded or replaced. One that was never written is empty. */
  get(key: DocumentKey): Y.Doc {
    return this.#entry(key).doc
  }

  /** Brings a document into memory a little at a time, so that `get` is quick. Two callers share the work. */
  *load(key: DocumentKey): Steps {
    const name = nameOf(key)
    if (!this.#loaded.has(name) && !this.#loading.has(name)) this.#loading.set(name, this.#loadInSteps(key))
    while (this.#loading.get(name)?.next().done === false) yield
  }

  /** Keeps a document in memory until the returned function is called. */
  hold(key: DocumentKey): () => void {
    const entry = this.#entry(key)
    entry.holds++
    return () => entry.holds--
  }

  /** Drops the documents that `isDone` picks, along with anything of theirs that is unsaved. */
  unload(isDone: (entry: LoadedDocument) => boolean): void {
    this.#long?.finishNow()
    for (const [name, entry] of this.#loaded) {
      if (!isDone(entry)) continue
      this.#loaded.delete(name)
      this.#unsaved = this.#unsaved.filter((update) => nameOf(update) !== name)
      entry.doc.destroy()
    }
  }

  /** Drops a document, with its history, for the server's state. No version may still point into its log. */
  replace(key: DocumentKey, state: Uint8Array): void {
    this.#long?.finishNow()
    this.#db.transaction(() => {
      replaceLog(this.#db, key, state)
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
    if (this.#long?.isStepping) throw new Error('A change in turns writes its SQL with `record`')
    this.#long?.finishNow()
    const earlier = this.#unsaved.length
    let result: Result
    try {
      result = this.#commit(work)
    } catch (error) {
      this.#revert(earlier)
      throw error
    }
    this.#announce()
    return result
  }

  /**
   * `change` for work that may be long. From its first step to its commit, nothing else reads or changes a document:
   * callers wait with `afterChange`, and one that does not has the change finished on the spot.
   */
  async changeInTurns<Result>(steps: Steps<Result>): Promise<Result> {
    while (this.#long) await this.changeEnded()
    this.save()
    const earlier = this.#unsaved.length
    const long = new LongChange(steps, {
      commit: (records) => {
        const isEmpty = records.length === 0 && this.#unsaved.length === earlier
        if (!isEmpty) this.#commit(() => records.forEach((record) => record()))
        return !isEmpty
      },
      end: (hasCommitted) => {
        this.#long = undefined
        if (hasCommitted) this.#announce()
      },
      revert: () => {
        this.#long = undefined
        this.#revert(earlier)
      },
    })
    this.#long = long
    return long.start()
  }

  /** For long work that only reads, but must see the documents as they are at one moment. */
  holdStill<Result>(steps: Steps<Result>): Promise<Result> {
    return this.changeInTurns(steps)
  }

  /** Whether a change is being written in turns. */
  get isChangingInTurns(): boolean {
    return this.#long !== undefined
  }

  /** Runs `work` now or, while a change is being written in turns, as soon as that is over. */
  afterChange(work: () => void): void {
    if (this.#long) this.#long.waiting.push(work)
    else work()
  }

  /** Resolves likewise. Another change may have begun by then. */
  changeEnded(): Promise<void> {
    return new Promise((resolve) => this.afterChange(resolve))
  }

  /** Runs SQL in the commit of the change under way, if any, with each log ending where its document now stands. */
  record(work: () => void): void {
    const upTo = this.#unsaved.length
    const record = () => {
      this.writeLog(upTo)
      work()
    }
    if (this.#long?.isStepping && !this.#changing) this.#long.records.push(record)
    else this.change(record)
  }

  /** Inside `change`: brings the log up to this moment. */
  writeLog(upTo = this.#unsaved.length): void {
    const updates = this.#unsaved.slice(this.#written, upTo)
    this.#written += updates.length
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
    this.#long?.finishNow()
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

  #commit<Result>(work: () => Result): Result {
    this.#changing = true
    try {
      return this.#db.transaction(() => {
        const result = work()
        this.writeLog()
        return result
      })
    } finally {
      this.#changing = false
      this.#written = 0
    }
  }

  #entry(key: DocumentKey): LoadedDocument {
    this.#long?.finishNow()
    const entry = this.#loaded.get(nameOf(key)) ?? this.#install(key, readLog(this.#db, key))
    if (schemaVersionOf(entry.doc) > SCHEMA_VERSION) throw savedByNewerVersion()
    entry.usedAt = this.#now()
    return entry
  }

  *#loadInSteps(key: DocumentKey): Steps {
    const read = yield* readLogInSteps(this.#db, key)
    this.#loading.delete(nameOf(key))
    if (read) this.#install(key, read)
  }

  #install({ projectId, documentId }: DocumentKey, read: ReadLog): LoadedDocument {
    const entry = { projectId, documentId, ...read, holds: 0, usedAt: this.#now() }
    this.#loading.delete(nameOf(entry))
    this.#loaded.set(nameOf(entry), entry)
    this.#watch(entry)
    return entry
  }

  #watch(entry: LoadedDocument): void {
    entry.doc.on('update', (update, origin) => {
      this.#unsaved.push({ projectId: entry.projectId, documentId: entry.documentId, update, origin })
      entry.logLength++
      if (this.#changing || this.#long || this.#cancelSave) return
      // Keys that arrive together share a commit.
      const immediate = setImmediate(() => this.save())
      this.#cancelSave = () => clearImmediate(immediate)
    })
    this.emit('loaded', entry)
  }

  /** Yjs cannot roll back, so a document is built again from its log and what was waiting before. */
  #revert(earlier: number): void {
    for (const name of new Set(this.#unsaved.splice(earlier).map(nameOf))) {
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
    this.emit('commit', committed)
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
