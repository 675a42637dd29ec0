import { setImmediate } from 'node:timers/promises'
import type { Log } from '../log'
import type { Database } from '../store/tables'
import { appendUpdates, type Write } from '../store/updates'
import type { Peer } from './peer'
import type { Room } from './room'

interface Waiting extends Write {
  target: Room
  peer: Peer
  done(stored: boolean): void
}

const BATCH = 2000

/** Groups the updates of all rooms into one transaction at a time, so that a busy node needs few writes to disk. */
export class Committer {
  readonly #db: Database
  readonly #log: Log
  readonly #onCommit: (ends: Map<Room, number>) => void
  readonly #failed = new WeakSet<Peer>()
  readonly #waiting: Waiting[] = []
  #running: Promise<void> | undefined

  constructor(db: Database, log: Log, onCommit: (ends: Map<Room, number>) => void) {
    this.#db = db
    this.#log = log
    this.#onCommit = onCommit
  }

  /** Resolves to whether it was stored and passed on. If not, the peer has been closed. */
  commit(target: Room, peer: Peer, data: Uint8Array): Promise<boolean> {
    return new Promise((done) => {
      const userId = peer.session.user.id
      this.#waiting.push({ room: target.name, projectId: target.projectId, userId, data, target, peer, done })
      this.#running ??= this.#run()
    })
  }

  async idle(): Promise<void> {
    await this.#running
  }

  async #run(): Promise<void> {
    do {
      await setImmediate()
      const batch = this.#waiting.splice(0, BATCH)
      // What follows a lost update would wait for it for ever. The client sends both again when it reconnects.
      await this.#write(batch.filter((write) => !this.#failed.has(write.peer)))
      for (const write of batch) write.done(!this.#failed.has(write.peer))
    } while (this.#waiting.length > 0)
    this.#running = undefined
  }

  async #write(batch: Waiting[]): Promise<void> {
    try {
      const places = await appendUpdates(this.#db, batch)
      for (const write of batch) if (!places.has(write)) this.#fail(write.peer, 'forbidden')
      this.#onCommit(new Map([...places].map(([write, seq]) => [write.target, seq])))
      await Promise.all([...places].map(([write, seq]) => write.target.committed(seq, write.data, write.peer)))
    } catch (error) {
      this.#log.error('commit.failed', error, { updates: batch.length })
      for (const write of batch) this.#fail(write.peer, 'unavailable')
    }
  }

  #fail(peer: Peer, reason: 'forbidden' | 'unavailable'): void {
    this.#failed.add(peer)
    peer.close(reason)
  }
}
