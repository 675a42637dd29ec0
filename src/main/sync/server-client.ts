import { SCHEMA_VERSION } from '@core/document/stored-meta'
import { SCHEMA_HEADER, SERVER_ERRORS, type ServerErrorCode } from '@core/sync/server-api'
import type { DocumentKey } from '../store/updates'
import { isAboutCertificate, widenTrustAfter } from './certificates'
import { SyncRefusal } from './refusals'

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'

const ANSWER_MS = 20_000
const TRANSFER_MS = 20 * 60_000

/** Calls one server's HTTP API. Whatever goes wrong is thrown as a SyncRefusal, and so is a result after `signal` aborts. */
export class ServerClient {
  readonly url: string
  readonly headers: Record<string, string>
  readonly signal: AbortSignal

  constructor(url: string, token?: string, signal = new AbortController().signal) {
    this.url = url
    this.headers = { [SCHEMA_HEADER]: String(SCHEMA_VERSION), ...(token && { authorization: `Bearer ${token}` }) }
    this.signal = signal
  }

  get socketUrl(): string {
    return this.url.replace(/^http/, 'ws')
  }

  async ask<Answer = object>(method: Method, path: string, body?: object): Promise<Answer> {
    const answer = parseJson(await this.#send(method, path, body && JSON.stringify(body), ANSWER_MS))
    if (!answer) throw new SyncRefusal('notScenaloom')
    return answer as Answer
  }

  download(path: string): Promise<Uint8Array> {
    return this.#send('GET', path, undefined, TRANSFER_MS)
  }

  /** A document's whole state. */
  document({ projectId, documentId }: DocumentKey): Promise<Uint8Array> {
    return this.download(`/projects/${projectId}/documents/${documentId}`)
  }

  async upload(path: string, bytes: Uint8Array): Promise<void> {
    await this.#send('PUT', path, bytes as Uint8Array<ArrayBuffer>, TRANSFER_MS)
  }

  async #send(method: Method, path: string, body: string | Uint8Array<ArrayBuffer> | undefined, timeoutMs: number) {
    let status: number
    let bytes: Uint8Array
    try {
      const signal = AbortSignal.any([this.signal, AbortSignal.timeout(timeoutMs)])
      // A redirect could take a password somewhere that the writer never chose.
      const send = () =>
        fetch(`${this.url}/api${path}`, { method, headers: this.headers, body, signal, redirect: 'manual' })
      const response = await send().catch((error: unknown) => (widenTrustAfter(error) ? send() : Promise.reject(error)))
      status = response.status
      bytes = new Uint8Array(await response.arrayBuffer())
      this.signal.throwIfAborted()
    } catch (error) {
      throw new SyncRefusal(isAboutCertificate(error) ? 'untrusted' : 'unreachable')
    }
    if (status === 200) return bytes
    const { error = '' } = (parseJson(bytes) ?? {}) as { error?: string }
    if (Object.hasOwn(SERVER_ERRORS, error)) throw new SyncRefusal(error as ServerErrorCode)
    throw new SyncRefusal(status === 413 ? 'tooLarge' : status >= 500 ? 'unavailable' : 'notScenaloom')
  }
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes))
  } catch {
    return undefined
  }
}
