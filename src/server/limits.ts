const MB = 2 ** 20

/** docs/limits.md lists these. Each is well above what a long novel or a busy writers' room brings. */
export const LIMITS = {
  messageBytes: 32 * MB,
  documentBytes: 128 * MB,
  /** What one socket may have waiting, to be sent or to be committed. */
  backlogBytes: 64 * MB,
  presenceBytes: 16 * 1024,
  presencesPerSocket: 16,
  socketsPerUser: 500,
  socketsPerNode: 10_000,
  jsonBytes: MB,
  peoplePerProject: 200,
  compactAfterUpdates: 1000,
  idleRoomMs: 30_000,
  invitationDays: 14,
}

export interface Rate {
  burst: number
  perSecond: number
}

export const RATES = {
  socketMessages: { burst: 5000, perSecond: 1000 },
  userRequests: { burst: 5000, perSecond: 200 },
  attemptsByAddress: { burst: 60, perSecond: 1 / 2 },
  attemptsByEmail: { burst: 10, perSecond: 1 / 30 },
  mailsByUser: { burst: 100, perSecond: 1 / 60 },
} satisfies Record<string, Rate>

/** A token bucket for each key. */
export class RateLimiter<Key = string> {
  readonly #rate: Rate
  readonly #buckets = new Map<Key, { tokens: number; at: number }>()

  constructor(rate: Rate) {
    this.#rate = rate
  }

  allow(key: Key): boolean {
    const { burst, perSecond } = this.#rate
    const now = performance.now()
    const bucket = this.#buckets.get(key) ?? { tokens: burst, at: now }
    bucket.tokens = Math.min(burst, bucket.tokens + ((now - bucket.at) / 1000) * perSecond)
    bucket.at = now
    // Kept in order of use, so that a flood of new keys pushes out only the idlest.
    this.#buckets.delete(key)
    this.#buckets.set(key, bucket)
    if (this.#buckets.size > 50_000) this.#buckets.delete(this.#buckets.keys().next().value!)
    if (bucket.tokens < 1) return false
    bucket.tokens--
    return true
  }
}
