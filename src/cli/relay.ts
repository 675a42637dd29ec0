import type { Socket } from 'node:net'
import type { McpWelcome } from '@core/protocol/local-socket'
import type { Greeted } from './app-socket'

type Id = string | number
interface Message {
  jsonrpc?: string
  id?: Id
  method?: string
  params?: { name?: string; uri?: string; requestId?: Id }
}
interface Call {
  message: Message
  line: string
  /** How many copies of the app it was sent to. */
  sends: number
}

export interface RelayEnds {
  toClient(line: string): void
  /** Reaches the app. With `start` it is started if need be; without, undefined means that it is not running. */
  greet(start: boolean, onLine: (line: string) => void): Promise<Greeted<McpWelcome> | undefined>
  /** The app could not be reached even once, so there is no session to keep. */
  fail(reason: string): void
}

const LISTEN = 'subscriptions/listen'
const REPLAYED = 'scenaloom-replay:'
const RETRY_MS = 500
const INTERRUPTED =
  'Scenaloom closed before it answered, so this call may or may not have taken effect. Call it again with the same arguments: what was already done is not done twice.'

/**
 * Carries one client's MCP messages to the app and back. When the app goes away the client's session stays:
 * its next request starts the app again, and the handshake and subscriptions are repeated out of its sight.
 */
export class Relay {
  /** Called whenever every request has had its answer. */
  onIdle = () => {}
  private socket?: Socket
  private isReaching = false
  private retry?: NodeJS.Timeout
  private established = false
  /** Why the app turned the token down, once it has. */
  private disconnected?: string
  private readOnlyTools: string[] = []
  private readonly calls = new Map<Id, Call>()
  private backlog: (Call | string)[] = []
  /** The messages that made the session what it is, by what they set. */
  private readonly session = new Map<string, Message>()
  /** The app's open questions by the id that the client knows, which no later copy of the app reuses. */
  private readonly questions = new Map<Id, Id>()
  private questionCount = 0

  constructor(private readonly ends: RelayEnds) {
    this.reach(true)
  }

  get idle(): boolean {
    return [...this.calls.values()].every((call) => call.message.method === LISTEN)
  }

  fromClient(line: string): void {
    let message: Message
    try {
      message = JSON.parse(line) as Message
    } catch {
      return this.rejectLine(-32700, 'Parse error: each line must be one JSON-RPC message.')
    }
    if (message?.jsonrpc !== '2.0' || (message.method === undefined && message.id === undefined))
      return this.rejectLine(-32600, 'Invalid request: each line must be one JSON-RPC 2.0 message.', message?.id)
    if (message.method === undefined) return this.answerQuestion(message)
    if (message.id === undefined) return this.notify(message, line)
    const call = { message, line, sends: 0 }
    this.calls.set(message.id, call)
    if (this.disconnected) return this.refuse(call, this.disconnected)
    this.forward(call)
    if (!this.socket) this.reach(true)
  }

  rejectLine(code: number, message: string, id: Id | null = null): void {
    this.send({ id, error: { code, message } })
  }

  private notify(message: Message, line: string): void {
    if (message.method === 'notifications/cancelled') this.settle(message.params?.requestId ?? '')
    if (message.method === 'notifications/initialized') this.session.set(message.method, message)
    if (this.socket || !this.established) this.forward(line)
  }

  private answerQuestion(answer: Message): void {
    const id = this.questions.get(answer.id!)
    if (this.questions.delete(answer.id!)) this.forward(JSON.stringify({ ...answer, id }))
  }

  private forward(item: Call | string): void {
    if (!this.socket) this.backlog.push(item)
    else if (typeof item === 'string') this.socket.write(`${item}\n`)
    else if (this.calls.has(item.message.id!)) {
      item.sends++
      this.socket.write(`${item.line}\n`)
    }
  }

  private fromApp(line: string): void {
    const message = JSON.parse(line) as Message & { error?: unknown }
    if (message.method === 'notifications/cancelled') {
      for (const [outer, inner] of this.questions) if (inner === message.params?.requestId) this.withdraw(outer)
    } else if (message.id === undefined) this.ends.toClient(line)
    else if (message.method !== undefined) {
      this.questions.set(++this.questionCount, message.id)
      this.send({ ...message, id: this.questionCount })
    } else if (!String(message.id).startsWith(REPLAYED)) {
      this.ends.toClient(line)
      const request = this.calls.get(message.id)?.message
      if (request && !message.error) this.remember(request)
      this.settle(message.id)
    }
  }

  private remember(request: Message): void {
    const subscription = `subscription ${request.params?.uri}`
    if (request.method === 'initialize') this.session.set(request.method, request)
    else if (request.method === 'resources/subscribe') this.session.set(subscription, request)
    else if (request.method === 'resources/unsubscribe') this.session.delete(subscription)
  }

  private reach(start: boolean): void {
    clearTimeout(this.retry)
    if (this.isReaching) return
    this.isReaching = true
    void this.ends
      .greet(start, (line) => this.fromApp(line))
      .then(
        (greeted) => greeted && this.welcome(greeted),
        (error: Error) => this.giveUp(error.message),
      )
      .then(() => {
        this.isReaching = false
        if (!this.socket && !this.disconnected) this.lookForApp()
      })
  }

  /** Only a request starts the app: otherwise it could never be quit. Subscriptions resume whenever it is back. */
  private lookForApp(): void {
    if (this.idle) this.retry = setTimeout(() => this.reach(false), RETRY_MS).unref()
    else this.reach(true)
  }

  private welcome({ socket, outcome }: Greeted<McpWelcome>): void {
    if (!outcome.ok) {
      socket.destroy()
      this.disconnected = outcome.refusal.message
      return this.giveUp(outcome.refusal.message)
    }
    this.socket = socket
    this.readOnlyTools = outcome.value.readOnlyTools
    socket.on('close', () => this.lose())
    if (this.established)
      for (const [key, message] of this.session)
        this.forward(JSON.stringify(message.id === undefined ? message : { ...message, id: REPLAYED + key }))
    this.established = true
    for (const item of this.backlog.splice(0)) this.forward(item)
  }

  private lose(): void {
    this.socket = undefined
    for (const id of this.questions.keys()) this.withdraw(id)
    for (const call of this.calls.values()) {
      const { method, params } = call.message
      const onlyReads = method !== 'tools/call' || this.readOnlyTools.includes(params?.name ?? '')
      // Once more at most, in case it was this very call that brought the app down.
      if (method === LISTEN || (onlyReads && call.sends < 2)) this.backlog.push(call)
      else this.refuse(call, INTERRUPTED)
    }
    this.lookForApp()
  }

  private giveUp(reason: string): void {
    if (!this.established) this.ends.fail(reason)
    this.backlog = []
    for (const call of this.calls.values()) this.refuse(call, reason)
  }

  private refuse({ message: { id, method } }: Call, reason: string): void {
    const text = `mcp.notConnected: ${reason}`
    if (method !== 'tools/call') this.send({ id, error: { code: -32000, message: text } })
    else this.send({ id, result: { resultType: 'complete', isError: true, content: [{ type: 'text', text }] } })
    this.settle(id!)
  }

  private withdraw(questionId: Id): void {
    this.questions.delete(questionId)
    this.send({ method: 'notifications/cancelled', params: { requestId: questionId } })
  }

  private settle(id: Id): void {
    if (this.calls.delete(id) && this.idle) this.onIdle()
  }

  private send(message: object): void {
    this.ends.toClient(JSON.stringify({ jsonrpc: '2.0', ...message }))
  }
}
