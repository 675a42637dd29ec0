import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { MP4, mp3Of, pngOf } from './media'
import { mockServer, type Answer, type Received } from './mock-server'

export const FAL_KEY = 'test-id:test-secret-5f2c9a'

interface FalJob {
  status: 'IN_QUEUE' | 'IN_PROGRESS' | 'COMPLETED'
  error?: string
  field: 'images' | 'video' | 'audio'
  bytes: Uint8Array
}

function stepOf(method: string, path: string): string {
  if (method === 'POST') return 'submit'
  if (method === 'PUT') return 'cancel'
  if (path.startsWith('/files/')) return 'download'
  return path === '/v1/models/pricing' ? 'price' : path.endsWith('/status') ? 'status' : 'result'
}

/**
 * fal's queue, as its documentation describes it. The steps are price, submit, status, result, download and cancel.
 * To use it: `fal.serve(dataDir)`, then the operations `set_up_fal` with FAL_KEY and `set_allowance`.
 */
export async function falServer() {
  const jobs: FalJob[] = []
  const state = {
    /** The status of a new job. A test moves one on by setting `jobs[n].status`. */
    startsAs: 'COMPLETED' as FalJob['status'],
    prices: {} as Record<string, { unit_price: number; unit: string }>,
    video: MP4 as Uint8Array,
  }

  function submit({ url, body }: Received): Answer {
    const made =
      'text' in body
        ? ({ field: 'audio', bytes: mp3Of(body.text.length) } as const)
        : 'duration' in body
          ? ({ field: 'video', bytes: state.video } as const)
          : ({ field: 'images', bytes: pngOf(1024, 576, jobs.length) } as const)
    const request_id = String(jobs.push({ status: state.startsAs, ...made }) - 1)
    const base = `${server.address}${url.pathname.split('/').slice(0, 3).join('/')}/requests/${request_id}`
    return { json: { request_id, status_url: `${base}/status`, response_url: base, cancel_url: `${base}/cancel` } }
  }

  function cancel(job: FalJob): Answer {
    if (job.status === 'COMPLETED') return { status: 400, json: { status: 'ALREADY_COMPLETED' } }
    if (job.status === 'IN_PROGRESS') return { status: 202, json: { status: 'CANCELLATION_REQUESTED' } }
    Object.assign(job, { status: 'COMPLETED', error: 'Cancelled' })
    return { json: { status: 'OK' } }
  }

  function answer(request: Received): Answer {
    const { step, url, headers } = request
    const id = /\/(?:requests|files)\/(\d+)/.exec(url.pathname)?.[1]
    const job = jobs[Number(id)]
    if (step === 'download') return job ? { bytes: job.bytes } : { status: 404 }
    if (headers.authorization !== `Key ${FAL_KEY}`) return { status: 401, json: { detail: 'Invalid key' } }
    if (step === 'submit') return submit(request)
    if (step === 'price') {
      const endpoint_id = url.searchParams.get('endpoint_id')!
      return { json: { prices: state.prices[endpoint_id] ? [{ endpoint_id, ...state.prices[endpoint_id] }] : [] } }
    }
    if (!job) return { status: 404, json: { status: 'NOT_FOUND' } }
    if (step === 'cancel') return cancel(job)
    if (step === 'status')
      return { status: job.status === 'COMPLETED' ? 200 : 202, json: { status: job.status, error: job.error } }
    const file = { url: `${server.address}/files/${id}`, file_size: job.bytes.length }
    return { json: { [job.field]: job.field === 'images' ? [file] : file } }
  }

  const server = await mockServer(stepOf, answer)
  /** Makes this server the fal of a data folder. */
  const serve = (dataDir: string) =>
    writeFileSync(join(dataDir, 'providers.json'), JSON.stringify({ addresses: { fal: server.address } }))
  return Object.assign(state, server, { jobs, serve })
}
