import type { IncomingMessage, ServerResponse } from 'node:http'
import { MAX_MESSAGE_BYTES } from '@core/protocol/local-socket'
import type { Runtime } from '../../runtime'
import { namesItsRevision } from '../era'
import { refuseRequest } from './http-server'
import { openSession, openStateless, type HttpChannel } from './http-transports'
import type { Credential, LiveSession, LiveSessions } from '../live-sessions'

const FIRST_STATELESS_REVISION = '2026-07-28'
/** How long after its last request a client still counts as being there. */
const PRESENT_MS = 60_000

interface Client extends LiveSession {
  handle: HttpChannel['handle']
}

/** Undefined if it is over the limit. The rest is read and dropped, so that the client gets to hear the refusal. */
async function readBody(request: IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of request as AsyncIterable<Buffer>)
    if ((size += chunk.length) <= MAX_MESSAGE_BYTES) chunks.push(chunk)
  return size > MAX_MESSAGE_BYTES ? undefined : new TextDecoder().decode(Buffer.concat(chunks))
}

/** Streamable HTTP in both eras, for a caller whose token has been checked. */
export class HttpEndpoint {
  /** By app and session id, so that a session is of no use to another app. The newer revision has no id. */
  readonly #clients = new Map<string, Client>()
  readonly #runtime: Runtime
  readonly #version: string
  readonly #sessions: LiveSessions

  constructor(runtime: Runtime, version: string, sessions: LiveSessions) {
    this.#runtime = runtime
    this.#version = version
    this.#sessions = sessions
  }

  async handle(credential: Credential, request: IncomingMessage, response: ServerResponse): Promise<void> {
    let body: unknown
    if (request.method === 'POST') {
      const text = await readBody(request)
      if (text === undefined)
        return refuseRequest(response, 413, `A message may hold at most ${MAX_MESSAGE_BYTES} bytes.`)
      try {
        body = JSON.parse(text)
      } catch {
        return refuseRequest(response, 400, 'Parse error: the body is not JSON.', -32700)
      }
    }

    const { appId } = credential
    const peer = { runtime: this.#runtime, version: this.#version, appId }
    const { 'mcp-session-id': sessionId, 'mcp-protocol-version': revision = '' } = request.headers
    let client: Client | undefined
    if (namesItsRevision(body) || (!sessionId && String(revision) >= FIRST_STATELESS_REVISION)) {
      client = this.#clients.get(appId) ?? this.#admit(appId, credential, openStateless(peer))
    } else if (sessionId) {
      client = this.#clients.get(`${appId} ${String(sessionId)}`)
      if (!client)
        return refuseRequest(response, 404, 'This session has ended. Send initialize to start a new one.', -32001)
    } else {
      const session = await openSession(peer, () => client?.end())
      client = this.#admit(`${appId} ${session.id}`, credential, Promise.resolve(session))
    }
    await client.handle(request, response, body)
  }

  close(): void {
    for (const client of this.#clients.values()) client.end()
  }

  #admit(key: string, credential: Credential, channel: Promise<HttpChannel>): Client {
    let openRequests = 0
    let lastSeen = 0
    const client: Client = {
      ...credential,
      isActive: () => openRequests > 0 || Math.abs(this.#runtime.now() - lastSeen) < PRESENT_MS,
      handle: async (request, response, body) => {
        openRequests++
        response.on('close', () => {
          openRequests--
          lastSeen = this.#runtime.now()
        })
        await (await channel).handle(request, response, body)
      },
      end: () => {
        if (this.#clients.get(key) !== client) return
        this.#clients.delete(key)
        forget()
        channel.then((open) => open.close()).catch((error: unknown) => this.#runtime.host.reportFault(error))
      },
    }
    this.#clients.set(key, client)
    const forget = this.#sessions.add(client)
    return client
  }
}
