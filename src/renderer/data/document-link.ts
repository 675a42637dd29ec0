import * as Y from 'yjs'
import { replay } from '@core/document/replay'
import { SCHEMA_VERSION, schemaVersionOf } from '@core/document/stored-meta'
import { Refusal } from '@core/protocol/refusal'
import type { DocumentRequest, ToMain, ToWindow } from '@core/protocol/window-bridge'
import { applyIncoming, watchLostText } from '@core/recovery/lost-text'
import { leaveReceipts } from '@core/recovery/receipts'
import type { Present, Whereabouts } from '@core/sync/presence'
import { Inbox } from './inbox'
import { call } from './operations'
import { Store } from './store'

const unsavedLinks = new Set<DocumentLink>()

/** False from a keystroke until main has committed it. It flips twice for each key: do not render on every flip. */
export const savedStore = new Store(true)

/** This window's copy of a document, kept in step with main's. Updates from main have the link as their origin. */
export class DocumentLink {
  readonly projectId: string
  readonly documentId: string
  /** Not to be kept or used before `ready`. */
  doc = new Y.Doc()
  readonly readOnly = new Store(false)
  /** Resolves once `doc` is whole. Rejects with a Refusal. */
  readonly ready: Promise<void>
  /** The people on other computers who have this document open. */
  readonly others = new Store<readonly Present[]>([])
  isWhole = false
  readonly #port: MessagePort
  readonly #opening = Promise.withResolvers<void>()
  readonly #inbox = new Inbox((update) => applyIncoming(this.doc, update, this))
  #sent = 0
  /** Whether something was typed here that the updates in the inbox did not know of. */
  #hasCrossed = false
  /** Until main has the latest words that went with their line. */
  #recovering: Promise<unknown> = Promise.resolve()

  constructor(projectId: string, documentId: string) {
    this.projectId = projectId
    this.documentId = documentId
    this.ready = this.#opening.promise
    const { port1, port2 } = new MessageChannel()
    this.#port = port1
    port1.onmessage = ({ data }: MessageEvent<ToWindow>) => this.#receive(data)
    window.postMessage({ type: 'open-document', projectId, documentId } satisfies DocumentRequest, '*', [port2])
  }

  get isSaved(): boolean {
    return !unsavedLinks.has(this)
  }

  /** Keeps others' changes back, as an IME composition needs, until `releaseRemote`. */
  holdRemote(): void {
    this.#inbox.hold()
  }

  releaseRemote(): void {
    this.#inbox.release()
  }

  /** Tells the others where the writer is, or with null that they have gone. */
  setWhereabouts(whereabouts: Whereabouts | null): void {
    this.#send({ type: 'whereabouts', whereabouts })
  }

  close(): void {
    removeEventListener('pagehide', this.#beforeGoing)
    this.#beforeGoing()
    this.#port.close()
    this.#setSaved(true)
    this.doc.destroy()
  }

  /** What cannot be read here, main cannot read either. It then repairs the document and sends it again, or refuses. */
  #open(updates: Uint8Array[], readOnly: boolean): void {
    try {
      this.doc = replay(updates)
    } catch {
      return
    }
    if (schemaVersionOf(this.doc) > SCHEMA_VERSION) return
    this.#watch()
    this.readOnly.set(readOnly)
    this.isWhole = true
    this.#opening.resolve()
  }

  /** Only once the document is whole: with a listener, Yjs would encode all of it again. */
  #watch(): void {
    leaveReceipts(this.doc)
    // Main watches too, but cannot place keys that reach it after their line has gone.
    watchLostText(
      this.doc,
      (client) => client === this.doc.clientID,
      (lost) => {
        this.#recovering = call('keep_recovered_text', { project_id: this.projectId, part_id: this.documentId, lost })
      },
    )
    addEventListener('pagehide', this.#beforeGoing)
    this.doc.on('update', (update, origin) => {
      if (origin === this) return
      this.#send({ type: 'update', update, seq: ++this.#sent })
      this.#setSaved(false)
      this.#hasCrossed = true
    })
  }

  /** A waiting update may remove a line that was just typed in, which only this copy can notice. */
  readonly #beforeGoing = (): void => {
    if (this.#hasCrossed) this.#inbox.empty()
  }

  #flush(token: number, isLast: boolean): void {
    const answer = () => this.#send({ type: 'flushed', token })
    if (!isLast) return answer()
    this.#beforeGoing()
    void this.#recovering.then(answer, answer)
  }

  #send(message: ToMain): void {
    this.#port.postMessage(message)
  }

  #receive(message: ToWindow): void {
    switch (message.type) {
      case 'state':
        // A second one follows a repair of the database.
        return this.isWhole ? location.reload() : this.#open(message.updates, message.readOnly)
      case 'refused':
        return this.#opening.reject(new Refusal(message.refusal.code, message.refusal.message, message.refusal.phrase))
      case 'updates':
        if (this.#inbox.isEmpty) this.#hasCrossed = message.received < this.#sent
        return message.updates.forEach((update) => this.#inbox.add(update))
      case 'saved':
        return this.#setSaved(message.seq === this.#sent)
      case 'flush':
        return this.#flush(message.token, message.isLast)
      case 'presence':
        return this.others.set(message.others)
      case 'replaced':
        // Rare, and a Y.Doc is held in many places. The window comes back where it was.
        return location.reload()
      case 'access':
        return this.readOnly.set(message.readOnly)
    }
  }

  #setSaved(saved: boolean): void {
    if (saved) unsavedLinks.delete(this)
    else unsavedLinks.add(this)
    savedStore.set(unsavedLinks.size === 0)
  }
}
