import type { RequestListener } from 'node:http'
import { mcpAuthRouter } from '@modelcontextprotocol/sdk/server/auth/router.js'
import express, { type ErrorRequestHandler } from 'express'
import { SCOPES } from '@core/access/permissions'
import type { Runtime } from '../../runtime'
import { MCP_PATH, refuseRequest } from './http-server'
import { ConsentProvider, WAIT_PATH } from './oauth-provider'

/** Discovery, registration, authorization, tokens and revocation, for one way of writing this server's address. */
export function oauthRoutes(runtime: Runtime, origin: string): RequestListener {
  const provider = new ConsentProvider(runtime, origin + MCP_PATH)
  // Express's own error page would show a stack.
  const refuseUnreadable: ErrorRequestHandler = (_error, _request, response, _next) =>
    void response.status(400).json({ error: 'invalid_request', error_description: 'The request could not be read' })
  return express()
    .disable('x-powered-by')
    .use(
      mcpAuthRouter({
        provider,
        issuerUrl: new URL(origin),
        resourceServerUrl: new URL(MCP_PATH, origin),
        resourceName: 'Scenaloom',
        scopesSupported: [...SCOPES],
      }),
    )
    .get(`${WAIT_PATH}/:ticket`, (request, response) => provider.sendBack(request.params.ticket, response))
    .use((_request, response) => refuseRequest(response, 404, `MCP is at ${MCP_PATH}.`))
    .use(refuseUnreadable)
}
