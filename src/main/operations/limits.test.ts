// The limits of docs/limits.md that are quick to try at their edge. `npm run bench -- limits` has the others.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { pngOf } from '../generation/testing/media'
import { studio, until } from '../generation/testing/studio'
import { mcpClient } from '../testing/mcp-client'
import { testRuntime } from '../testing/runtime'

const MEGABYTE = 2 ** 20
const padded = (bytes, size) => Buffer.concat([bytes], size)
const pictureOf = (size) => padded(pngOf(8, 8, 1), size)

test('a picture of 40 MB comes in, dropped or chosen, and one a byte larger does not', async () => {
  const world = testRuntime({ chooseFiles: async () => [join(world.dataDir, 'large.png')] })
  const project_id = world.addScreenplay('Gulls.')
  async function add(size) {
    const bytes = pictureOf(size)
    writeFileSync(join(world.dataDir, 'large.png'), bytes)
    const results = await Promise.allSettled(
      [{ bytes }, {}].map((more) => world.call('add_picture', { project_id, ...more })),
    )
    return results.map(({ value, reason }) => reason?.message ?? value.hashes.length)
  }
  expect(await add(40 * MEGABYTE + 1)).toEqual(Array(2).fill(expect.stringContaining('limit is 40 MB')))
  expect(world.runtime.db.all('SELECT hash FROM assets')).toEqual([])
  expect(await add(40 * MEGABYTE)).toEqual([1, 1])
})

test('a generation starts from a picture of 10 MB at most, and brings back 100 MB at most', async () => {
  const { world, fal, project_id, node_id, start } = await studio({ balance: 500 })
  const shot = { project_id, kind: 'video_shot', node_id }
  async function quoteFrom(size) {
    const [from_image] = (await world.call('add_picture', { project_id, bytes: pictureOf(size) })).hashes
    return world.call('quote_generation', { ...shot, options: { from_image } })
  }
  expect(await quoteFrom(10 * MEGABYTE)).toHaveProperty('quote_id')
  await expect(quoteFrom(10 * MEGABYTE + 1)).rejects.toThrow('over 10 MB')

  const { video } = fal
  fal.video = padded(video, 100 * MEGABYTE)
  expect(await until(world, await start(shot))).toMatchObject({ status: 'Completed' })
  fal.video = padded(video, 100 * MEGABYTE + 1)
  expect(await until(world, await start(shot))).toMatchObject({
    status: 'Failed',
    error: expect.stringMatching(/large|100/),
  })
})

test('an app’s texts are taken at their longest, and refused one character past it', async () => {
  const { world, project_id, portrait } = await studio({ script: `Gulls${'a'.repeat(20_001)}\n\nMARA\nHello.` })
  const app = await mcpClient(world)
  const { document_hash } = await world.call('read_script', { project_id })
  const edit = (fountain) => ({ document_hash, edits: [{ op: 'insert_blocks', position: 'end', fountain }] })
  for (const [tool, most, input] of [
    ['propose_script_edits', 200_000, edit],
    ['add_comment', 20_000, (text) => ({ text, request_id: `text ${text.length}` })],
    [
      'add_comment',
      20_000,
      (text) => ({ text: 'So?', anchor: { quote: `s${text.slice(1)}` }, request_id: `${text.length}` }),
    ],
    ['search_project', 500, (query) => ({ query })],
    ['quote_generation', 2_500, (prompt) => ({ ...portrait, prompt })],
  ]) {
    await app.call(tool, { project_id, ...input('a'.repeat(most)) })
    expect(await app.refusal(tool, { project_id, ...input('a'.repeat(most + 1)) })).toMatch(/^mcp.invalidInput/)
  }
})

test('an app makes 1,200 reads in a minute, and no more', async () => {
  const world = testRuntime()
  const { caller } = await world.addApp()
  for (let count = 0; count < 1_200; count++) await world.call('list_projects', {}, caller)
  await expect(world.call('list_projects', {}, caller)).rejects.toThrow('1200 reads a minute')
})

test('a full disk is named also where it is a file that cannot be written', async () => {
  const set = () => {
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' })
  }
  const world = testRuntime({ reportFault() {} })
  world.host.preferences.set = set
  await expect(world.call('set_preferences', { theme: 'dark' })).rejects.toThrow('The disk is full')
})
