import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { assetPath } from '../store/assets'
import { mcpClient } from '../testing/mcp-client'
import { FAL_KEY, falServer } from './testing/fal-server'
import { OPENAI_KEY, openAiServer } from './testing/openai-server'
import { studio, until } from './testing/studio'

const times = (count, fault) => Array(count).fill(fault)
const gallery = async ({ world, project_id }) => (await world.call('list_gallery', { project_id })).generations
const reached = (server, step) =>
  vi.waitFor(() => expect(server.requests(step)).not.toEqual([]), { timeout: 20_000, interval: 5 })

describe('fal', () => {
  test('a portrait goes from the queue into the project, and its link opens it', async () => {
    const given = await studio({
      host: { previewOf: (path) => ({ mimeType: 'image/png', data: readFileSync(path, 'base64') }) },
    })
    const { world, fal, start } = given
    const app = await mcpClient(world)
    fal.startsAs = 'IN_QUEUE'
    const generation_id = await start()
    await reached(fal, 'status')
    expect(await app.call('get_generation', { generation_id })).toMatchObject({ status: 'Pending', progress: 0 })
    expect(world.runtime.lifetime.isBusy).toBe(true)
    fal.jobs[0].status = 'IN_PROGRESS'
    await until(world, generation_id, { status: 'Running', progress: 50 })
    fal.jobs[0].status = 'COMPLETED'
    await until(world, generation_id, { status: 'Completed', progress: 100, credits: 8, refunded: 0 })

    const [{ url, body }] = fal.requests('submit')
    expect(url.pathname).toBe('/fal-ai/nano-banana-2')
    expect(body).toEqual({ prompt: expect.stringMatching(/portrait of Mara/i), aspect_ratio: '3:4', resolution: '1K' })
    expect(fal.requests('download')[0].headers.authorization).toBeUndefined()
    const [{ asset }] = await gallery(given)
    expect(readFileSync(assetPath(world.runtime.db, asset.hash))).toEqual(fal.jobs[0].bytes)

    const { structuredContent, content } = await app.raw('get_generation', { generation_id })
    expect(content[1]).toMatchObject({ type: 'image', data: fal.jobs[0].bytes.toString('base64') })
    const link = structuredContent.result_url
    const statusOf = async (address) => (await fetch(address)).status
    expect(Buffer.from(await (await fetch(link)).arrayBuffer())).toEqual(fal.jobs[0].bytes)
    expect(await statusOf(link.replace(/\.(\d+)\.png$/, '.9$1.png'))).toBe(404)
    await world.call('update_app', { app_id: app.appId, grant: { projectIds: [] } })
    expect(await statusOf(link)).toBe(404)
    await world.call('update_app', { app_id: app.appId, grant: { projectIds: null, pausedBy: 'writer' } })
    expect(await statusOf(link)).toBe(404)
    await world.call('update_app', { app_id: app.appId, grant: { pausedBy: null } })
    expect(await statusOf(link)).toBe(200)
    world.advanceClock(60 * 60_000)
    expect(await statusOf(link)).toBe(404)
    expect(
      await statusOf((await app.call('list_generations', { status: 'Completed' })).generations[0].result_url),
    ).toBe(200)
    await vi.waitFor(() => expect(readdirSync(join(world.dataDir, 'generating'))).toEqual([]))
  })

  test('a video starts from a frame, or else from its text', async () => {
    const { world, fal, start, node_id } = await studio({ balance: 200 })
    const from_image = await start({ kind: 'storyboard_frame', node_id })
    await until(world, from_image, { status: 'Completed', credits: 1 })
    const shot = await start({ kind: 'video_shot', node_id, options: { from_image, duration: 10, sound: true } })
    await until(world, shot, { status: 'Completed', credits: 126, media_type: 'video/mp4' })
    await until(world, await start({ kind: 'video_shot', node_id }), { status: 'Completed', credits: 42 })
    const start_image_url = `data:image/png;base64,${fal.jobs[0].bytes.toString('base64')}`
    expect(fal.requests('submit').map(({ body }) => body)).toMatchObject([
      { prompt: expect.stringContaining('Rain hammers the glass'), image_size: 'landscape_16_9' },
      { start_image_url, duration: '10', generate_audio: true },
      { aspect_ratio: '16:9', duration: '5', generate_audio: false },
    ])
  })

  test.each([
    ['429 on submitting', 'submit', [429], 0, /Error 429/],
    ['500 on submitting', 'submit', [500], 0, /Error 500/],
    ['401 on submitting', 'submit', [401], 0, /key/],
    ['a redirect on submitting', 'submit', [{ status: 307, headers: { Location: '/elsewhere/x' } }], 0, /307/],
    ['422 on submitting', 'submit', [{ status: 422, json: { detail: [{ msg: `No: ${FAL_KEY}` }] } }], 8, /No: …$/],
    ['a failed job', 'status', [{ json: { status: 'COMPLETED', error: 'Out of memory' } }], 8, /Out of memory/],
    ['a result that is an error', 'result', [422], 8, /Error 422/],
    ['a download that always breaks off', 'download', times(6, 'truncated'), 8, /in full/],
    ['a page in place of a picture', 'download', [{ bytes: Buffer.alloc(1e5, '<html>') }], 8, /cannot be used/],
    [
      'a link to a file on this computer',
      'result',
      [{ json: { images: [{ url: 'file:///picture.png' }] } }],
      8,
      /cannot be used/,
    ],
  ])('%s is refunded and not sent again', async (_name, step, faults, counted, error) => {
    const { world, fal, start, balance, spent } = await studio()
    fal.inject(step, ...faults)
    await until(world, await start(), { status: 'Failed', refunded: 8, error: expect.stringMatching(error) })
    expect([await balance(), await spent(), fal.requests('submit').length]).toEqual([100, counted, 1])
  })

  test('with no connection, nothing was sent and it is refunded', async () => {
    const { world, fal, start, spent } = await studio()
    fal.close()
    await until(world, await start(), {
      status: 'Failed',
      refunded: 8,
      error: expect.stringMatching(/nothing was sent/),
    })
    expect(await spent()).toBe(0)
  })

  test('lost replies, 429, 5xx and a truncated download while following are ridden out', async () => {
    const given = await studio()
    const { world, fal, start } = given
    fal.inject('status', 'lost', 429, 503, 'truncated')
    fal.inject('result', 500, 'lost', 429)
    fal.inject('download', 'truncated', { bytes: Buffer.from('short') }, 503)
    await until(world, await start(), { status: 'Completed', refunded: 0 })
    expect(readFileSync(assetPath(world.runtime.db, (await gallery(given))[0].asset.hash))).toEqual(fal.jobs[0].bytes)
    expect(fal.requests('submit')).toHaveLength(1)
  })

  test.each([
    ['lost', false, 100],
    ['truncated', true, 92],
  ])('a %s reply to the submission is never resent, and the writer settles it', async (fault, billed, left) => {
    const { world, fal, start, balance } = await studio()
    fal.inject('submit', fault)
    const generation_id = await start()
    await until(world, generation_id, { status: 'Failed', outcome_unknown: true, refunded: 0 })
    world.restart()
    expect(await world.call('get_credit_history')).toMatchObject({
      balance: 92,
      to_settle: [{ generation_id, subject: 'MARA' }],
    })
    await world.call('settle_generation', { generation_id, billed })
    await expect(world.call('settle_generation', { generation_id, billed: false })).rejects.toThrow(/Not found/)
    expect([await balance(), fal.requests('submit').length]).toEqual([left, 1])
  })

  test('the key does not follow a ticket to another server', async () => {
    const { world, fal, start } = await studio()
    const other = await falServer()
    onTestFinished(other.close)
    fal.inject('submit', {
      json: { request_id: '0', status_url: other.address, response_url: other.address, cancel_url: other.address },
    })
    await until(world, await start(), { status: 'Failed', refunded: 8 })
    expect(other.requests()).toEqual([])
  })

  test('after a restart with no keyring, a job waits for its key and then finishes', async () => {
    const { world, fal, start } = await studio()
    fal.startsAs = 'IN_PROGRESS'
    const generation_id = await start()
    await until(world, generation_id, { status: 'Running' })
    await world.call('remove_provider', { provider: 'fal' })
    world.restart()
    await until(world, generation_id, {
      status: 'Running',
      error: expect.stringMatching(/waiting for the provider’s key/),
    })
    expect(world.runtime.jobs.isBusy).toBe(false)
    fal.jobs[0].status = 'COMPLETED'
    await world.call('set_up_fal', { key: FAL_KEY })
    expect(await until(world, generation_id, { status: 'Completed' })).not.toHaveProperty('error')
  })

  test('a job that never ends is refunded after a day, and one whose project is deleted stops', async () => {
    const { world, fal, start, project_id } = await studio()
    fal.startsAs = 'IN_QUEUE'
    const generation_id = await start()
    world.advanceClock(25 * 60 * 60_000)
    await until(world, generation_id, { status: 'Failed', refunded: 8 })
    await start()
    await world.call('trash_project', { project_id })
    await world.call('delete_project', { project_id })
    await vi.waitFor(() => expect((world.runtime.jobs.wake(), world.runtime.jobs.isBusy)).toBe(false), 10_000)
    expect((await world.call('get_credit_history')).entries[0]).toMatchObject({ type: 'charge', subject: undefined })
  })
})

