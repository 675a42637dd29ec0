import * as Y from 'yjs'
import { Refusal } from '@core/protocol/refusal'
import type { DocumentRequest, ToMain, ToWindow } from '@core/protocol/window-bridge'
import { Store } from './store'

const unsavedLinks = new Set<DocumentLink>()

/** False from a keystroke until main has committed it. It flips twice for each key: do not render on every flip. */
export const savedStore = new Store(true)

/** This window's copy of a document, kept in step with main's. Updates from main have the link as their origin. */
export class DocumentLink {
  readonly projectId: string
  readonly documentId: string
  readonly doc = new Y.Doc()
  readonly readOnly = new Store(false)
  /** Resolves once `doc` is whole. Rejects with a Refusal. */
  readonly ready: Promise<void>
  /** Hears of the other writers' presence, in y-protocols' encoding. */
  readonly awarenessListeners = new Set<(update: Uint8Array) => void>()
  readonly #port: MessagePort
  readonly #opening = Promise.withResolvers<void>()
  #sent = 0
  #held: Uint8Array[] | undefined

  constructor(projectId: string, documentId: string) {
    this.projectId = projectId
    this.documentId = documentId
    this.ready = this.#opening.promise
    const { port1, port2 } = new MessageChannel()
    this.#port = port1
    port1.onmessage = ({ data }: MessageEvent<ToWindow>) => this.#receive(data)
    window.postMessage({ type: 'open-document', projectId, documentId } satisfies DocumentRequest, '*', [port2])
    this.doc.on('update', (update, origin) => {
      if (origin === this) return
      this.#send({ type: 'update', update, seq: ++this.#sent })
      this.#setSaved(false)
    })
  }

  get isSaved(): boolean {
    return !unsavedLinks.has(this)
  }

  /** Keeps others' changes back, as an IME composition needs, until `releaseRemote`. */
  holdRemote(): void {
    this.#held ??= []
  }

  releaseRemote(): void {
    const held = this.#held ?? []
    this.#held = undefined
    for (const update of held) Y.applyUpdate(this.doc, update, this)
  }

  sendAwareness(update: Uint8Array): void {
    this.#send({ type: 'awareness', update })
  }

  close(): void {
    this.#port.close()
    this.#setSaved(true)
    this.doc.destroy()
  }

  #send(message: ToMain): void {
    this.#port.postMessage(message)
  }

  #receive(message: ToWindow): void {
    switch (message.type) {
      case 'state':
        Y.applyUpdate(this.doc, message.update, this)
        this.readOnly.set(message.readOnly)
        return this.#opening.resolve()
      case 'refused':
        return this.#opening.reject(new Refusal(message.refusal.code, message.refusal.message, message.refusal.phrase))
      case 'update':
        return this.#held ? void this.#held.push(message.update) : Y.applyUpdate(this.doc, message.update, this)
      case 'saved':
        return this.#setSaved(message.seq === this.#sent)
      case 'flush':
        return this.#send({ type: 'flushed', token: message.token })
      case 'awareness':
        return this.awarenessListeners.forEach((listener) => listener(message.update))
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
