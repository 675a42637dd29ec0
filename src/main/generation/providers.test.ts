import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { GENERATION_KINDS } from '@core/generation/kinds'
import { mcpClient } from '../testing/mcp-client'
import { creditsFor } from './models'
import { FAL_KEY } from './testing/fal-server'
import { SCRIPT, studio, until, worldWithoutKeys } from './testing/studio'

const PORTRAITS = 'fal-ai/nano-banana-2'

test('a new library has no credits, and a kind with no provider is refused', async () => {
  const world = worldWithoutKeys()
  vi.stubEnv('PATH', '')
  const project_id = world.addScreenplay(SCRIPT)
  const app = await mcpClient(world)
  expect(await app.call('get_credits')).toMatchObject({
    balance: 0,
    kinds: GENERATION_KINDS.map((kind) => ({ kind, models: [] })),
  })
  for (const kind of GENERATION_KINDS)
    expect(await app.refusal('quote_generation', { project_id, kind })).toMatch(/^mcp\.noProvider/)
})

test.each([
  [0.07, 1, 7],
  [0.003, 1, 1],
  [0.084, 5, 42],
  [0.1, 1.001, 11],
  [0.1, 0.3, 3],
  [0, 9, 0],
])('$%d for each of %d units is %d credits', (dollars, units, credits) =>
  expect(creditsFor({ dollars }, units, false)).toBe(credits),
)

test('the writer’s price stands before fal’s, and fal’s before the list', async () => {
  const { world, fal, portrait } = await studio()
  const price = async () => (await world.call('quote_generation', portrait)).credits
  fal.inject('price', 500)
  expect(await price()).toBe(8)
  fal.prices[PORTRAITS] = { unit_price: 0.1, unit: 'image' }
  expect(await price()).toBe(10)
  await world.call('set_model_price', { model: PORTRAITS, dollars: 0.03 })
  expect(await price()).toBe(3)
  await world.call('set_model_price', { model: PORTRAITS })
  expect(await price()).toBe(10)
})

test('providers.json adds a model, however it is saved, and a mistake in it stops all spending', async () => {
  const { world, fal, portrait, start } = await studio()
  const path = join(world.dataDir, 'providers.json')
  const model = {
    id: 'fal-ai/new',
    provider: 'fal',
    kinds: ['character_portrait'],
    dollars: 0.02,
    unit: 'image',
    input: { text_in: '$prompt' },
  }
  const text = `// Mine\r\n${JSON.stringify({ addresses: { fal: fal.address }, models: [model] })}\r\n`
  writeFileSync(path, `\ufeff${text}`, 'utf16le')
  await until(world, await start({ ...portrait, model: model.id, prompt: '$image' }), {
    status: 'Completed',
    credits: 2,
  })
  expect(fal.requests('submit')[0].body).toEqual({ text_in: '$image' })

  for (const [broken, mistake] of [
    [text.replace('0.02', '-1'), /fal-ai\/new: dollars/],
    [text.replace('"dollars"', '"dolars"'), /fal-ai\/new/],
    [text.slice(0, -5), /Line 2/],
  ]) {
    writeFileSync(path, broken)
    expect((await world.call('list_providers')).mistake).toMatch(mistake)
    await expect(world.call('quote_generation', portrait)).rejects.toMatchObject({ code: 'mcp.noProvider' })
    await expect(world.call('set_model_price', { model: PORTRAITS, dollars: 1 })).rejects.toThrow(mistake)
    expect(readFileSync(path, 'utf8')).toBe(broken)
  }
})

test('a key is checked when it is given, and may come from the environment', async () => {
  const { world, start } = await studio()
  await world.call('remove_provider', { provider: 'fal' })
  await expect(world.call('set_up_fal', { key: 'wrong' })).rejects.toThrow('fal did not accept that key.')
  await expect(world.call('set_up_fal', { key: 'two\nlines' })).rejects.toThrow(/^That does not look like a key/)
  expect((await world.call('list_providers')).fal).toEqual({ key: 'none' })
  vi.stubEnv('SCENALOOM_FAL_KEY', `${FAL_KEY}\n`)
  expect((await world.call('list_providers')).fal).toEqual({ key: 'environment' })
  await until(world, await start(), { status: 'Completed' })
  await world.call('set_up_fal', { key: ` Key "${FAL_KEY}" ` })
  expect((await world.call('list_providers')).fal).toEqual({ key: 'saved' })
})

test('a request that cannot be met says what to change', async () => {
  const long = `\nINT. HALL - DAY\n\n${'They talk and talk. '.repeat(1200)}\n`
  const { world, project_id, node_id, portrait } = await studio({ script: SCRIPT + long })
  const app = await mcpClient(world)
  const read = { kind: 'table_read', model: 'fal-ai/elevenlabs/tts/eleven-v3' }
  for (const [request, refusal] of [
    [{ kind: 'character_portrait' }, /needs entity_id/],
    [{ ...portrait, kind: 'prop_image' }, /Use kind character_portrait/],
    [{ ...portrait, model: 'other' }, /Use one of: fal-ai/],
    [{ ...portrait, options: { seed: 1 } }, /seed/],
    [{ ...portrait, options: { from_image: 'nothing' } }, /^mcp\.notFound/],
    [{ ...portrait, model: `${PORTRAITS}/edit` }, /needs options\.from_image/],
    [{ kind: 'storyboard_frame' }, /needs node_id/],
    [{ kind: 'storyboard_frame', node_id: 'gone' }, /^mcp\.notFound/],
    [{ kind: 'video_shot', node_id, options: { duration: 60 } }, /options\.duration must be one of/],
    [{ ...read, node_id, options: { voices: { MARA: 'Nobody' } } }, /options\.voices must be one of/],
    [read, /at most 25 minutes/],
  ])
    expect(await app.refusal('quote_generation', { project_id, ...request })).toMatch(refusal)
})
