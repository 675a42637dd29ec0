import { createServer, type IncomingMessage, type RequestListener, type Server, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { BridgeStatus } from '@core/protocol/bridge'

export const MCP_PATH = '/mcp'
const DEFAULT_PORT = 47823
const BUSY_RETRY_MS = 3_000

export const isLoopback = (host: string): boolean => /^(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?$/i.test(host)

export function refuseRequest(response: ServerResponse, status: number, message: string, code = -32000): void {
  response.writeHead(status, { 'Content-Type': 'application/json' })
  response.end(JSON.stringify({ jsonrpc: '2.0', id: null, error: { code, message } }))
}

/** A web page can reach this port too: by a name of its own that resolves here, or with its own Origin. */
function isLocal({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return isLoopback(host) && (origin === undefined || isLoopback(origin.replace(/^https?:\/\//, '')))
}

/** The port on 127.0.0.1. While another program has it, it is tried again every few seconds. */
export class HttpServer {
  #state: BridgeStatus['http']['state'] = 'off'
  #port: number
  #server: Server | undefined
  #retry: NodeJS.Timeout | undefined
  readonly #handle: RequestListener
  readonly #changed: () => void

  constructor(portSetting: string | undefined, handle: RequestListener, changed: () => void) {
    const setting = portSetting?.trim() || String(DEFAULT_PORT)
    this.#port = /^\d{1,5}$/.test(setting) && Number(setting) < 2 ** 16 ? Number(setting) : -1
    this.#handle = handle
    this.#changed = changed
  }

  get status(): BridgeStatus['http'] {
    return { state: this.#state, port: this.#port, url: `http://127.0.0.1:${this.#port}${MCP_PATH}` }
  }

  async open(): Promise<void> {
    if (this.#server) return
    if (this.#port < 0) return this.#become('failed')
    const server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
      if (isLocal(request)) this.#handle(request, response)
      else refuseRequest(response, 403, 'Scenaloom answers only programs on this computer, not web pages.')
    })
    this.#server = server
    const failure = await new Promise<NodeJS.ErrnoException | void>((resolve) =>
      server.on('error', resolve).on('close', resolve).listen(this.#port, '127.0.0.1', resolve),
    )
    if (this.#server !== server) return void server.close()
    if (!failure) {
      this.#port = (server.address() as AddressInfo).port
      return this.#become('on')
    }
    this.#server = undefined
    clearTimeout(this.#retry)
    if (failure.code !== 'EADDRINUSE') return this.#become('failed')
    this.#retry = setTimeout(() => void this.open(), BUSY_RETRY_MS).unref()
    this.#become('busy')
  }

  close(): void {
    clearTimeout(this.#retry)
    this.#server?.close().closeAllConnections()
    this.#server = undefined
    this.#become('off')
  }

  #become(state: BridgeStatus['http']['state']): void {
    if (state === this.#state) return
    this.#state = state
    this.#changed()
  }
}