describe('cancelling', () => {
  async function running(startsAs) {
    const given = await studio()
    given.fal.startsAs = startsAs
    const generation_id = await given.start()
    const app = await mcpClient(given.world)
    await reached(given.fal, 'status')
    return { ...given, generation_id, cancel: () => app.call('cancel_generation', { generation_id }) }
  }

  test('a queued job is refunded at once, and only once', async () => {
    const { cancel, balance, spent, fal } = await running('IN_QUEUE')
    for (const result of [...(await Promise.all([cancel(), cancel()])), await cancel()])
      expect(result).toEqual({ status: 'Cancelled', refunded: 8 })
    expect([await balance(), await spent(), fal.requests('cancel').length]).toEqual([100, 0, 1])
  })

  test.each([
    ['stops', 'Cancelled by the user', { status: 'Cancelled', refunded: 8 }],
    ['finishes anyway', undefined, { status: 'Completed', refunded: 0 }],
  ])('a running job is not refunded before it %s', async (_name, error, end) => {
    const given = await running('IN_PROGRESS')
    expect(await given.cancel()).toMatchObject({
      status: 'Running',
      refunded: 0,
      note: expect.stringMatching(/may still finish/),
    })
    expect((await gallery(given))[0].cancelling).toBe(true)
    Object.assign(given.fal.jobs[0], { status: 'COMPLETED', error })
    await until(given.world, given.generation_id, end)
    expect(await given.spent()).toBe(8)
  })

  test('too late, it says so and keeps the result', async () => {
    const { world, fal, cancel, generation_id, balance } = await running('IN_QUEUE')
    fal.inject('status', ...times(3, { json: { status: 'IN_PROGRESS' } }))
    fal.jobs[0].status = 'COMPLETED'
    expect(await cancel()).toMatchObject({ refunded: 0, note: expect.stringMatching(/be stopped/) })
    await until(world, generation_id, { status: 'Completed' })
    expect(await balance()).toBe(92)
  })

  test.each([503, 'lost'])('a cancel that meets %s still ends as cancelled', async (fault) => {
    const { world, fal, cancel, generation_id } = await running('IN_QUEUE')
    fal.inject('cancel', fault)
    await cancel()
    await until(world, generation_id, { status: 'Cancelled', refunded: 8 })
  })
})

