import type { Runtime } from '../runtime'

/** Who presented a token, and whether what they opened with it may stay open. */
export interface Credential {
  appId: string
  holds(): boolean
}

export interface LiveSession extends Credential {
  /** A socket always is. Over HTTP, a client often leaves without saying so. */
  isActive(): boolean
  end(): void
}

/** For each app. */
const MOST_SESSIONS = 32

export function tokenCredential(runtime: Runtime, token: string): Credential | undefined {
  const app = runtime.authenticate(token)
  return app && { appId: app.id, holds: () => runtime.authenticate(token) !== undefined }
}

/** Every open session on either transport. One ends as soon as its app is disconnected or its token replaced. */
export class LiveSessions {
  readonly #sessions = new Set<LiveSession>()
  readonly #runtime: Runtime
  readonly #unsubscribe: () => void

  constructor(runtime: Runtime) {
    this.#runtime = runtime
    this.#unsubscribe = runtime.events.subscribe((event) => {
      if (event.type !== 'changed' || event.subject !== 'apps') return
      for (const session of this.#sessions) if (!session.holds()) this.#end(session)
    })
  }

  get active(): LiveSession[] {
    return [...this.#sessions].filter((session) => session.isActive())
  }

  /** Past the cap, the app's oldest session ends, an idle one first. Returns what to call when this one has ended. */
  add(session: LiveSession): () => void {
    const own = [...this.#sessions].filter(({ appId }) => appId === session.appId)
    if (own.length >= MOST_SESSIONS) this.#end(own.find((one) => !one.isActive()) ?? own[0]!)
    this.#sessions.add(session)
    this.#runtime.events.changed('apps')
    return () => {
      if (this.#sessions.delete(session)) this.#runtime.events.changed('apps')
    }
  }

  close(): void {
    this.#unsubscribe()
    for (const session of this.#sessions) this.#end(session)
  }

  #end(session: LiveSession): void {
    this.#sessions.delete(session)
    session.end()
  }
}
