import { CLOSE, type CloseReason } from '@core/sync/frames'
import type { WebSocket } from 'ws'
import type { Session } from '../accounts'
import { LIMITS } from '../limits'

/** A signed-in socket. */
export class Peer {
  readonly socket: WebSocket
  readonly session: Session
  #answered = true

  constructor(socket: WebSocket, session: Session) {
    this.socket = socket
    this.session = session
    socket.on('pong', () => (this.#answered = true))
    socket.on('message', () => (this.#answered = true))
  }

  get open(): boolean {
    return this.socket.readyState === this.socket.OPEN
  }

  /** A reader who falls too far behind is dropped, and catches up in one piece when they return. */
  send(message: Uint8Array | string): void {
    if (!this.open) return
    if (this.socket.bufferedAmount > LIMITS.backlogBytes) this.socket.terminate()
    else this.socket.send(message)
  }

  close(reason: CloseReason): void {
    this.socket.close(CLOSE[reason], reason)
  }

  /** Drops a socket that has said nothing since the last call. */
  checkAlive(): void {
    if (!this.#answered) return this.socket.terminate()
    this.#answered = false
    this.socket.ping()
  }
}
