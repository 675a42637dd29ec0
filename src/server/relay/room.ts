import { encodeFrame } from '@core/sync/frames'
import * as Y from 'yjs'
import type { Bus } from '../bus'
import { LIMITS } from '../limits'
import type { Log } from '../log'
import type { Database } from '../store/tables'
import { compactLog, updatesAfter } from '../store/updates'
import type { Peer } from './peer'
import { Presence } from './presence'

export interface RoomServices {
  db: Database
  bus: Bus
  log: Log
}

/** One document on one node. It holds exactly what the log holds up to `seq`, so it can only pass on what is stored. */
export class Room {
  readonly name: string
  readonly projectId: string
  readonly incarnation: string
  readonly peers = new Set<Peer>()
  readonly presence: Presence
  seq = 0
  /** The size of its log. */
  bytes = 0
  lastUsed = Date.now()
  readonly #services: RoomServices
  readonly #doc = new Y.Doc()
  #rows = 0
  #compacting = false
  #reading: Promise<void> = Promise.resolve()
  #nextRead: Promise<void> | undefined

  constructor(projectId: string, incarnation: string, name: string, services: RoomServices) {
    this.projectId = projectId
    this.incarnation = incarnation
    this.name = name
    this.#services = services
    this.presence = new Presence(this.#doc, (update, ours) => {
      this.#broadcast(encodeFrame({ type: 'awareness', bytes: update }))
      if (ours) this.tellPresence(update)
    })
    services.bus.tell({ type: 'presence', room: name })
  }

  tellPresence(update: Uint8Array): void {
    this.#services.bus.tell({ type: 'presence', room: this.name, update: Buffer.from(update).toString('base64') })
  }

  stateVector(): Uint8Array {
    return Y.encodeStateVector(this.#doc)
  }

  missingFrom(stateVector?: Uint8Array): Uint8Array {
    return Y.encodeStateAsUpdate(this.#doc, stateVector)
  }

  contains(update: Uint8Array): boolean {
    return Y.snapshotContainsUpdate(Y.snapshot(this.#doc), update)
  }

  /** Takes in an update that this node committed, after any that other nodes put before it. */
  async committed(seq: number, update: Uint8Array, author: Peer): Promise<void> {
    if (seq > this.seq + 1) await this.catchUp()
    else if (seq === this.seq + 1) this.#apply(seq, update, author)
    if (this.#rows >= LIMITS.compactAfterUpdates) void this.#compact()
  }

  /** Resolves once the room holds all that was in the log at the time of the call. */
  catchUp(): Promise<void> {
    const read = async () => {
      this.#nextRead = undefined
      const rows = await updatesAfter(this.#services.db, this.name, this.seq)
      for (const { seq, data } of rows) if (seq > this.seq) this.#apply(seq, data)
    }
    return (this.#nextRead ??= this.#reading = this.#reading.then(read, read))
  }

  destroy(): void {
    this.#doc.destroy()
  }

  #apply(seq: number, update: Uint8Array, author?: Peer): void {
    // A gap means that this row is the whole state, written by a compaction.
    if (seq > this.seq + 1) this.bytes = this.#rows = 0
    this.seq = seq
    this.bytes += update.length
    this.#rows++
    try {
      Y.applyUpdate(this.#doc, update)
    } catch (error) {
      return this.#services.log.error('room.badUpdate', error, { room: this.name, seq })
    }
    if (this.peers.size > 0) this.#broadcast(encodeFrame({ type: 'update', bytes: update }), author)
  }

  #broadcast(message: Uint8Array, except?: Peer): void {
    for (const peer of this.peers) if (peer !== except) peer.send(message)
  }

  async #compact(): Promise<void> {
    if (this.#compacting) return
    this.#compacting = true
    try {
      const state = this.missingFrom()
      this.#rows = 1
      this.bytes = state.length
      await compactLog(this.#services.db, this.name, this.seq, state)
    } catch (error) {
      this.#services.log.error('room.compactionFailed', error, { room: this.name })
    } finally {
      this.#compacting = false
    }
  }
}
