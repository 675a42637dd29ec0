import { watchLostText, type LostText } from '@core/recovery/lost-text'
import { leaveReceipts } from '@core/recovery/receipts'
import { isStorageError, type Database } from '../store/database'
import { addOwnClient, isOwnClient, saveLostText } from '../store/recovered'
import type { DocumentKey } from '../store/updates'
import type { Documents, LoadedDocument } from './documents'
import type { WindowLink, WindowPorts } from './window-ports'

/** Keeps what this device wrote and another's change took away unseen, whether or not the document is in a window. */
export class Recovery {
  readonly #db: Database
  readonly #documents: Documents
  readonly #ports: WindowPorts
  readonly #changed: (projectId: string) => void
  #unwritten: (() => void)[] = []

  constructor(db: Database, documents: Documents, ports: WindowPorts, changed: (projectId: string) => void) {
    this.#db = db
    this.#documents = documents
    this.#ports = ports
    this.#changed = changed
    documents.on('loaded', (loaded) => this.#watch(loaded))
    documents.on('saved', () => this.#write())
  }

  keep(key: DocumentKey, lost: readonly LostText[]): void {
    this.#write(() => {
      for (const one of lost) saveLostText(this.#db, key, one)
      this.#changed(key.projectId)
    })
  }

  #watch({ doc, projectId, documentId }: LoadedDocument): void {
    if (documentId === projectId) return
    const own = new Set<number>()
    leaveReceipts(doc)
    doc.on('afterTransaction', ({ local, origin, beforeState, afterState }) => {
      if (!local && !this.#ports.links.has(origin as WindowLink)) return
      for (const [client, clock] of afterState) {
        if (clock === beforeState.get(client) || own.has(client)) continue
        own.add(client)
        const add = () => addOwnClient(this.#db, projectId, client)
        if (this.#documents.isChangingInTurns) this.#documents.record(add)
        else this.#write(add)
      }
    })
    const isOwn = (client: number) => own.has(client) || isOwnClient(this.#db, projectId, client)
    watchLostText(doc, isOwn, (lost) => this.keep({ projectId, documentId }, lost))
  }

  /** Writes now, ahead of the update that calls for it. While the disk refuses, it waits for the next good save. */
  #write(...steps: (() => void)[]): void {
    this.#unwritten.push(...steps)
    if (this.#unwritten.length === 0) return
    try {
      this.#db.transaction(() => this.#unwritten.forEach((step) => step()))
      this.#unwritten = []
    } catch (error) {
      if (!isStorageError(error)) throw error
    }
  }
}
