import type { Decoder } from 'lib0/decoding'
import { WebSocket } from 'ws'
import { WebsocketProvider } from 'y-websocket'
import * as Y from 'yjs'
import { applyIncoming } from '@core/recovery/lost-text'
import { decodeFrame, encodeFrame, MESSAGE_RECEIPT, MESSAGE_SYNC, type Frame } from '@core/sync/frames'
import { presence, type Present, type Whereabouts } from '@core/sync/presence'
import { FROM_SERVER } from '../documents/documents'
import { markSent, setServerSeq } from '../store/shared-projects'
import { lastSeq, type DocumentKey } from '../store/updates'
import type { Online } from './services'

/** Each receipt costs a write to disk, so we ask for one when the typing pauses. */
const PAUSE_MS = 300
const HANDSHAKE_MS = 20_000

interface Listener {
  /** The server has confirmed everything, and its log ends at `seq`. */
  confirmed(seq: number): void
  /** With the server's close code, if it gave one. */
  lost(code?: number): void
  report(error: unknown): void
}

/** One document in its room, over one connection. Only what is on disk here is sent. */
export class DocumentSocket {
  readonly key: DocumentKey
  readonly readOnly: boolean
  /** Whether the first exchange is over and confirmed. */
  live = false
  activeAt = Date.now()
  readonly #online: Online
  readonly #listener: Listener
  readonly #doc: Y.Doc
  readonly #provider: WebsocketProvider
  readonly #release: () => void
  readonly #pause = setTimeout(() => this.#afterChange(() => this.#askForReceipt()), PAUSE_MS).unref()
  #answered = false
  #caughtUp = false
  #closed = false

  constructor(online: Online, key: DocumentKey, readOnly: boolean, listener: Listener) {
    const { documents, server } = (this.#online = online)
    this.key = key
    this.readOnly = readOnly
    this.#listener = listener
    this.#doc = documents.get(key)
    this.#release = documents.hold(key)
    class WithToken extends WebSocket {
      constructor(url: string) {
        // One message in a turn, since a co-writer's large change comes as many.
        super(url, {
          headers: server.headers,
          handshakeTimeout: HANDSHAKE_MS,
          maxPayload: 0,
          allowSynchronousEvents: false,
        })
      }
    }
    const room = `${key.projectId}/${key.documentId}`
    const options = { WebSocketPolyfill: WithToken as never, disableBc: true, shouldReconnect: () => false }
    const provider = (this.#provider = new WebsocketProvider(`${server.socketUrl}/sync`, room, this.#doc, options))
    // The provider would send an update before it is saved, and one that a failed save then takes back.
    this.#doc.off('update', provider._updateHandler)
    // It listens for the exit of the process too, of which Node warns past ten documents.
    process.off('exit', provider._exitHandler)
    provider.awareness.setLocalState(null)
    provider.awareness.on('change', () => online.ports.send(key, { type: 'presence', others: this.others }))
    const receive = (_: unknown, decoder: Decoder) => this.#afterChange(() => this.#receive(decodeFrame(decoder.arr)))
    provider.messageHandlers[MESSAGE_SYNC] = provider.messageHandlers[MESSAGE_RECEIPT] = receive
    // Later, since the provider is in the middle of closing.
    provider.on('connection-close', (event) => queueMicrotask(() => this.#closed || listener.lost(event?.code)))
  }

  get others(): Present[] {
    return [...this.#provider.awareness.getStates()].flatMap(([client, state]) => {
      const parsed = client === this.#provider.awareness.clientID ? undefined : presence.safeParse(state).data
      return parsed ? [{ ...parsed, client }] : []
    })
  }

  /** Null when no window shows the document. */
  setWhereabouts(whereabouts: Whereabouts | null): void {
    const { awareness } = this.#provider
    // The server ignores a clock that it has seen, and ours starts again with each socket.
    awareness.meta.get(awareness.clientID)!.clock = Math.max(Date.now(), awareness.meta.get(awareness.clientID)!.clock)
    awareness.setLocalState(whereabouts)
  }

  /** Passes on an update that was committed here. Before the first exchange, that exchange will carry it. */
  send(update: Uint8Array): void {
    if (this.#answered && !this.readOnly) this.#send({ type: 'update', bytes: update })
    this.#stir()
  }

  close(): void {
    this.#closed = true
    clearTimeout(this.#pause)
    this.#provider.destroy()
    this.#provider.awareness.destroy()
    this.#release()
  }

  #receive(frame: Frame): void {
    const { db, documents } = this.#online
    if (frame.type === 'stateVector') {
      this.#save()
      if (!this.readOnly) this.#send({ type: 'missing', bytes: Y.encodeStateAsUpdate(this.#doc, frame.bytes) })
      this.#answered = true
    } else if (frame.type === 'missing' || frame.type === 'update') {
      applyIncoming(documents.get(this.key), frame.bytes, FROM_SERVER)
      this.#caughtUp ||= frame.type === 'missing'
      if (frame.type === 'missing') this.#askForReceipt()
      else this.#stir()
    } else if (frame.type === 'receipt') {
      this.#save()
      db.transaction(() => {
        if (!this.readOnly) markSent(db, this.key, frame.token)
        setServerSeq(db, this.key, frame.seq)
      })
      this.live = true
      this.#listener.confirmed(frame.seq)
    }
  }

  /** Also called when the log holds unsent rows that no update announced, as after a compaction. */
  expectReceipt(): void {
    if (Date.now() - this.activeAt > PAUSE_MS) this.#stir()
  }

  #stir(): void {
    this.activeAt = Date.now()
    this.#pause.refresh()
  }

  /** The token is the end of our log, all of which has been sent. */
  #askForReceipt(): void {
    if (this.#caughtUp) this.#send({ type: 'receipt', token: lastSeq(this.#online.db, this.key), seq: 0 })
  }

  #save(): void {
    if (!this.#online.documents.save()) throw new SavingFails()
  }

  #send(frame: Frame): void {
    if (this.#provider.wsconnected) this.#provider.ws?.send(encodeFrame(frame) as Uint8Array<ArrayBuffer>)
  }

  /** Until a change in turns is over, the log may hold rows of it that have not been sent. */
  #afterChange(work: () => void): void {
    this.#online.documents.afterChange(() => this.#guard(work))
  }

  #guard(work: () => void): void {
    if (this.#closed) return
    try {
      work()
    } catch (error) {
      if (!(error instanceof SavingFails)) this.#listener.report(error)
      this.#listener.lost()
    }
  }
}

/** The window already says so. */
class SavingFails extends Error {}
