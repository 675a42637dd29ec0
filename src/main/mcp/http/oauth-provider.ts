import { randomInt, randomUUID } from 'node:crypto'
import {
  InvalidClientMetadataError,
  InvalidGrantError,
  InvalidRequestError,
  InvalidTargetError,
  TemporarilyUnavailableError,
} from '@modelcontextprotocol/sdk/server/auth/errors.js'
import type { AuthorizationParams, OAuthServerProvider } from '@modelcontextprotocol/sdk/server/auth/provider.js'
import type { OAuthClientInformationFull as Client } from '@modelcontextprotocol/sdk/shared/auth.js'
import type { Response } from 'express'
import type { Grant } from '@core/access/grant'
import type { Message } from '@core/i18n/message'
import { consentMessages as m } from '@core/i18n/messages/consent'
import { translate } from '@core/i18n/translate'
import { newToken } from '../../operations/ai-apps/apps'
import { OAuthTokens } from '../../operations/ai-apps/oauth-tokens'
import type { Runtime } from '../../runtime'
import { isLoopback } from './http-server'
import { sendPage } from './oauth-page'

export const WAIT_PATH = '/consent'
const CONSENT_MS = 4 * 60_000
const CODE_MS = 60_000
const MOST_WAITING = 5

interface Consented extends AuthorizationParams {
  clientId: string
  name: string
  grant: Partial<Grant>
  expiresAt: number
  /** Set once the code has been exchanged. */
  appId?: string
}

/** The name is the client's own claim, so it is kept to one short line with nothing invisible in it. */
function displayName({ client_name = '' }: Client): string {
  return [...client_name.replaceAll(/[\p{C}\s]+/gu, ' ').trim()].slice(0, 40).join('')
}

function isSafeRedirect(uri: string): boolean {
  const { protocol, host, hash } = new URL(uri)
  return !hash && protocol !== 'file:' && (protocol !== 'http:' || isLoopback(host))
}

/** OAuth 2.1 for one MCP URL. The SDK's router parses requests and checks PKCE; the writer decides in the window. */
export class ConsentProvider implements OAuthServerProvider {
  readonly #runtime: Runtime
  readonly #audience: string
  readonly #tokens: OAuthTokens
  /** Where each waiting browser goes once the writer has answered, by a ticket that only that browser has. */
  readonly #destinations = new Map<string, Promise<string>>()
  readonly #codes = new Map<string, Consented>()

  constructor(runtime: Runtime, audience: string) {
    this.#runtime = runtime
    this.#audience = audience
    this.#tokens = new OAuthTokens(runtime)
  }

  readonly clientsStore = {
    getClient: (id: string) => this.#tokens.client(id) as Client | undefined,
    registerClient: (asked: Omit<Client, 'client_id'>): Client => {
      if (asked.redirect_uris.length === 0 || !asked.redirect_uris.every(isSafeRedirect))
        throw new InvalidClientMetadataError('A redirect URI must be on this computer, use https or open an app')
      // A secret that anyone can get by registering protects nothing, so every client is a public one with PKCE.
      const { client_secret: _secret, client_secret_expires_at: _expiry, ...metadata } = asked
      const client = { ...metadata, client_id: randomUUID(), token_endpoint_auth_method: 'none' }
      this.#tokens.register(client.client_id, client)
      return client
    },
  }

