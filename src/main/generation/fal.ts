import { z } from 'zod'
import { PRICE_UNITS, type PriceUnit } from '@core/generation/kinds'
import { download, inquire, jsonOf, reasonIn, refusalOf, submit, type Reply } from './http'
import { Trouble, type Provider, type Ticket } from './provider'

export const FAL_QUEUE = 'https://queue.fal.run'
const FAL_API = 'https://api.fal.ai'
const QUESTION_MS = 30_000
const PRICE_CHECK_MS = 4_000
/** A request that fal found invalid may be billed, and so may one that a gateway gave up on. */
const MAYBE_BILLED = new Set([422, 502, 504])
const CANCEL_ANSWERS = {
  OK: 'stopped',
  CANCELLATION_REQUESTED: 'asked',
  ALREADY_COMPLETED: 'refused',
  NOT_FOUND: 'refused',
} as const

const ticketSchema = z.object({
  request_id: z.string(),
  status_url: z.string(),
  response_url: z.string(),
  cancel_url: z.string(),
})
const statusSchema = z.object({
  status: z.enum(['IN_QUEUE', 'IN_PROGRESS', 'COMPLETED']),
  error: z.unknown().optional(),
})
const cancelSchema = z.object({ status: z.enum(['OK', 'CANCELLATION_REQUESTED', 'ALREADY_COMPLETED', 'NOT_FOUND']) })
const file = z.object({ url: z.string(), file_size: z.number().nullish() }).optional()
const resultSchema = z.object({ images: z.array(file).optional(), image: file, video: file, audio: file })
const pricesSchema = z.object({
  prices: z.array(z.object({ endpoint_id: z.string(), unit_price: z.number().min(0), unit: z.string() })),
})

export function falProvider(address: string, key: string): Provider {
  const headers = { Authorization: `Key ${key}` }

  async function ask(url: string | undefined, signal: AbortSignal, method = 'GET'): Promise<Reply> {
    if (!url || URL.parse(url)?.origin !== new URL(address).origin) throw new Trouble('maybe billed', 'badResult')
    const reply = await inquire(url, { method, headers }, AbortSignal.any([signal, AbortSignal.timeout(QUESTION_MS)]))
    if (reply.status === 401 || reply.status === 403) throw new Trouble('wait', 'waitingForKey')
    return reply
  }

  async function collect({ response_url }: Ticket, signal: AbortSignal): Promise<Uint8Array> {
    const reply = await ask(response_url, signal)
    if (!reply.ok) throw new Trouble(reply.status >= 500 ? 'again' : 'maybe billed', 'failed', reasonIn(reply, key))
    const { images, image, video, audio } = jsonOf(reply, resultSchema) ?? {}
    const result = video ?? audio ?? images?.[0] ?? image
    if (!result) throw new Trouble('again', 'badResult')
    return download(result.url, address, signal, result.file_size ?? undefined)
  }

  return {
    async send(model, input, signal) {
      const reply = await submit(`${address}/${model}`, headers, input, signal)
      if (!reply.ok) throw refusalOf(reply, key, MAYBE_BILLED.has(reply.status))
      const ticket = jsonOf(reply, ticketSchema)
      if (!ticket) throw new Trouble('unknown', 'lostReply')
      return { ticket }
    },

    queue: {
      async follow(ticket, signal) {
        const reply = await ask(ticket.status_url, signal)
        if (reply.status >= 500) throw new Trouble('wait', 'waitingForProvider')
        if (!reply.ok) throw new Trouble('maybe billed', 'failed', reasonIn(reply, key))
        const state = jsonOf(reply, statusSchema)
        if (!state) throw new Trouble('wait', 'waitingForProvider')
        if (state.status !== 'COMPLETED') return state.status === 'IN_QUEUE' ? 'queued' : 'running'
        if (state.error) throw new Trouble('maybe billed', 'failed', reasonIn(reply, key))
        return { bytes: await collect(ticket, signal) }
      },

      async cancel(ticket, signal) {
        const reply = await ask(ticket.cancel_url, signal, 'PUT')
        if (reply.status >= 500) throw new Trouble('wait', 'waitingForProvider')
        return CANCEL_ANSWERS[jsonOf(reply, cancelSchema)?.status ?? 'NOT_FOUND']
      },
    },
  }
}

export interface LivePrice {
  dollars: number
  unit: PriceUnit | undefined
}

/** fal's price for a model today, if it can be had. Asking is free, and sends only the model's id. */
export async function falPrice(
  address: string,
  key: string,
  model: string,
): Promise<LivePrice | 'key refused' | undefined> {
  const url = `${address === FAL_QUEUE ? FAL_API : address}/v1/models/pricing?endpoint_id=${encodeURIComponent(model)}`
  const init = { headers: { Authorization: `Key ${key}` } }
  const reply = await inquire(url, init, AbortSignal.timeout(PRICE_CHECK_MS)).catch(() => undefined)
  if (reply?.status === 401) return 'key refused'
  const price = reply && jsonOf(reply, pricesSchema)?.prices.find(({ endpoint_id }) => endpoint_id === model)
  return (
    price && { dollars: price.unit_price, unit: PRICE_UNITS.find((unit) => [unit, `${unit}s`].includes(price.unit)) }
  )
}
