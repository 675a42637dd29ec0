import { DEFAULT_GRANT, type Grant } from '@core/access/grant'
import { deleteApp, insertApp } from '../../store/apps'
import {
  deleteExpiredTokens,
  deleteToken,
  findClient,
  findToken,
  hasTokens,
  insertClient,
  saveToken,
  type OAuthToken,
} from '../../store/oauth'
import { newToken } from './apps'
import { hasLapsed } from '../expiry'
import type { Services } from '../services'

type Holder = Pick<OAuthToken, 'appId' | 'clientId' | 'audience'>

const ACCESS_SECONDS = 8 * 3600
const REFRESH_SECONDS = 180 * 24 * 3600

/** The clients and tokens of apps that connected through OAuth. Each consent makes one connected app. */
export class OAuthTokens {
  readonly #services: Services

  constructor(services: Services) {
    this.#services = services
  }

  register(id: string, metadata: object): void {
    insertClient(this.#services.db, id, metadata)
  }

  client(id: string): unknown {
    return findClient(this.#services.db, id)
  }

  connect(name: string, grant: Partial<Grant>, holder: Omit<Holder, 'appId'>) {
    const { db, events, newId, now } = this.#services
    const appId = newId()
    events.changed('apps')
    return db.transaction(() => {
      // Every app has a lasting token. Nobody is told this one.
      insertApp(db, { id: appId, name, ...DEFAULT_GRANT, ...grant }, newToken(), now())
      return { appId, tokens: this.#issue({ ...holder, appId }) }
    })
  }

  /** Trades a refresh token for a new pair. One that comes back a second time was copied, so its app is disconnected. */
  refresh(token: string, clientId: string, audience: string) {
    const { db, now } = this.#services
    const found = findToken(db, token, now())
    if (!found || found.kind === 'access' || found.clientId !== clientId || found.audience !== audience)
      return undefined
    if (found.kind === 'spent') {
      this.disconnect(found.appId)
      return undefined
    }
    return db.transaction(() => {
      saveToken(db, token, { ...found, kind: 'spent' })
      return this.#issue(found)
    })
  }

  /** The app that an access token stands for at this URL. */
  appOf(token: string, audience: string): string | undefined {
    const found = findToken(this.#services.db, token, this.#services.now())
    if (found?.kind !== 'access' || found.audience !== audience) return undefined
    const lifeMs = ACCESS_SECONDS * 1000
    return hasLapsed(found.expiresAt - lifeMs, lifeMs, this.#services.now()) ? undefined : found.appId
  }

  isConnected(appId: string): boolean {
    return hasTokens(this.#services.db, appId)
  }

  revoke(token: string, clientId: string): void {
    const found = findToken(this.#services.db, token, this.#services.now())
    if (found?.clientId !== clientId) return
    if (found.kind === 'access') deleteToken(this.#services.db, token)
    else this.disconnect(found.appId)
  }

  disconnect(appId: string): void {
    deleteApp(this.#services.db, appId)
    this.#services.events.changed('apps')
  }

  #issue(holder: Holder) {
    const { db, now } = this.#services
    const [access_token, refresh_token] = [newToken(), newToken()]
    deleteExpiredTokens(db, now())
    saveToken(db, access_token, { ...holder, kind: 'access', expiresAt: now() + ACCESS_SECONDS * 1000 })
    saveToken(db, refresh_token, { ...holder, kind: 'refresh', expiresAt: now() + REFRESH_SECONDS * 1000 })
    return { token_type: 'Bearer', access_token, refresh_token, expires_in: ACCESS_SECONDS }
  }
}
