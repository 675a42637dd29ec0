// Shared by the unit tests and the end-to-end tests, so it depends on neither's runner.
// oxlint-disable typescript/no-explicit-any -- a request's body is whatever was sent
import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'

export interface Received {
  /** What the protocol calls this request, such as "submit" or "status". */
  step: string
  url: URL
  headers: IncomingHttpHeaders
  body: any
}
export type Answer = { status?: number; json?: unknown; bytes?: Uint8Array; headers?: Record<string, string> }
/**
 * In place of the proper answer: an HTTP status or a whole answer, with no work done; or the work done and then no
 * reply, or half of it; or a function that runs when the work is done, before the reply goes.
 */
export type Fault = number | Answer | 'lost' | 'truncated' | (() => unknown)

function respond(response: ServerResponse, { status = 200, json = {}, bytes, headers }: Answer, truncated = false) {
  const body = bytes ?? Buffer.from(JSON.stringify(json))
  response.writeHead(status, { 'Content-Length': body.length, ...headers })
  if (truncated) response.write(body.subarray(0, body.length >> 1), () => response.destroy())
  else response.end(body)
}

/** A provider on a loopback port, which records each request and plays the faults that a test lines up. */
export async function mockServer(
  stepOf: (method: string, path: string) => string,
  answer: (request: Received) => Answer,
) {
  const received: Received[] = []
  const faults = new Map<string, Fault[]>()
  const server = createServer((incoming, response) => {
    const handle = async () => {
      const url = new URL(incoming.url!, address)
      const body = JSON.parse((await text(incoming)) || '{}')
      const request = { step: stepOf(incoming.method!, url.pathname), url, headers: incoming.headers, body }
      received.push(request)
      const fault = faults.get(request.step)?.shift()
      if (typeof fault === 'number') return respond(response, { status: fault, json: { detail: `Error ${fault}` } })
      if (typeof fault === 'object') return respond(response, fault)
      const proper = answer(request)
      if (typeof fault === 'function') await fault()
      if (fault === 'lost') response.destroy()
      else respond(response, proper, fault === 'truncated')
    }
    handle().catch(() => response.destroy())
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return {
    address,
    requests: (step?: string) => received.filter((request) => !step || request.step === step),
    /** For the next requests of this step, one each. */
    inject: (step: string, ...next: Fault[]) => void faults.set(step, [...(faults.get(step) ?? []), ...next]),
    close: () => server.close().closeAllConnections(),
  }
}
