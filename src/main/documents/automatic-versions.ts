import type * as Y from 'yjs'
import { indexOf } from '@core/document/block-index'
import { countLostWords } from '@core/history/lost-words'
import { thinnedOut, VERSION_RETENTION } from '@core/history/thinning'
import { partsOf } from '@core/project/parts'
import { snapshotOf, type Snapshot } from '@core/project/version'
import type { Database } from '../store/database'
import type { DocumentKey } from '../store/updates'
import { automaticVersions, deleteVersion, hasVersionBetween, repeatsEarlierVersion } from '../store/versions'
import { nameOf, type Documents, type DocumentUpdate, type LoadedDocument } from './documents'
import { LARGE_DELETION_WORDS, unitsIn } from './large-deletion'
import type { Versions } from './versions'
import type { WindowLink, WindowPorts } from './window-ports'

const APART_MS = 5 * 60_000
const PAUSE_MS = 60_000
/** Replace all keeps its own version, and then arrives in many updates. */
const REPLACING_MS = 15_000

interface Parts {
  db: Database
  documents: Documents
  ports: WindowPorts
  versions: Versions
  now: () => number
}

/** Deletions with no writing between them, as when Backspace is held down. */
interface Cutting {
  before: Snapshot
  units: number
  lastAt: number
  isKept: boolean
}

/** The versions that nobody asks for. They follow this computer's writer: a co-writer's app keeps and sends its own. */
export class AutomaticVersions {
  readonly #parts: Parts
  /** What is to be kept in the same commit as an update, ahead of it. */
  readonly #ahead = new WeakMap<Uint8Array, () => void>()
  /** When each document was last typed in, until a version holds that. */
  readonly #typed = new Map<string, DocumentKey & { at: number }>()
  readonly #toThin = new Map<string, DocumentKey>()

  constructor(parts: Parts) {
    this.#parts = parts
    parts.documents.on('loaded', (loaded) =>
      loaded.documentId === loaded.projectId ? this.#watchProject(loaded) : this.#watchText(loaded),
    )
    parts.documents.on('logging', ({ update }: DocumentUpdate) => this.#ahead.get(update)?.())
  }

  /** Keeps the text where the writer has paused, and thins out. Returns the projects that lost a version. */
  tidy(): string[] {
    const { db, versions, now } = this.#parts
    const thinned: string[] = []
    for (const [name, key] of this.#toThin) {
      const all = automaticVersions(db, key)
      if (all.some(({ isWritten }) => !isWritten)) continue
      const repeats = all.slice(0, 2).filter(({ id }) => repeatsEarlierVersion(db, id))
      const others = all.filter((version) => !repeats.includes(version))
      const leaving = [...repeats, ...thinnedOut(others, VERSION_RETENTION)]
      this.#toThin.delete(name)
      if (leaving.length === 0) continue
      db.transaction(() => leaving.forEach(({ id }) => deleteVersion(db, id)))
      thinned.push(key.projectId)
    }
    for (const [name, { at, ...key }] of this.#typed) {
      if (Math.abs(now() - at) < PAUSE_MS || !this.#isDue(key)) continue
      this.#typed.delete(name)
      versions.keep(key, { reason: 'automatic' })
      this.#toThin.set(name, key)
    }
    return thinned
  }

  #isDue(key: DocumentKey): boolean {
    const { db, now } = this.#parts
    return !hasVersionBetween(db, key, now() - APART_MS, now() + APART_MS)
  }

  #isTyped(origin: unknown): boolean {
    return this.#parts.ports.links.has(origin as WindowLink)
  }

  #watchText({ doc, projectId, documentId }: LoadedDocument): void {
    const { db, versions, now } = this.#parts
    const key = { projectId, documentId }
    let before: Snapshot | undefined
    let cutting: Cutting | undefined
    /** A new document has no earlier text to keep, and its first version is not of its first letter. */
    let blankAt = -Infinity
    // Co-writers' versions pile up too, where this writer only reads.
    this.#toThin.set(nameOf(key), key)
    doc.on('destroy', () => this.#typed.delete(nameOf(key)))
    doc.on('beforeTransaction', ({ origin }) => {
      if (this.#isTyped(origin)) before = snapshotOf(doc)
    })
    doc.on('update', (update, origin, _, transaction) => {
      if (!before || !this.#isTyped(origin)) return void (cutting = undefined)
      const earlier = before
      const at = now()
      this.#typed.set(nameOf(key), { ...key, at })
      if (earlier.blocks.length === 1 && earlier.blocks[0]!.runs.length === 0) blankAt = at

      const { deleted, inserted } = sizeOf(transaction)
      const goesOn = cutting && deleted > 0 && Math.abs(at - cutting.lastAt) < PAUSE_MS
      const run = goesOn ? cutting! : { before: earlier, units: 0, lastAt: at, isKept: false }
      run.units += deleted
      run.lastAt = at
      cutting = deleted > inserted ? run : undefined
      const isReplacing = () => hasVersionBetween(db, key, at - REPLACING_MS, at, 'before_replace')
      const mayBeLarge = !run.isKept && run.units >= LARGE_DELETION_WORDS && !isReplacing()
      if (mayBeLarge && countLostWords(run.before.blocks, indexOf(doc).blocks) >= LARGE_DELETION_WORDS) {
        run.isKept = true
        this.#ahead.set(update, () => versions.keepLogged(key, { reason: 'before_deletion' }, run.before))
      } else if (Math.abs(at - blankAt) >= APART_MS) {
        this.#ahead.set(update, () => {
          if (!this.#isDue(key)) return
          versions.keepLogged(key, { reason: 'automatic' }, earlier)
          this.#toThin.set(nameOf(key), key)
        })
      }
    })
  }

  #watchProject({ doc, projectId }: LoadedDocument): void {
    const parts = partsOf(doc).map
    let removed: string[] = []
    parts.observeDeep((events, { origin }) => {
      if (!this.#isTyped(origin)) return
      for (const { path, keys } of events)
        if (path.length === 1 && keys.get('removed')?.action === 'add') removed.push(String(path[0]))
    })
    doc.on('update', (update) => {
      const ids = removed
      removed = []
      this.#ahead.set(update, () => {
        for (const documentId of ids)
          this.#parts.versions.keep({ projectId, documentId }, { reason: 'before_deletion' })
      })
    })
  }
}

function sizeOf({ deleteSet, beforeState, afterState }: Y.Transaction) {
  let inserted = 0
  for (const [client, clock] of afterState) inserted += clock - (beforeState.get(client) ?? 0)
  return { deleted: unitsIn(deleteSet), inserted }
}
