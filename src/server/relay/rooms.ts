import { LIMITS } from '../limits'
import { incarnationOf } from '../store/projects'
import { logEnds } from '../store/updates'
import { Room, type RoomServices } from './room'

/** The rooms that this node has in memory. */
export class Rooms {
  readonly #services: RoomServices
  readonly #rooms = new Map<string, Room>()

  constructor(services: RoomServices) {
    this.#services = services
    services.bus.listen((hint) => {
      if (hint.type === 'rooms') for (const [room, seq] of hint.ends) this.#reach(room, seq)
      if (hint.type !== 'presence') return
      const room = this.#rooms.get(hint.room)
      if (hint.update) room?.presence.fromOtherNode(Buffer.from(hint.update, 'base64'))
      else room?.tellPresence(room.presence.onThisNode())
    })
  }

  get size(): number {
    return this.#rooms.size
  }

  /** The room, up to date with its log. */
  async open(projectId: string, documentId: string): Promise<Room> {
    const name = `${projectId}/${documentId}`
    const incarnation = await incarnationOf(this.#services.db, projectId)
    let room = this.#rooms.get(name)
    if (room && room.incarnation !== incarnation) {
      this.unload((other) => other === room)
      room = undefined
    }
    if (!room) this.#rooms.set(name, (room = new Room(projectId, incarnation, name, this.#services)))
    room.lastUsed = Date.now()
    await room.catchUp()
    return room
  }

  /** Finds what other nodes wrote, whether or not a hint said so. */
  async poll(): Promise<void> {
    if (this.#rooms.size === 0) return
    for (const { room, seq } of await logEnds(this.#services.db, [...this.#rooms.keys()])) this.#reach(room, seq)
  }

  unloadIdle(): void {
    this.unload((room) => room.peers.size === 0 && Date.now() - room.lastUsed > LIMITS.idleRoomMs)
  }

  unload(which: (room: Room) => boolean): void {
    for (const room of this.#rooms.values()) {
      if (!which(room)) continue
      this.#rooms.delete(room.name)
      for (const peer of room.peers) peer.close('unavailable')
      room.destroy()
    }
  }

  #reach(name: string, seq: number): void {
    const room = this.#rooms.get(name)
    if (room && room.seq < seq) room.catchUp().catch((error) => this.#services.log.error('room.readFailed', error))
  }
}
