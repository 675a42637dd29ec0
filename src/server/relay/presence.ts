import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import * as awareness from 'y-protocols/awareness'
import type * as Y from 'yjs'
import { LIMITS } from '../limits'
import type { Peer } from './peer'

const OTHER_NODE = 'other node'

/** Who is in a room, and where. The server writes each state's `user`, so nobody can pose as someone else. */
export class Presence {
  readonly #states: awareness.Awareness
  readonly #owners = new Map<number, Peer>()

  /** `announce` gets each change, and whether it began on this node. */
  constructor(doc: Y.Doc, announce: (update: Uint8Array, ours: boolean) => void) {
    this.#states = new awareness.Awareness(doc)
    this.#states.setLocalState(null)
    this.#states.on('update', (change: Record<'added' | 'updated' | 'removed', number[]>, origin: unknown) => {
      const peer = typeof origin === 'string' ? undefined : (origin as Peer)
      for (const client of [...change.added, ...change.updated]) {
        if (peer) this.#owners.set(client, peer)
        else this.#owners.delete(client)
      }
      for (const client of change.removed) this.#owners.delete(client)
      const clients = [...change.added, ...change.updated, ...change.removed]
      announce(awareness.encodeAwarenessUpdate(this.#states, clients), peer !== undefined)
    })
  }

  everyone(): Uint8Array {
    return awareness.encodeAwarenessUpdate(this.#states, [...this.#states.getStates().keys()])
  }

  onThisNode(): Uint8Array {
    return awareness.encodeAwarenessUpdate(this.#states, [...this.#owners.keys()])
  }

  fromOtherNode(update: Uint8Array): void {
    awareness.applyAwarenessUpdate(this.#states, update, OTHER_NODE)
  }

  /** A stock client repeats everyone's states back. Only those that are its own, and new, are taken. */
  fromPeer(peer: Peer, update: Uint8Array): void {
    const { id, name } = peer.session.user
    const decoder = decoding.createDecoder(update)
    for (let count = decoding.readVarUint(decoder); count > 0; count--) {
      const client = decoding.readVarUint(decoder)
      const clock = decoding.readVarUint(decoder)
      const json = decoding.readVarString(decoder)
      const known = this.#states.getStates().get(client) as { user: { id: string } } | undefined
      const owned = this.#owners.get(client) === peer
      const isNew = clock > (this.#states.meta.get(client)?.clock ?? 0)
      if (json.length > LIMITS.presenceBytes || (known && known.user.id !== id)) continue
      if (!owned && (!isNew || this.#clientsOf(peer).length >= LIMITS.presencesPerSocket)) continue
      const state = JSON.parse(json) as { user?: object } | null
      if (state === null && !owned) continue
      const stamped = encoding.encode((encoder) => {
        for (const value of [1, client, clock]) encoding.writeVarUint(encoder, value)
        encoding.writeVarString(encoder, JSON.stringify(state && { ...state, user: { ...state.user, id, name } }))
      })
      awareness.applyAwarenessUpdate(this.#states, stamped, peer)
    }
  }

  leave(peer: Peer): void {
    awareness.removeAwarenessStates(this.#states, this.#clientsOf(peer), peer)
  }

  #clientsOf(peer: Peer): number[] {
    return [...this.#owners].filter(([, owner]) => owner === peer).map(([client]) => client)
  }
}
