import { randomUUID } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
import * as decoding from 'lib0/decoding'
import { WebSocket } from 'ws'
import { WebsocketProvider } from 'y-websocket'
import * as Y from 'yjs'
import { encodeFrame, MESSAGE_RECEIPT } from '../../core/sync/frames'

export const PASSWORD = 'correct horse battery'

export async function until<T>(check: () => T | Promise<T>, what = String(check)): Promise<NonNullable<T>> {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await setTimeout(10)) {
    const value = await check()
    if (value) return value
  }
  throw new Error(`Timed out waiting for ${what}`)
}

/** Someone who uses the server with nothing but fetch and the stock y-websocket client. */
export class Person {
  url: string
  token: string
  id = ''

  constructor(url: string, token = '') {
    this.url = url
    this.token = token
  }

  static async signUp(url: string, name: string, code?: string): Promise<Person> {
    const person = new Person(url)
    const email = `${name.toLowerCase()}@example.com`
    const { token, user, error } = await person.ask('POST', '/sign-up', { name, email, password: PASSWORD, code })
    if (error) throw new Error(error)
    return Object.assign(person, { token, id: user.id })
  }

  /** The same person at another node. */
  at(url: string): Person {
    return Object.assign(new Person(url, this.token), { id: this.id })
  }

  fetch(method: string, path: string, body?: unknown, headers = {}): Promise<Response> {
    return fetch(`${this.url}/api${path}`, {
      method,
      headers: { ...this.#headers, ...headers },
      body: body instanceof Uint8Array ? Buffer.from(body) : JSON.stringify(body),
    })
  }

  // oxlint-disable-next-line typescript/no-explicit-any
  async ask(method: string, path: string, body?: unknown): Promise<any> {
    return (await this.fetch(method, path, body)).json()
  }

  async createProject(): Promise<string> {
    const id = randomUUID()
    const { error } = await this.ask('POST', '/projects', { id })
    if (error) throw new Error(error)
    return id
  }

  async invite(project: string, role: string): Promise<string> {
    return (await this.ask('POST', `/projects/${project}/invitations`, { role })).link.split('#')[1]
  }

  async add(other: Person, project: string, role: string): Promise<void> {
    await other.ask('POST', '/join', { code: await this.invite(project, role) })
  }

  connect(room: string, { doc = new Y.Doc(), headers = {} } = {}): Client {
    return new Client(this.url, room, doc, { ...this.#headers, ...headers })
  }

  get #headers(): Record<string, string> {
    return this.token ? { authorization: `Bearer ${this.token}` } : {}
  }
}

export class Client {
  readonly doc: Y.Doc
  readonly provider: WebsocketProvider
  /** The code with which the server turned it away for good. */
  readonly refused: Promise<number>
  readonly #receipts = new Map<number, () => void>()

  constructor(url: string, room: string, doc: Y.Doc, headers: Record<string, string>) {
    class WithHeaders extends WebSocket {
      constructor(address: string) {
        super(address, { headers })
      }
    }
    this.doc = doc
    const options = { WebSocketPolyfill: WithHeaders as never, disableBc: true }
    this.provider = new WebsocketProvider(`${url.replace('http', 'ws')}/sync`, room, doc, options)
    this.refused = new Promise((resolve) => this.provider.on('closed', ({ code }) => resolve(code)))
    this.provider.messageHandlers[MESSAGE_RECEIPT] = (_, decoder) =>
      this.#receipts.get(decoding.readVarUint(decoder))?.()
  }

  get text(): string {
    return this.doc.getText().toJSON()
  }

  type(words: string): void {
    this.doc.getText().insert(this.doc.getText().length, words)
  }

  async synced(): Promise<this> {
    await until(() => this.provider.synced, 'the handshake')
    return this
  }

  /** Resolves once the server says that all so far is committed. */
  stored(): Promise<void> {
    const token = this.#receipts.size
    this.provider.ws?.send(encodeFrame({ type: 'receipt', token, seq: 0 }) as Uint8Array<ArrayBuffer>)
    return new Promise((resolve) => this.#receipts.set(token, resolve))
  }

  close(): void {
    this.provider.destroy()
    this.provider.awareness.destroy()
  }
}
