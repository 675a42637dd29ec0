import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import { notConnected } from '../operations/authorise'
import type { Runtime } from '../runtime'
import type { HttpEndpoint } from './http-endpoint'
import { MCP_PATH, refuseRequest } from './http-server'
import { tokenCredential } from './live-sessions'
import { refusalText } from './tools'

export function httpRoutes(runtime: Runtime, endpoint: HttpEndpoint): RequestListener {
  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path] = request.url!.split('?')
    if (path !== MCP_PATH && path !== `${MCP_PATH}/`) return refuseRequest(response, 404, `MCP is at ${MCP_PATH}.`)
    const [, token = ''] = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '') ?? []
    const credential = tokenCredential(runtime, token)
    if (credential) return endpoint.handle(credential, request, response)
    response.setHeader('WWW-Authenticate', 'Bearer')
    refuseRequest(response, 401, refusalText(notConnected()))
  }

  return (request, response) =>
    void route(request, response).catch((error: unknown) => {
      if (!request.readableAborted) runtime.host.reportFault(error)
      if (response.headersSent) response.destroy()
      else refuseRequest(response, 500, 'Scenaloom ran into a fault, which is in its log.', -32603)
    })
}
