import type { Author } from '@core/project/comments/comment-events'
import type { Member } from '@core/sync/server-api'
import type { ConnectionState, SyncState } from '@core/sync/status'
import { forgetAccount, readAccount, saveAccount, type SavedAccount } from '../store/account'
import { findCommentEvent } from '../store/comment-events'
import { findShared, membersOf, sharedWith, startSharing, type SharedProject } from '../store/shared-projects'
import { queueMentions } from '../store/shared-records'
import type { Connection } from './connection'
import { SyncRefusal } from './refusals'
import { ServerClient } from './server-client'
import type { SyncServices } from './services'

const TOKEN = 'account-token'
const STATUS_PAUSE_MS = 100

/** What the rest of main knows of the account. The code that syncs is loaded only for a writer who is signed in. */
export class Sharing {
  readonly services: SyncServices
  #connection: Connection | undefined
  #starts = 0
  /** What the windows were last told, for each project that they asked about. */
  readonly #told = new Map<string, SyncState>()
  #statusTimer: NodeJS.Timeout | undefined

  constructor(services: SyncServices) {
    this.services = services
  }

  get account(): SavedAccount | undefined {
    return readAccount(this.services.db)
  }

  get connectionState(): ConnectionState {
    return this.#connection?.state ?? (this.account && this.#token ? 'connecting' : 'signedOut')
  }

  /** Whether a shared project has something to send or to fetch, now or once the server is in reach. */
  get isPending(): boolean {
    return this.#connection?.isPending ?? false
  }

  /** Connects, if the writer is signed in. */
  async start(): Promise<void> {
    this.stop()
    const start = this.#starts
    const account = this.account
    const token = account && this.#token
    if (!account || !token) return
    const { Connection } = await import('./connection')
    if (start === this.#starts) this.#connection = new Connection(this.services, account, token, () => this.#changed())
  }

  stop(): void {
    this.#starts++
    this.#connection?.close()
    this.#connection = undefined
    clearTimeout(this.#statusTimer)
    this.#statusTimer = undefined
  }

  async signIn(account: SavedAccount, token: string): Promise<void> {
    // In this order, so that a crash never leaves one server's token beside another's address.
    this.services.host.secrets.set(TOKEN)
    saveAccount(this.services.db, account)
    this.services.host.secrets.set(TOKEN, token)
    await this.start()
    this.#accountChanged()
  }

  signOut(): void {
    this.stop()
    this.services.host.secrets.set(TOKEN)
    forgetAccount(this.services.db)
    this.#accountChanged()
  }

  /** The account's server. Given a project, that must be shared through this account. */
  server(projectId?: string, signal?: AbortSignal): ServerClient {
    const [account, token] = [this.account, this.#token]
    if (!account || !token) throw new SyncRefusal('signedOut')
    if (projectId !== undefined && !this.#isOurs(this.#shared(projectId))) throw new SyncRefusal('notFound')
    return new ServerClient(account.server, token, signal)
  }

  /** Resolves once what the server now says of these projects, or of all, holds here too. */
  async refresh(projectIds: string[] | null): Promise<void> {
    await (await this.#connection?.whenOnline())?.refresh(projectIds)
  }

  statusOf(projectId: string): SyncState {
    const state = this.#statusOf(projectId)
    this.#told.set(projectId, state)
    return state
  }

  isShared(projectId: string): boolean {
    return this.#shared(projectId) !== undefined
  }

  /** Everyone in a project, the writer included. Nobody, if it is not shared. */
  people(projectId: string): Member[] {
    const shared = this.#shared(projectId)
    return shared ? membersOf(shared) : []
  }

  /** The writer, as the author of a comment in this project. The name is empty for someone who has no account. */
  self(projectId: string): Author {
    const id = findShared(this.services.db, projectId)?.user_id ?? null
    return {
      id,
      name: this.people(projectId).find((person) => person.id === id)?.name ?? this.account?.user.name ?? '',
    }
  }

  /** Those of `userIds` who would be mailed: other members, and only if the server sends mail. */
  reachable(projectId: string, userIds: readonly string[]): Member[] {
    if (!this.account?.sends_mail || !this.#isOurs(this.#shared(projectId))) return []
    return this.people(projectId).filter(({ id }) => userIds.includes(id) && id !== this.self(projectId).id)
  }

  /** Has the server mail those whom a saved comment event mentions, now or when it is next in reach. Returns who. */
  mailMentions(projectId: string, eventId: string): Member[] {
    const { db, events } = this.services
    const action = findCommentEvent(db, eventId, projectId)?.action
    const people = this.reachable(projectId, action && 'mentions' in action ? action.mentions : [])
    if (people.length > 0) queueMentions(db, projectId, eventId)
    events.changed('comments', projectId)
    return people
  }

  /** False when new projects go to the account and its plan has no room for one more. */
  get hasRoomForProject(): boolean {
    const account = this.account
    if (account?.newProjects !== 'account' || account.plan.project_limit === null) return true
    return account.projects_used + sharedWith(this.services.db, account, 'waiting').length < account.plan.project_limit
  }

  /** Gives a project that was just made to the account, if the writer chose so. */
  placeNewProject(projectId: string): void {
    const account = this.account
    if (account?.newProjects === 'account') startSharing(this.services.db, projectId, account, 'waiting')
  }

  get #token(): string | undefined {
    return this.services.host.secrets.get(TOKEN)
  }

  #shared(projectId: string): SharedProject | undefined {
    const shared = findShared(this.services.db, projectId)
    return shared?.state === 'ended' ? undefined : shared
  }

  #isOurs(shared: SharedProject | undefined): boolean {
    const account = this.account
    return account !== undefined && shared?.server === account.server && shared.user_id === account.user.id
  }

  #statusOf(projectId: string): SyncState {
    const shared = this.#shared(projectId)
    if (!shared) return 'local'
    const state = this.#isOurs(shared) ? this.connectionState : 'signedOut'
    if (state !== 'online' && state !== 'connecting') return state
    return this.#connection?.session?.statusOf(projectId) ?? 'syncing'
  }

  /** Called for every key, so the windows hear of it only when a status really changed. */
  #changed(): void {
    this.#statusTimer ??= setTimeout(() => {
      this.#statusTimer = undefined
      for (const [projectId, state] of this.#told) {
        if (this.#statusOf(projectId) === state) continue
        this.#told.delete(projectId)
        this.services.events.changed('sync', projectId)
      }
    }, STATUS_PAUSE_MS).unref()
  }

  #accountChanged(): void {
    this.services.events.changed('account')
    this.services.events.changed('sync')
  }
}
