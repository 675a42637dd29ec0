import { CLOSE } from '@core/sync/frames'
import { sharedId } from '@core/sync/records'
import type { Notice } from '@core/sync/server-api'
import type { ConnectionState } from '@core/sync/status'
import { WebSocket } from 'ws'
import { z } from 'zod'
import type { SavedAccount } from '../store/account'
import { sharedWith, unsentDocuments } from '../store/shared-projects'
import { widenTrustAfter } from './certificates'
import { hasRecordsToSend } from './feed'
import { ServerClient } from './server-client'
import type { SyncServices } from './services'
import { Session } from './session'

/** The server pings every 12 seconds. */
const SILENCE_MS = 30_000
const FIRST_RETRY_MS = 200
const LAST_RETRY_MS = 10_000
/** After this long apart, a merge keeps both sides as versions first. */
const LONG_APART_MS = 5 * 60_000

const notice = z.object({
  projects: z.array(sharedId).nullable(),
  documents: z.array(z.tuple([sharedId, sharedId, z.int()])),
})

const FINAL_STATES = ['signedOut', 'appTooOld', 'serverTooOld'] as const

/** Stays in touch with the account's server. Each stretch of being online is one Session. */
export class Connection {
  state: ConnectionState = 'connecting'
  session: Session | undefined
  readonly #services: SyncServices
  readonly #account: SavedAccount
  readonly #token: string
  readonly #onChange: () => void
  #socket: WebSocket | undefined
  #timer: NodeJS.Timeout | undefined
  #attempt = Promise.withResolvers<void>()
  #closed = false
  #failures = 0
  /** When a session last had everything merged. */
  #inStepAt = 0

  constructor(services: SyncServices, account: SavedAccount, token: string, onChange: () => void) {
    this.#services = services
    this.#account = account
    this.#token = token
    this.#onChange = onChange
    this.#connect()
  }

  get isPending(): boolean {
    if (FINAL_STATES.some((state) => state === this.state)) return false
    const { db } = this.#services
    const projects = (['waiting', 'shared'] as const).flatMap((state) => sharedWith(db, this.#account, state))
    return projects.some(({ project_id }) =>
      this.session
        ? this.session.statusOf(project_id) === 'syncing'
        : unsentDocuments(db, project_id).length > 0 || hasRecordsToSend(db, project_id),
    )
  }

  /** For when the server has just answered: tries at once, and gives the session if that works. */
  async whenOnline(): Promise<Session | undefined> {
    if (this.session || this.#closed) return this.session
    if (this.#socket?.readyState === WebSocket.CLOSED) {
      clearTimeout(this.#timer)
      this.#connect()
    }
    await this.#attempt.promise
    return this.session
  }

  close(): void {
    this.#closed = true
    this.#disconnect()
  }

  #disconnect(): void {
    this.#attempt.resolve()
    clearTimeout(this.#timer)
    this.session?.close()
    this.session = undefined
    this.#socket?.removeAllListeners().on('error', () => {})
    this.#socket?.terminate()
  }

  #connect(): void {
    this.#attempt = Promise.withResolvers()
    const ending = new AbortController()
    const server = new ServerClient(this.#account.server, this.#token, ending.signal)
    const socket = (this.#socket = new WebSocket(`${server.socketUrl}/notices`, { headers: server.headers }))
    this.#timer = setTimeout(() => socket.terminate(), SILENCE_MS).unref()
    const heard = () => {
      this.#timer?.refresh()
      if (this.session?.hasMerged) this.#inStepAt = this.#services.now()
    }
    socket.on('error', widenTrustAfter)
    socket.on('ping', heard)
    socket.on('message', (message: Buffer) => {
      heard()
      // The server's first notice says that we are let in.
      if (this.session) return this.session.hear(readNotice(message))
      const longApart = this.#services.now() - this.#inStepAt > LONG_APART_MS
      this.session = new Session(this.#services, this.#account, server, ending, longApart, this.#onChange)
      this.#failures = 0
      this.#attempt.resolve()
      this.#setState('online')
    })
    socket.on('close', (code) => {
      this.#disconnect()
      const final = FINAL_STATES.find((state) => CLOSE[state] === code)
      const pause = final ? LAST_RETRY_MS : Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 1.5 ** this.#failures++)
      // Spread out, so that a server that restarts is not met by everyone at once.
      if (final !== 'signedOut') this.#timer = setTimeout(() => this.#connect(), pause * (0.5 + Math.random())).unref()
      this.#setState(final ?? 'offline')
    })
  }

  #setState(state: ConnectionState): void {
    if (state === this.state) return
    this.state = state
    this.#services.events.changed('account')
    this.#onChange()
  }
}

function readNotice(message: Buffer): Notice {
  try {
    return notice.parse(JSON.parse(message.toString()))
  } catch {
    return { projects: null, documents: [] }
  }
}