  async authorize(client: Client, params: AuthorizationParams, response: Response): Promise<void> {
    const { bridge, events, host, now } = this.#runtime
    this.#checkAudience(params.resource)
    if (bridge.consents.size >= MOST_WAITING) throw new TemporarilyUnavailableError('Other requests are waiting')
    if (!host.showWindow()) return this.#show(response, 503, m.noWindowTitle, m.noWindowText)

    const [consent_id, ticket] = [randomUUID(), newToken()]
    const name = displayName(client) || translate(host.locale(), m.unnamed)
    const code = String(randomInt(1e6)).padStart(6, '0').replace(/^.../, '$& ')
    const back = new URL(params.redirectUri)
    const destination = back.protocol.startsWith('http') ? back.host : `${back.protocol}//${back.host}`
    const { promise, resolve } = Promise.withResolvers<string>()

    const answer = (grant?: Partial<Grant>) => {
      if (!bridge.consents.delete(consent_id)) return
      events.changed('apps')
      const secret = newToken()
      if (grant)
        this.#codes.set(secret, { ...params, clientId: client.client_id, name, grant, expiresAt: now() + CODE_MS })
      back.searchParams.set(grant ? 'code' : 'error', grant ? secret : 'access_denied')
      if (params.state) back.searchParams.set('state', params.state)
      resolve(back.href)
      setTimeout(() => {
        this.#codes.delete(secret)
        this.#destinations.delete(ticket)
      }, CODE_MS).unref()
    }
    setTimeout(answer, CONSENT_MS).unref()
    bridge.consents.set(consent_id, { consent_id, name, code, destination, answer })
    this.#destinations.set(ticket, promise)
    events.changed('apps')
    this.#show(response, 200, m.pageTitle, m.pageText, { app: name, code, waitAt: `${WAIT_PATH}/${ticket}` })
  }

  /** Holds the browser's request until the writer has answered, then sends it back to the app. */
  async sendBack(ticket: string, response: Response): Promise<void> {
    const destination = await this.#destinations.get(ticket)
    if (destination) response.set('Cache-Control', 'no-store').redirect(destination)
    else this.#show(response, 404, m.overTitle, m.overText)
  }

  async challengeForAuthorizationCode(client: Client, code: string): Promise<string> {
    return this.#consented(client, code).codeChallenge
  }

  async exchangeAuthorizationCode(
    client: Client,
    code: string,
    _verifier?: string,
    redirectUri?: string,
    resource?: URL,
  ) {
    const consented = this.#consented(client, code)
    this.#checkAudience(resource)
    if (redirectUri !== undefined && redirectUri !== consented.redirectUri)
      throw new InvalidGrantError('redirect_uri differs from the one that was authorized')
    if (consented.appId) {
      this.#tokens.disconnect(consented.appId)
      throw new InvalidGrantError('The code was already used')
    }
    const holder = { clientId: client.client_id, audience: this.#audience }
    const { appId, tokens } = this.#tokens.connect(consented.name, consented.grant, holder)
    consented.appId = appId
    return { ...tokens, scope: consented.grant.scopes?.join(' ') }
  }

  async exchangeRefreshToken(client: Client, token: string, _scopes?: string[], resource?: URL) {
    this.#checkAudience(resource)
    const tokens = this.#tokens.refresh(token, client.client_id, this.#audience)
    if (!tokens) throw new InvalidGrantError('The refresh token is not valid')
    return tokens
  }

  async revokeToken(client: Client, { token }: { token: string }): Promise<void> {
    this.#tokens.revoke(token, client.client_id)
  }

  /** Only the SDK's bearer middleware calls this, and /mcp checks tokens without loading the SDK. */
  async verifyAccessToken(): Promise<never> {
    throw new InvalidRequestError('Access tokens are checked at the MCP endpoint')
  }

  #consented(client: Client, code: string): Consented {
    const consented = this.#codes.get(code)
    if (consented?.clientId === client.client_id && consented.expiresAt > this.#runtime.now()) return consented
    throw new InvalidGrantError('The code is not valid')
  }

  /** Clients from before resource indicators send none. Their tokens are bound to this URL all the same. */
  #checkAudience(resource: URL | undefined): void {
    if (resource && resource.href.replace(/\/$/, '') !== this.#audience)
      throw new InvalidTargetError(`Tokens are issued only for ${this.#audience}`)
  }

  #show(response: Response, status: number, title: Message, text: Message, more = {}): void {
    const locale = this.#runtime.host.locale()
    sendPage(response, status, {
      locale,
      title: translate(locale, title),
      text: translate(locale, text, more),
      ...more,
    })
  }
}
