import { hasRole, LEAST_ROLE, type Role } from '@core/access/permissions'
import { decodeFrame, encodeFrame, type Frame } from '@core/sync/frames'
import type { WebSocket } from 'ws'
import * as Y from 'yjs'
import type { Session } from '../accounts'
import { LIMITS, RateLimiter, RATES } from '../limits'
import type { Committer } from './committer'
import { Peer } from './peer'
import type { Room } from './room'

// A stock client hangs up after 30 seconds without a message, and cannot see pings.
const NOBODY_MOVED = encodeFrame({ type: 'awareness', bytes: Uint8Array.of(0) })

/** A socket in a room: the server's side of the y-websocket protocol. */
export class RoomPeer extends Peer {
  readonly room: Room
  role: Role
  readonly #committer: Committer
  readonly #rate = new RateLimiter<void>(RATES.socketMessages)
  #lastWrite = Promise.resolve(true)
  #uncommitted = 0

  constructor(socket: WebSocket, session: Session, role: Role, room: Room, committer: Committer) {
    super(socket, session)
    this.role = role
    this.room = room
    this.#committer = committer
    room.peers.add(this)
    socket.on('message', (message: Buffer) => this.#receive(message))
    socket.on('close', () => {
      room.peers.delete(this)
      room.presence.leave(this)
      room.lastUsed = Date.now()
    })
    this.#send({ type: 'stateVector', bytes: room.stateVector() })
    this.#send({ type: 'awareness', bytes: room.presence.everyone() })
  }

  override checkAlive(): void {
    super.checkAlive()
    this.send(NOBODY_MOVED)
  }

  #send(frame: Frame): void {
    this.send(encodeFrame(frame))
  }

  #receive(message: Uint8Array): void {
    if (!this.open) return
    if (!this.#rate.allow() || this.#uncommitted > LIMITS.backlogBytes) return this.close('tooFast')
    try {
      this.#handle(decodeFrame(message))
    } catch {
      this.close('malformed')
    }
  }

  #handle(frame: Frame): void {
    switch (frame.type) {
      case 'stateVector':
        return this.#send({ type: 'missing', bytes: this.room.missingFrom(frame.bytes) })
      case 'missing':
      case 'update':
        return this.#write(frame.bytes, frame.type === 'missing')
      case 'awareness':
        return this.room.presence.fromPeer(this, frame.bytes)
      case 'queryAwareness':
        return this.#send({ type: 'awareness', bytes: this.room.presence.everyone() })
      case 'receipt':
        void this.#lastWrite.then((stored) => stored && this.#send({ ...frame, seq: this.room.seq }))
    }
  }

  #write(update: Uint8Array, handshake: boolean): void {
    const readOnly = !hasRole(this.role, LEAST_ROLE['scripts:write'])
    // A handshake repeats every deletion that the client knows, so even a reader's is seldom empty.
    if ((handshake || readOnly) && this.room.contains(update)) return
    if (readOnly) return this.close('forbidden')
    if (this.room.bytes + update.length > LIMITS.documentBytes) return this.close('tooLarge')
    // Throws on what is no update, before that can reach the log.
    Y.decodeUpdate(update)
    this.#uncommitted += update.length
    this.#lastWrite = this.#committer.commit(this.room, this, update).finally(() => {
      this.#uncommitted -= update.length
    })
  }
}