describe('an OpenAI-compatible server', () => {
  async function served() {
    const given = await studio()
    const server = await openAiServer()
    onTestFinished(server.close)
    const speech = { model: 'tts', dollars: 0.2, voices: ['alloy', 'echo', 'nova'] }
    await given.world.call('set_up_server', {
      address: server.address,
      key: OPENAI_KEY,
      image: { model: 'painter', dollars: 0.07 },
      speech,
    })
    return { ...given, server, paint: () => given.start({ ...given.portrait, model: 'painter' }) }
  }

  test('makes pictures and speech, and no key is kept or shown anywhere', async () => {
    const given = await served()
    const { world, server, paint, start, node_id } = given
    await until(world, await paint(), { status: 'Completed', credits: 7, media_type: 'image/png' })
    expect(server.requests('image')[0].body).toMatchObject({ model: 'painter', size: '1024x1536', n: 1 })
    await until(world, await start({ kind: 'table_read', node_id, model: 'tts' }), {
      status: 'Completed',
      credits: 3,
      media_type: 'audio/wav',
    })
    expect(new Set(server.requests('speech').map(({ body }) => body.voice)).size).toBe(3)
    expect((await gallery(given))[0].lines[1]).toMatchObject({ start: 0.57, end: 0.8 })
    server.inject('image', { status: 400, json: { error: { message: `Bad request from ${OPENAI_KEY}` } } })
    await until(world, await paint(), { status: 'Failed' })
    await until(world, await start())

    const shown = await Promise.all(
      ['list_providers', 'get_credits', 'get_credit_history', 'list_generations'].map((name) => world.call(name)),
    )
    const files = readdirSync(world.dataDir, { withFileTypes: true }).filter((entry) => entry.isFile())
    const all =
      JSON.stringify(shown) + files.map(({ name }) => readFileSync(join(world.dataDir, name), 'latin1')).join()
    expect([OPENAI_KEY, FAL_KEY].filter((key) => all.includes(key))).toEqual([])
  })

  test.each([
    [429, { refunded: 7 }, 0],
    [400, { refunded: 7 }, 0],
    [500, { refunded: 7 }, 7],
    ['truncated', { refunded: 7 }, 7],
    ['lost', { refunded: 0, outcome_unknown: true }, 7],
  ])('%s fails it, and it is not sent again', async (fault, end, counted) => {
    const { world, server, paint, spent } = await served()
    server.inject('image', fault)
    await until(world, await paint(), { status: 'Failed', ...end })
    expect([await spent(), server.requests().length]).toEqual([counted, 1])
  })

  test.each([
    ['image', { status: 'Completed', refunded: 0 }],
    ['speech', { status: 'Cancelled', refunded: 3 }],
  ])('a late cancel of %s stops only what has not been sent', async (step, end) => {
    const { world, server, paint, start, node_id, spent } = await served()
    const reply = Promise.withResolvers()
    server.inject(step, () => reply.promise)
    const generation_id = await (step === 'image' ? paint() : start({ kind: 'table_read', node_id, model: 'tts' }))
    await reached(server, step)
    const cancelled = world.call('cancel_generation', { generation_id })
    setImmediate(() => reply.resolve())
    await cancelled
    const { credits } = await until(world, generation_id, end)
    expect([await spent(), server.requests().length]).toEqual([credits, 1])
  })

  test('a picture given as a link is fetched with no key, and again if it breaks off', async () => {
    const { world, server, paint } = await served()
    server.inject('image', { json: { data: [{ url: `${server.address}/file` }] } })
    server.inject('download', 'truncated')
    await until(world, await paint(), { status: 'Completed' })
    expect(server.requests('download').map(({ headers }) => headers.authorization)).toEqual([undefined, undefined])
  })

  test('a key stays with its address', async () => {
    const { world, paint } = await served()
    const other = await openAiServer()
    onTestFinished(other.close)
    await world.call('set_up_server', { address: `${other.address}/v1/`, image: { model: 'painter', dollars: 0.07 } })
    await until(world, await paint(), { status: 'Failed' })
    expect(other.requests('image')[0].headers.authorization).toBeUndefined()
  })
})
