import { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { createDeflateRaw, inflateRawSync } from 'node:zlib'
import { indexOf } from '@core/document/block-index'
import { replayInSteps } from '@core/document/replay'
import { finish, type Steps } from '@core/document/steps'
import { snapshotOf, type Snapshot, type VersionReason } from '@core/project/version'
import type { Database } from '../store/database'
import { lastSeq, readUpdates, type DocumentKey } from '../store/updates'
import { insertVersion, unwrittenVersions, versionSource, writeOutVersion, type VersionRow } from '../store/versions'
import { type Documents } from './documents'

export interface VersionLabel {
  reason: VersionReason
  name?: string
  author?: string
}

const BLOCKS_AT_ONCE = 250

/** Deflated JSON, made a little at a time, so that a long script never holds up a key or a call. */
export function packSnapshot({ blocks, ...meta }: Snapshot): Promise<Uint8Array> {
  function* json() {
    yield `${JSON.stringify(meta).slice(0, -1)},"blocks":[`
    for (let start = 0; start < blocks.length; start += BLOCKS_AT_ONCE)
      yield (start > 0 ? ',' : '') + JSON.stringify(blocks.slice(start, start + BLOCKS_AT_ONCE)).slice(1, -1)
    yield ']}'
  }
  return buffer(Readable.from(json(), { highWaterMark: 1 }).pipe(createDeflateRaw()))
}

export function readStoredVersion(db: Database, version: VersionRow): Snapshot {
  return finish(storedVersion(db, version))
}

function* storedVersion(db: Database, version: VersionRow): Steps<Snapshot> {
  const { seq, content } = versionSource(db, version.id)
  if (content) {
    const json = inflateRawSync(content).toString()
    yield
    return JSON.parse(json) as Snapshot
  }
  const doc = yield* replayInSteps(readUpdates(db, version, seq))
  yield* indexOf(doc).readInSteps()
  return snapshotOf(doc)
}

/** Keeping a version costs one small row, which points into the log. Its content is written out later. */
export class Versions {
  readonly #db: Database
  readonly #documents: Documents
  readonly #clock: { now(): number; newId(): string }
  readonly #onKept: (version: VersionRow) => void
  /** What the versions that are not written out yet hold. After a crash, the log gives it again. */
  readonly #unwritten = new Map<string, Snapshot>()

  constructor(
    db: Database,
    documents: Documents,
    clock: { now(): number; newId(): string },
    onKept: (version: VersionRow) => void,
  ) {
    this.#db = db
    this.#documents = documents
    this.#clock = clock
    this.#onKept = onKept
  }

  /** Keeps the document as it is now, and returns the version's id. Inside a change, it is part of that one. */
  keep(key: DocumentKey, label: VersionLabel): string {
    const [id, snapshot] = [this.#clock.newId(), snapshotOf(this.#documents.get(key))]
    this.#documents.record(() => this.keepLogged(key, label, snapshot, id))
    return id
  }

  /** Inside a change: keeps the document as far as its log now goes, which `snapshot` shows. */
  keepLogged(
    { projectId, documentId }: DocumentKey,
    label: VersionLabel,
    snapshot: Snapshot,
    id = this.#clock.newId(),
  ): void {
    const { reason, name = '', author = '' } = label
    const version = { id, projectId, documentId, name, author, reason, createdAt: this.#clock.now() }
    insertVersion(this.#db, version, { seq: lastSeq(this.#db, version), content: null })
    this.#unwritten.set(id, snapshot)
    this.#onKept(version)
  }

  read(version: VersionRow): Snapshot {
    return finish(this.readInSteps(version))
  }

  *readInSteps(version: VersionRow): Steps<Snapshot> {
    const snapshot = this.#unwritten.get(version.id) ?? (yield* storedVersion(this.#db, version))
    yield
    return snapshot
  }

  /** Makes every version self-contained, one at a time, so that saving goes on between them. */
  async writeOut(signal?: AbortSignal): Promise<void> {
    const versions = unwrittenVersions(this.#db)
    const ids = new Set(versions.map((version) => version.id))
    for (const id of this.#unwritten.keys()) if (!ids.has(id)) this.#unwritten.delete(id)
    for (const version of versions) {
      const content = await packSnapshot(this.read(version))
      if (signal?.aborted) return
      writeOutVersion(this.#db, version.id, content)
      this.#unwritten.delete(version.id)
    }
  }
}
