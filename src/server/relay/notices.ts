import type { Notice } from '@core/sync/server-api'
import type { Log } from '../log'
import { membersOf } from '../store/projects'
import type { Database } from '../store/tables'
import type { Peer } from './peer'

const GATHER_MS = 250
const ANYTHING = JSON.stringify({ projects: null, documents: [] } satisfies Notice)

interface News {
  /** Where the logs that grew now end. */
  ends: Map<string, number>
  /** Present when something besides documents changed. These people are told as well as the members. */
  formerMembers?: string[]
}

/** Tells signed-in apps which of their projects changed, so that closed ones stay up to date without polling. */
export class Notices {
  readonly #db: Database
  readonly #log: Log
  readonly #peers = new Set<Peer>()
  #news = new Map<string, News>()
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

  projectChanged(projectId: string, formerMembers: string[] = []): void {
    const news = this.#newsOf(projectId)
    if (news) news.formerMembers = [...(news.formerMembers ?? []), ...formerMembers]
  }

  roomGrew(room: string, seq: number): void {
    const [projectId = '', documentId = ''] = room.split('/')
    const ends = this.#newsOf(projectId)?.ends
    ends?.set(documentId, Math.max(seq, ends.get(documentId) ?? 0))
  }

  anythingMayHaveChanged(): void {
    for (const peer of this.#peers) peer.send(ANYTHING)
  }

  close(): void {
    clearTimeout(this.#timer)
    this.#peers.clear()
  }

  #newsOf(projectId: string): News | undefined {
    if (this.#peers.size === 0) return undefined
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined
      this.#flush().catch((error) => this.#log.error('notices.failed', error))
    }, GATHER_MS)
    if (!this.#news.has(projectId)) this.#news.set(projectId, { ends: new Map() })
    return this.#news.get(projectId)
  }

  async #flush(): Promise<void> {
    const news = this.#news
    this.#news = new Map()
    const notices = new Map<string, Notice & { projects: string[] }>()
    const noticeFor = (user: string) =>
      notices.get(user) ?? notices.set(user, { projects: [], documents: [] }).get(user)!
    for (const { id, project_id } of await membersOf(this.#db, [...news.keys()])) {
      const { ends, formerMembers } = news.get(project_id)!
      if (formerMembers) noticeFor(id).projects.push(project_id)
      for (const [documentId, seq] of ends) noticeFor(id).documents.push([project_id, documentId, seq])
    }
    for (const [projectId, { formerMembers = [] }] of news)
      for (const id of formerMembers) noticeFor(id).projects.push(projectId)
    for (const peer of this.#peers) {
      const notice = notices.get(peer.session.user.id)
      if (notice) peer.send(JSON.stringify(notice))
    }
  }
}
