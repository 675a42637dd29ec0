import { createHash } from 'node:crypto'
import { Refusal } from '@core/protocol/refusal'
import type { Database } from '../store/database'
import { findRequest, saveRequest, type Request } from '../store/requests'

/** `input` is parsed, so its keys are in the contract's order. */
export function requestOf(caller: string, name: string, input: Record<string, unknown>): Request | undefined {
  if (typeof input.request_id !== 'string') return undefined
  const fingerprint = createHash('sha256')
    .update(JSON.stringify([name, input]))
    .digest('base64')
  return { caller, id: input.request_id, fingerprint }
}

/** Makes a call with a request_id happen once, also across restarts and when its repeats arrive while it runs. */
export class Requests {
  readonly #db: Database
  readonly #running = new Map<string, { fingerprint: string; result: unknown }>()

  constructor(db: Database) {
    this.#db = db
  }

  /** The result, or the promise of it, if this request has succeeded or is running. */
  earlier(request: Request): { result: unknown } | undefined {
    const earlier = this.#running.get(keyOf(request)) ?? findRequest(this.#db, request)
    if (!earlier || earlier.fingerprint === request.fingerprint) return earlier
    throw new Refusal(
      'mcp.requestConflict',
      'This request_id was used with other arguments. Call again with a new one.',
    )
  }

  /** `work` may `keep` its result early, inside its own commit. */
  async once(request: Request, work: (keep: (result: unknown) => void) => Promise<unknown>): Promise<unknown> {
    let kept: unknown
    const keep = (result: unknown) => {
      if (result !== kept) saveRequest(this.#db, request, (kept = result))
    }
    const result = work(keep).then((value) => {
      keep(value)
      return value
    })
    this.#running.set(keyOf(request), { fingerprint: request.fingerprint, result })
    try {
      return await result
    } finally {
      this.#running.delete(keyOf(request))
    }
  }
}

function keyOf({ caller, id }: Request): string {
  return `${caller} ${id}`
}
