import type { Notice, ProjectState } from '@core/sync/server-api'
import type { SyncState } from '@core/sync/status'
import type { SavedAccount } from '../store/account'
import { findShared, sharedWith } from '../store/shared-projects'
import { Chore } from './chore'
import { DocumentSync } from './document-sync'
import { hasRecordsToSend, syncFeed } from './feed'
import { endSharing, followServer, followSwitch, placeWaiting } from './projects'
import { refreshAccount } from './refresh-account'
import { SyncRefusal } from './refusals'
import type { ServerClient } from './server-client'
import type { Online, SyncServices } from './services'

/** Notices can be lost between a server's nodes, and a change of plan sends none. */
const REFRESH_MS = 60_000
const MOST_IDS_IN_A_URL = 50

/** Keeps every shared project in step while the server is in reach. All that it knows is lost with it, harmlessly. */
export class Session {
  readonly #online: Online
  readonly #ending: AbortController
  readonly #onChange: () => void
  /** The shared projects on this computer, as the server last described them. */
  readonly #states = new Map<string, ProjectState>()
  readonly #documents: DocumentSync
  readonly #projects: Chore
  readonly #feeds: Chore
  #stale: Set<string> | 'all' = 'all'
  #isListing = false
  #hasListed = false

  constructor(
    services: SyncServices,
    account: SavedAccount,
    server: ServerClient,
    ending: AbortController,
    longApart: boolean,
    onChange: () => void,
  ) {
    this.#online = { ...services, account, server }
    this.#ending = ending
    this.#onChange = onChange
    const report = (error: unknown) => {
      if (!(error instanceof SyncRefusal)) services.host.reportFault(error)
    }
    this.#projects = new Chore(() => this.#syncProjects(), ending.signal, report)
    this.#feeds = new Chore(() => this.#syncFeeds(), ending.signal, report)
    const refresh = (projectId: string) => void this.refresh([projectId])
    this.#documents = new DocumentSync(this.#online, this.#states, longApart, { onChange, refresh, report })

    const timer = setInterval(() => void this.refresh(null), REFRESH_MS).unref()
    const unsubscribe = services.events.subscribe((event) => {
      if (event.type !== 'changed') return
      if (event.subject === 'projects') void this.#projects.run()
      if (['comments', 'versions', 'assets'].includes(event.subject)) {
        onChange()
        void this.#feeds.run()
      }
    })
    ending.signal.addEventListener('abort', () => {
      clearInterval(timer)
      unsubscribe()
    })
    void this.#projects.run()
  }

  /** Whether all that was written apart has been merged. */
  get hasMerged(): boolean {
    return this.#hasListed && this.#documents.hasMerged
  }

  hear({ projects, documents }: Notice): void {
    if (projects === null || projects.length > 0) void this.refresh(projects)
    for (const [projectId, documentId, seq] of documents) {
      // An answer that is on its way may be older than this notice.
      if (this.#isListing || !this.#states.has(projectId)) void this.refresh([projectId])
      else this.#documents.serverGrew({ projectId, documentId }, seq)
    }
  }

  /** Asks the server about these projects again, or with null about all. */
  refresh(projectIds: string[] | null): Promise<void> {
    const ids = projectIds && this.#stale !== 'all' ? new Set([...this.#stale, ...projectIds]) : undefined
    this.#stale = ids && ids.size <= MOST_IDS_IN_A_URL ? ids : 'all'
    return this.#projects.run()
  }

  statusOf(projectId: string): SyncState {
    const state = this.#states.get(projectId)
    const shared = findShared(this.#online.db, projectId)
    if (!state || !shared) return 'syncing'
    const status = this.#documents.statusOf(state)
    const feedWaits = shared.feed_seq < state.feed_seq || hasRecordsToSend(this.#online.db, projectId)
    return status === 'synced' && feedWaits ? 'syncing' : status
  }

  close(): void {
    this.#ending.abort()
  }

  async #syncProjects(): Promise<void> {
    const placed = await placeWaiting(this.#online)
    const stale = placed ? 'all' : this.#stale
    this.#stale = new Set()
    try {
      this.#isListing = true
      if (stale === 'all') await refreshAccount(this.#online, this.#online.server)
      if (stale === 'all' || stale.size > 0) await this.#list(stale)
    } catch (error) {
      this.#stale = 'all'
      throw error
    } finally {
      this.#isListing = false
      this.#documents.plan()
      void this.#feeds.run()
    }
    for (const state of this.#states.values()) await followSwitch(this.#online, state)
    this.#onChange()
  }

  async #list(only: Set<string> | 'all'): Promise<void> {
    const { db, account, server } = this.#online
    // Read first: a project that is shared while we wait for the answer is rightly missing from it.
    const expected = sharedWith(db, account, 'shared').filter((row) => only === 'all' || only.has(row.project_id))
    const query =
      only === 'all' ? '' : `?${new URLSearchParams([...only].map((id): [string, string] => ['id', id])).toString()}`
    const { projects } = await server.ask<{ projects: ProjectState[] }>('GET', `/projects${query}`)
    for (const { project_id } of expected) {
      if (projects.some((project) => project.id === project_id)) continue
      this.#states.delete(project_id)
      this.#documents.plan()
      endSharing(this.#online, project_id)
    }
    // Those that are here already come first, so that a long download holds up no role.
    const [here, arriving] = [true, false].map((is) => projects.filter(({ id }) => Boolean(findShared(db, id)) === is))
    for (const state of [...here!, ...arriving!]) {
      if (await followServer(this.#online, state)) this.#states.set(state.id, state)
      if (state === here!.at(-1)) this.#documents.plan()
    }
    this.#hasListed = true
  }

  /** One project's trouble does not hold up the others. */
  async #syncFeeds(): Promise<void> {
    const failures: unknown[] = []
    for (const state of this.#states.values()) {
      await syncFeed(this.#online, state).catch((error: unknown) => failures.push(error))
      this.#ending.signal.throwIfAborted()
    }
    this.#onChange()
    if (failures.length > 0) throw failures[0]
  }
}
