import { z } from 'zod'
import { MAX_ASSET_BYTES } from '@core/sync/server-api'
import { Trouble } from './provider'

// Plain fetch, since the vendors' SDKs send a paid request again when its reply is lost. An error from fetch can quote
// a header, so none leaves this file.

export interface Reply {
  status: number
  ok: boolean
  /** Undefined if it broke off. */
  bytes?: Uint8Array
}

/** Failures that come before the first byte of a request has left. */
const NEVER_CONNECTED =
  /^(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT|ERR_TLS_CERT|ERR_SSL_WRONG)|CERT|^UNABLE_TO_/
const LONGEST_DETAIL = 300

const said = z.union([z.string(), z.array(z.object({ msg: z.string() })).transform((all) => all[0]?.msg)])
const errorBody = z.union([
  z.object({ error: z.object({ message: said }) }).transform(({ error }) => error.message),
  z.object({ error: said }).transform(({ error }) => error),
  z.object({ detail: said }).transform(({ detail }) => detail),
])

function neverConnected(error: unknown): boolean {
  const { code = '', syscall, errors } = error as NodeJS.ErrnoException & { errors?: unknown[] }
  return errors ? errors.every(neverConnected) : syscall === 'connect' || NEVER_CONNECTED.test(code)
}

async function bodyOf({ body }: Response): Promise<Uint8Array | undefined> {
  const chunks: Uint8Array[] = []
  let size = 0
  try {
    for await (const chunk of body ?? []) {
      if ((size += chunk.length) > MAX_ASSET_BYTES) break
      chunks.push(chunk)
    }
  } catch {
    return undefined
  }
  if (size > MAX_ASSET_BYTES) throw new Trouble('maybe billed', 'tooLarge')
  return Buffer.concat(chunks)
}

/** A redirect is not followed unless `init` says so: it would carry the key, or the paid request, somewhere else. */
async function exchange(url: string, init: RequestInit, signal: AbortSignal): Promise<Reply | 'unsent' | 'lost'> {
  let response: Response
  try {
    response = await fetch(url, { redirect: 'manual', ...init, signal })
  } catch (error) {
    return neverConnected((error as Error).cause ?? error) ? 'unsent' : 'lost'
  }
  return { status: response.status, ok: response.ok, bytes: await bodyOf(response) }
}

/** A request that costs money. */
export async function submit(url: string, headers: Record<string, string>, body: object, signal: AbortSignal) {
  const init = {
    method: 'POST',
    headers: { ...headers, 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  }
  const reply = await exchange(url, init, signal)
  if (reply === 'unsent') throw new Trouble('free', 'unreachable')
  if (reply === 'lost') throw new Trouble('unknown', 'lostReply')
  return reply
}

/** A request that may be repeated. */
export async function inquire(url: string, init: RequestInit, signal: AbortSignal): Promise<Reply> {
  const reply = await exchange(url, init, signal)
  if (typeof reply === 'string' || reply.status === 429) throw new Trouble('wait', 'waitingForProvider')
  return reply
}

/** A result's link is public, and gets no key. It is HTTPS, unless it is on the host that the writer named. */
export async function download(link: string, address: string, signal: AbortSignal, size?: number): Promise<Uint8Array> {
  const url = URL.parse(link, address)
  const isOwnHost =
    url?.protocol === 'http:' && address.startsWith('http:') && url.hostname === new URL(address).hostname
  if (!url || !(isOwnHost || ['https:', 'data:'].includes(url.protocol))) throw new Trouble('maybe billed', 'badResult')
  const { ok, bytes } = await inquire(url.href, { redirect: 'follow' }, signal)
  if (!ok || !bytes || bytes.length < (size ?? 1)) throw new Trouble('again', 'brokenDownload')
  return bytes
}

export function jsonOf<Schema extends z.ZodType>({ bytes }: Reply, schema: Schema): z.output<Schema> | undefined {
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(bytes)))
  } catch {
    return undefined
  }
}

/** The provider's reason in a line. Some repeat the key that they were sent. */
export function reasonIn(reply: Reply, key: string | undefined): string {
  const reason = jsonOf(reply, errorBody) ?? `HTTP ${reply.status}`
  return (key ? reason.replaceAll(key, '…') : reason).replaceAll(/\s+/g, ' ').slice(0, LONGEST_DETAIL)
}

/** A definite no to a paid request. */
export function refusalOf(reply: Reply, key: string | undefined, maybeBilled: boolean): Trouble {
  if (reply.status === 401) return new Trouble('free', 'keyRefused')
  return new Trouble(maybeBilled ? 'maybe billed' : 'free', 'refused', reasonIn(reply, key))
}
