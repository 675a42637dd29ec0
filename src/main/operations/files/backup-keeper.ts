import { rmSync } from 'node:fs'
import { mkdir, readdir, rename, rm, stat, statfs } from 'node:fs/promises'
import { join } from 'node:path'
import * as Y from 'yjs'
import { isSameDay, thinnedOut, type Retention } from '@core/history/thinning'
import { phrase, type Phrase } from '@core/i18n/message'
import { backupMessages } from '@core/i18n/messages/backups'
import { storageFaults } from '@core/i18n/messages/storage'
import { SUBJECTS } from '@core/protocol/events'
import { Refusal, worded } from '@core/protocol/refusal'
import {
  backupFolder,
  listBackupFiles,
  nextBackupPath,
  readDatabase,
  type BackupFile,
} from '../../backups/backup-files'
import { repairDatabase } from '../../backups/repair'
import { allAssetHashes, assetPath, isAssetUsed } from '../../store/assets'
import { faultOf, storageRefusal } from '../../store/faults'
import { allProjects } from '../../store/projects'
import { attempt } from '../../store/salvage'
import { discardIncoming } from './bring-in'
import type { Services } from '../services'

const RETENTION: Retention = { latest: 3, days: 7, weeks: 4, months: 6 }
const CHECK_MS = 30_000
const RETRY_MS = 60 * 60_000
/** A failing disk is not filled with one damaged copy after another. */
const REPAIRS_APART_MS = 60_000

/** Makes and thins the backups, removes the asset files that nothing needs any more, and repairs the database. */
export class BackupKeeper {
  /** Why the last backup failed, if it did. */
  failure: { at: number; phrase?: Phrase } | undefined
  readonly #services: () => Services
  #queue: Promise<unknown> = Promise.resolve()
  #waiting = 0
  #repairedAt = -Infinity

  constructor(services: () => Services) {
    this.#services = services
  }

  get isBusy(): boolean {
    return this.#waiting > 0
  }

  start(): void {
    const services = this.#services()
    const { db, lifetime } = services
    // Not at once: the work that met the damage has yet to be rolled back.
    db.onDamage = () => void setImmediate(() => this.repair())
    lifetime.busyWhile(() => this.isBusy)
    lifetime.repeat(CHECK_MS, () => this.backUpIfDue())
    discardIncoming(services)
  }

  /** For work that nobody would ask for a second time. */
  despiteDamage(work: () => void): void {
    try {
      work()
    } catch (error) {
      if (faultOf(error) !== 'damaged') throw error
      this.repair()
      work()
    }
  }

  /** Goes by the calendar and not by a timer, which sleep would stop. */
  async backUpIfDue(): Promise<void> {
    const { dataDir, db, events, now } = this.#services()
    const [latest] = listBackupFiles(dataDir)
    const earlier = this.failure
    if (this.isBusy || (latest && isSameDay(latest.createdAt, now())) || allProjects(db).length === 0) return
    if (earlier && Math.abs(now() - earlier.at) < RETRY_MS) return
    await this.backUp().catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error
      if (!earlier) events.emit({ type: 'notice', phrase: phrase(backupMessages.failed) })
    })
  }

  backUp(): Promise<void> {
    const { dataDir, events, lifetime, now } = this.#services()
    return this.inTurn(async () => {
      try {
        await this.#copy()
        this.failure = undefined
        await this.#remove(thinnedOut(listBackupFiles(dataDir), RETENTION))
      } catch (error) {
        if (lifetime.signal.aborted) return
        const refusal = error instanceof Refusal ? error : storageRefusal(error)
        this.failure = { at: now(), phrase: refusal.phrase }
        throw refusal
      } finally {
        events.changed('backups')
      }
    })
  }

  delete(backup: BackupFile): Promise<void> {
    return this.inTurn(() => this.#remove([backup]))
  }

  /** Removes the files of those that neither a project nor a backup holds. */
  releaseAssets(hashes: readonly string[]): Promise<void> {
    return this.inTurn(() => this.#release(hashes))
  }

  /** Runs `work` while no backup is made or removed, and no asset file goes. */
  inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    this.#waiting++
    const result = this.#queue.then(work).finally(() => this.#waiting--)
    this.#queue = result.catch(() => {})
    return result
  }

  /** Rebuilds the database under the running app. The documents in memory go into it whole, and windows type on. */
  repair(): void {
    const { db, documents, sharing, events, lifetime, host, now } = this.#services()
    if (lifetime.signal.aborted || Math.abs(now() - this.#repairedAt) < REPAIRS_APART_MS) return
    // The file cannot be exchanged while another connection writes to it.
    if (db.checkpointing) return void db.checkpointing.then(() => this.repair())
    this.#repairedAt = now()
    const held = [...documents.loaded].map(({ projectId, documentId, doc }) => {
      return { projectId, documentId, state: Y.encodeStateAsUpdate(doc) }
    })
    sharing.stop()
    try {
      db.whileClosed(() => repairDatabase(db.path, now(), held))
    } catch (error) {
      host.reportFault(error)
      events.emit({ type: 'notice', phrase: storageRefusal(error).phrase! })
    }
    documents.save()
    sharing.start().catch((error: unknown) => host.reportFault(error))
    for (const subject of SUBJECTS) events.changed(subject)
  }

  async #copy(): Promise<void> {
    const { dataDir, db, documents, runTask, lifetime, now } = this.#services()
    const folder = backupFolder(dataDir)
    await mkdir(folder, { recursive: true })
    for (const name of await readdir(folder)) if (name.includes('.partial')) await rm(join(folder, name))
    const [{ bavail, bsize }, { size }] = await Promise.all([statfs(folder), stat(db.path)])
    // The last of the disk is for what is being written.
    if (bavail * bsize < 2 * size) throw worded('mcp.storageFailed', storageFaults.full)
    await documents.changeEnded()
    lifetime.signal.throwIfAborted()
    documents.save()
    const path = nextBackupPath(dataDir, now())
    const partial = `${path}.partial`
    try {
      const outcome = await runTask('makeBackup', { databasePath: db.path, path: partial }, { signal: lifetime.signal })
      if (outcome === 'made') return await rename(partial, path)
    } finally {
      await rm(partial, { force: true })
    }
    this.repair()
    throw worded('mcp.storageFailed', storageFaults.damaged)
  }

  async #remove(backups: readonly BackupFile[]): Promise<void> {
    const hashes = backups.flatMap(({ path }) => attempt(() => readDatabase(path, allAssetHashes)) ?? [])
    for (const { path } of backups) await rm(path, { force: true })
    this.#services().events.changed('backups')
    await this.#release(hashes)
  }

  async #release(hashes: readonly string[]): Promise<void> {
    const { dataDir, db, lifetime } = this.#services()
    const unused = new Set(lifetime.signal.aborted ? [] : hashes.filter((hash) => !isAssetUsed(db, hash)))
    for (const { path } of unused.size > 0 ? listBackupFiles(dataDir) : [])
      for (const hash of attempt(() => readDatabase(path, allAssetHashes)) ?? []) unused.delete(hash)
    for (const hash of unused) {
      if (lifetime.signal.aborted) return
      // Asked again with no wait before the removal: the same picture may have been added meanwhile.
      if (!isAssetUsed(db, hash)) rmSync(assetPath(db, hash), { force: true })
      await new Promise(setImmediate)
    }
  }
}
