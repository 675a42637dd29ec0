import type { IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { CLOSE, type CloseReason } from '@core/sync/frames'
import { SCHEMA_HEADER } from '@core/sync/server-api'
import { WebSocketServer, type WebSocket } from 'ws'
import type { Accounts } from '../accounts'
import { LIMITS } from '../limits'
import { schemaMismatch } from '../schema-check'
import { roleIn, rolesIn } from '../store/projects'
import { liveSessions } from '../store/users'
import { Committer } from './committer'
import { Notices } from './notices'
import { Peer } from './peer'
import type { RoomServices } from './room'
import { RoomPeer } from './room-peer'
import { Rooms } from './rooms'

const ROOM_PATH = /^\/sync\/([\w-]{1,64})\/([\w-]{1,64})$/
const POLL_MS = 200
const HEARTBEAT_MS = 12_000

/** Every socket on this node: who may open one, and for how long they may keep it. */
export class Relay {
  readonly rooms: Rooms
  readonly #services: RoomServices & { accounts: Accounts }
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.messageBytes })
  readonly #peers = new Set<Peer>()
  readonly #notices: Notices
  readonly #committer: Committer
  readonly #timers: NodeJS.Timeout[] = []
  #polling: Promise<void> | undefined
  #closing = false

  /** `alone`: no other node can use this database. */
  constructor(services: RoomServices & { accounts: Accounts }, alone: boolean) {
    const { db, bus, log } = (this.#services = services)
    this.rooms = new Rooms(services)
    this.#notices = new Notices(db, log)
    this.#committer = new Committer(db, log, (ends) => {
      bus.tell({ type: 'rooms', ends: [...ends].map(([room, seq]) => [room.name, seq]) })
      for (const [room, seq] of ends) this.#notices.roomGrew(room.name, seq)
    })
    bus.listen((hint) => {
      if (hint.type === 'rooms') for (const [room, seq] of hint.ends) this.#notices.roomGrew(room, seq)
      if (hint.type === 'project') this.#notices.projectChanged(hint.projectId, hint.formerMembers)
      if (hint.type === 'access') this.#checkAccess().catch((error) => log.error('access.checkFailed', error))
    })
    this.#timers.push(setInterval(() => this.#heartbeat(), HEARTBEAT_MS))
    if (!alone) this.#pollOtherNodes()
  }

  get socketCount(): number {
    return this.#peers.size
  }

  projectChanged(projectId: string, formerMembers?: string[]): void {
    this.#notices.projectChanged(projectId, formerMembers)
    this.#services.bus.tell({ type: 'project', projectId, formerMembers })
  }

  /** Resolves once this node's sockets follow the roles and sessions as they now stand. */
  async accessChanged(): Promise<void> {
    this.#services.bus.tell({ type: 'access' })
    await this.#checkAccess()
  }

  /** A refusal is an accepted socket that closes with a code: a stock client retries an HTTP error for ever. */
  async upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    stream.on('error', () => stream.destroy())
    const verdict = await this.#admit(request).catch((error): CloseReason => {
      this.#services.log.error('socket.failed', error)
      return 'unavailable'
    })
    const sockets = typeof verdict === 'string' || this.#closing ? REFUSED : this.#sockets
    sockets.handleUpgrade(request, stream, head, (socket) => {
      socket.on('error', () => {})
      if (typeof verdict === 'string') return socket.close(CLOSE[verdict], verdict)
      if (this.#closing) return socket.close(CLOSE.unavailable)
      const peer = verdict(socket)
      this.#peers.add(peer)
      socket.on('close', (code) => {
        this.#peers.delete(peer)
        const room = peer instanceof RoomPeer ? peer.room.name : undefined
        if (code >= 4000) this.#services.log.info('socket.closed', { user: peer.session.user.id, room, code })
      })
    })
  }

  /** Commits what has arrived, then sends everyone away to reconnect. */
  async close(): Promise<void> {
    this.#closing = true
    for (const timer of this.#timers) clearInterval(timer)
    for (const peer of this.#peers) peer.socket.pause()
    await Promise.all([this.#committer.idle(), this.#polling])
    this.#notices.close()
    for (const peer of this.#peers) {
      peer.close('unavailable')
      peer.socket.resume()
    }
    const impatience = setTimeout(() => this.#peers.forEach((peer) => peer.socket.terminate()), 1000)
    await new Promise((resolve) => this.#sockets.close(resolve))
    clearTimeout(impatience)
    this.rooms.unload(() => true)
  }

  async #admit(request: IncomingMessage): Promise<CloseReason | ((socket: WebSocket) => Peer)> {
    const { accounts, db } = this.#services
    const session = await accounts.session(request.headers.authorization)
    if (!session) return 'signedOut'
    const mismatch = schemaMismatch(request.headers[SCHEMA_HEADER]?.toString())
    if (mismatch) return mismatch
    const own = [...this.#peers].filter((peer) => peer.session.user.id === session.user.id)
    if (own.length >= LIMITS.socketsPerUser || this.#peers.size >= LIMITS.socketsPerNode) return 'tooFast'
    const path = request.url?.split('?')[0] ?? ''
    if (path === '/notices') {
      return (socket) => {
        const peer = new Peer(socket, session)
        this.#notices.add(peer)
        return peer
      }
    }
    const [, projectId, documentId] = ROOM_PATH.exec(path) ?? []
    if (!projectId || !documentId || !(await roleIn(db, projectId, session.user.id))) return 'forbidden'
    const room = await this.rooms.open(projectId, documentId)
    // Loading takes time, and a removal in that time found no socket to close.
    const role = await roleIn(db, projectId, session.user.id)
    return role ? (socket) => new RoomPeer(socket, session, role, room, this.#committer) : 'forbidden'
  }

  async #checkAccess(): Promise<void> {
    const peers = [...this.#peers]
    if (peers.length === 0) return
    const inRooms = peers.filter((peer) => peer instanceof RoomPeer)
    const sessions = await liveSessions(
      this.#services.db,
      peers.map((peer) => peer.session.id),
    )
    const roleOf = await rolesIn(
      this.#services.db,
      inRooms.map((peer) => peer.room.projectId),
    )
    for (const peer of peers) if (!sessions.has(peer.session.id)) peer.close('signedOut')
    for (const peer of inRooms) {
      const role = roleOf(peer.room.projectId, peer.session.user.id)
      if (role) peer.role = role
      else peer.close('forbidden')
    }
  }

  #heartbeat(): void {
    for (const peer of this.#peers) peer.checkAlive()
    this.rooms.unloadIdle()
  }

  /** Redis only makes things quicker. While it is away the database is asked five times a second, else once. */
  #pollOtherNodes(): void {
    const { bus, log } = this.#services
    let tick = 0
    let missedHints = false
    const poll = () => {
      tick++
      missedHints ||= !bus.connected
      if (missedHints && tick % 10 === 0) {
        this.#notices.anythingMayHaveChanged()
        missedHints = false
      }
      if (bus.connected && tick % 5 !== 0) return
      // Access first, so that someone who was removed is not sent what came after.
      this.#polling ??= this.#checkAccess()
        .then(() => this.rooms.poll())
        .catch((error) => log.error('poll.failed', error))
        .finally(() => (this.#polling = undefined))
    }
    this.#timers.push(setInterval(poll, POLL_MS))
  }
}

/** Those who are turned away get no room to send much in. */
const REFUSED = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: 64 * 1024 })
