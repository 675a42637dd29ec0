import { randomUUID } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Peer } from '../peer'
import { watchResources } from '../material/resources'

/** Where one client's HTTP requests go. */
export interface HttpChannel {
  handle(request: IncomingMessage, response: ServerResponse, body: unknown): Promise<void>
  close(): Promise<void>
}

/** One session of the revisions that open with `initialize`. */
export async function openSession(peer: Peer, onClose: () => void): Promise<HttpChannel & { id: string }> {
  const [{ StreamableHTTPServerTransport }, { serveWithHandshake }] = await Promise.all([
    import('@modelcontextprotocol/sdk/server/streamableHttp.js'),
    import('../handshake-server'),
  ])
  const id = randomUUID()
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => id })
  transport.onclose = onClose
  await serveWithHandshake(peer, transport)
  return {
    id,
    async handle(request, response, body) {
      await transport.handleRequest(request, response, body)
      if (!transport.sessionId) await transport.close()
    },
    close: () => transport.close(),
  }
}

/** All of one app's requests in revision 2026-07-28. Each app has its own, so that it hears only of what it may read. */
export async function openStateless(peer: Peer): Promise<HttpChannel> {
  const [{ createMcpHandler }, { toNodeHandler }, { statelessServer }] = await Promise.all([
    import('@modelcontextprotocol/server'),
    import('@modelcontextprotocol/node'),
    import('../stateless-server'),
  ])
  const handler = createMcpHandler(() => statelessServer(peer), { legacy: 'reject' })
  const stopWatching = watchResources(peer, handler.notify)
  return {
    handle: toNodeHandler(handler),
    close() {
      stopWatching()
      return handler.close()
    },
  }
}
