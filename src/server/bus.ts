import { randomUUID } from 'node:crypto'
import type { Redis } from 'ioredis'
import type { Log } from './log'

/** Hints between nodes. None holds a writer's words, and all may be lost: the database is the only truth. */
export type Hint =
  /** The logs of these rooms now end at these places. */
  | { type: 'rooms'; ends: [room: string, seq: number][] }
  /** Something else about a project changed. `formerMembers` are to be told too. */
  | { type: 'project'; projectId: string; formerMembers?: string[] }
  /** A role or a session changed. */
  | { type: 'access' }
  /** An awareness update in base64, or without one a request for everyone's. */
  | { type: 'presence'; room: string; update?: string }

const CHANNEL = 'scenaloom'

export class Bus {
  readonly #node = randomUUID()
  readonly #listeners: ((hint: Hint) => void)[] = []
  #redis: { publisher: Redis; subscriber: Redis } | undefined
  #subscribed = false

  /** Whether hints from other nodes are arriving. */
  get connected(): boolean {
    return this.#subscribed && this.#redis?.publisher.status === 'ready'
  }

  /** Returns without waiting for Redis, and keeps trying for as long as it is away. */
  async connect(url: string, log: Log): Promise<void> {
    const { Redis } = await import('ioredis')
    const options = { enableOfflineQueue: false, autoResubscribe: false, retryStrategy: () => 500 }
    const [publisher, subscriber] = [new Redis(url, options), new Redis(url, options)]
    this.#redis = { publisher, subscriber }
    let reported = false
    const report = (error: unknown) => {
      if (!reported) log.error('redis.unreachable', error)
      reported = true
    }
    publisher.on('error', report)
    subscriber.on('error', report)
    subscriber.on('close', () => (this.#subscribed = false))
    subscriber.on('ready', () => {
      subscriber.subscribe(CHANNEL).then(() => {
        this.#subscribed = true
        reported = false
        log.info('redis.connected')
      }, report)
    })
    subscriber.on('message', (_channel, message) => {
      try {
        const { node, hint } = JSON.parse(message) as { node: string; hint: Hint }
        if (node !== this.#node) for (const listener of this.#listeners) listener(hint)
      } catch (error) {
        log.error('redis.badHint', error)
      }
    })
  }

  /** Hears the other nodes, never this one. */
  listen(listener: (hint: Hint) => void): void {
    this.#listeners.push(listener)
  }

  tell(hint: Hint): void {
    if (this.#redis?.publisher.status !== 'ready') return
    this.#redis.publisher.publish(CHANNEL, JSON.stringify({ node: this.#node, hint })).catch(() => {})
  }

  close(): void {
    this.#redis?.publisher.disconnect()
    this.#redis?.subscriber.disconnect()
  }
}
