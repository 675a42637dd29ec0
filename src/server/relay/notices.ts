import type { Notice } from '@core/sync/server-api'
import type { Log } from '../log'
import { membersOf } from '../store/projects'
import type { Database } from '../store/tables'
import type { Peer } from './peer'

const GATHER_MS = 250
const ANYTHING = JSON.stringify({ projects: null } satisfies Notice)

/** Tells signed-in apps which of their projects changed, so that closed ones stay up to date without polling. */
export class Notices {
  readonly #db: Database
  readonly #log: Log
  readonly #peers = new Set<Peer>()
  /** For each changed project, who is to be told besides its members. */
  #changed = new Map<string, string[]>()
  #timer: NodeJS.Timeout | undefined

  constructor(db: Database, log: Log) {
    this.#db = db
    this.#log = log
  }

  add(peer: Peer): void {
    this.#peers.add(peer)
    peer.send(ANYTHING)
    peer.socket.on('close', () => this.#peers.delete(peer))
  }

  changed(projectId: string, formerMembers: string[] = []): void {
    if (this.#peers.size === 0) return
    this.#changed.set(projectId, [...(this.#changed.get(projectId) ?? []), ...formerMembers])
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined
      this.#flush().catch((error) => this.#log.error('notices.failed', error))
    }, GATHER_MS)
  }

  anythingMayHaveChanged(): void {
    for (const peer of this.#peers) peer.send(ANYTHING)
  }

  close(): void {
    clearTimeout(this.#timer)
    this.#peers.clear()
  }

  async #flush(): Promise<void> {
    const changed = this.#changed
    this.#changed = new Map()
    const former = [...changed].flatMap(([project_id, users]) => users.map((id) => ({ project_id, id })))
    const byUser = Map.groupBy([...(await membersOf(this.#db, [...changed.keys()])), ...former], (row) => row.id)
    for (const peer of this.#peers) {
      const projects = byUser.get(peer.session.user.id)?.map((row) => row.project_id)
      if (projects) peer.send(JSON.stringify({ projects } satisfies Notice))
    }
  }
}
