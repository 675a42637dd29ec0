import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import { notConnected } from '../../operations/authorise'
import { OAuthTokens } from '../../operations/ai-apps/oauth-tokens'
import type { Runtime } from '../../runtime'
import type { HttpEndpoint } from './http-endpoint'
import { MCP_PATH, refuseRequest } from './http-server'
import { tokenCredential, type Credential } from '../live-sessions'
import { refusalText } from '../tools'

/** A client compares what discovery says with the URL that it was given, so both spellings of the address are served. */
function originOf({ headers, socket }: IncomingMessage): string {
  return `http://${/^localhost/i.test(headers.host!) ? 'localhost' : '127.0.0.1'}:${socket.localPort}`
}

/** MCP for whoever has a token, and OAuth for getting one. */
export function httpRoutes(runtime: Runtime, endpoint: HttpEndpoint): RequestListener {
  const tokens = new OAuthTokens(runtime)
  const oauth = new Map<string, Promise<RequestListener>>()

  function oauthCredential(token: string, origin: string): Credential | undefined {
    const appId = tokens.appOf(token, origin + MCP_PATH)
    // A session outlasts the access token that opened it.
    return appId === undefined ? undefined : { appId, holds: () => tokens.isConnected(appId) }
  }

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const origin = originOf(request)
    const [path] = request.url!.split('?')
    if (path !== MCP_PATH && path !== `${MCP_PATH}/`) {
      if (!oauth.has(origin))
        oauth.set(
          origin,
          import('./oauth-routes').then((routes) => routes.oauthRoutes(runtime, origin)),
        )
      return (await oauth.get(origin)!)(request, response)
    }
    const [, token = ''] = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '') ?? []
    const credential = tokenCredential(runtime, token) ?? oauthCredential(token, origin)
    if (credential) return endpoint.handle(credential, request, response)
    const discovery = `resource_metadata="${origin}/.well-known/oauth-protected-resource${MCP_PATH}"`
    response.setHeader('WWW-Authenticate', `Bearer ${token ? 'error="invalid_token", ' : ''}${discovery}`)
    refuseRequest(response, 401, refusalText(notConnected()))
  }

  return (request, response) =>
    void route(request, response).catch((error: unknown) => {
      if (!request.readableAborted) runtime.host.reportFault(error)
      if (response.headersSent) response.destroy()
      else refuseRequest(response, 500, 'Scenaloom ran into a fault, which is in its log.', -32603)
    })
}
