import { describe, expect, test, vi } from 'vitest'
import { chooseVoice } from '@core/generation/chosen-voices'
import { mcpClient } from '../testing/mcp-client'
import { systemVoice } from './system-voice'
import { loudness } from './testing/media'
import { quoted, SCRIPT, studio, until, worldWithoutKeys } from './testing/studio'

async function readAloud(script, options) {
  const world = worldWithoutKeys()
  const project_id = world.addScreenplay(script)
  const app = await mcpClient(world, { answer: true })
  const { scenes } = await app.call('list_scenes', { project_id })
  const network = vi.spyOn(globalThis, 'fetch')
  const start = await quoted(app, { project_id, kind: 'table_read', node_id: scenes[0].node_id, options })
  const { generation_id, ...started } = await app.call('start_generation', start)
  expect(started).toMatchObject({ credits: 0, balance: 0 })
  await until(world, generation_id, { status: 'Completed' })
  expect(network).not.toHaveBeenCalled()
  network.mockRestore()
  const { result_url } = await app.call('get_generation', { generation_id })
  const wav = Buffer.from(await (await fetch(result_url)).arrayBuffer())
  const [{ lines }] = (await world.call('list_gallery', { project_id })).generations
  const soundOf = ({ start: from, end }) =>
    wav.subarray(...[from, end].map((seconds) => 44 + 2 * Math.round(seconds * 22_050)))
  return { wav, lines, soundOf, blocks: world.blocks(project_id) }
}

describe.skipIf(!systemVoice())('with no key and no network, the system’s voice', () => {
  test('reads a scene audibly through the tools, with each line’s block, speaker and time', async () => {
    const { wav, lines, blocks } = await readAloud(SCRIPT)
    expect(
      lines.map(({ block_id, speaker, text }) => [blocks.findIndex(({ id }) => id === block_id), speaker, text]),
    ).toEqual([
      [0, '', 'INT. LIGHTHOUSE - NIGHT'],
      [1, '', 'Rain hammers the glass.'],
      [4, 'MARA', 'The lamp has gone out again.'],
      [6, 'TOM', 'Then we light it by hand.'],
    ])
    for (const { start, end } of lines) {
      expect(end - start).toBeGreaterThan(1)
      expect(loudness(wav, start, end)).toBeGreaterThan(0.02)
      expect(loudness(wav, end + 0.01, end + 0.29)).toBe(0)
    }
    expect(wav.readUInt32LE(40)).toBe(wav.length - 44)
  })

  test('takes up a reading from the window after a restart', async () => {
    const world = worldWithoutKeys()
    const project_id = world.addScreenplay(SCRIPT)
    const start = await quoted(world, { project_id, kind: 'table_read' }, { confirm: true })
    const { generation_id } = await world.call('start_generation', start)
    await until(world, generation_id, { status: 'Running' })
    world.restart()
    const { result_url } = await until(world, generation_id, { status: 'Completed' })
    const wav = Buffer.from(await (await fetch(result_url)).arrayBuffer())
    const [{ lines }] = (await world.call('list_gallery', { project_id })).generations
    expect(lines.map(({ start: from, end }) => loudness(wav, from, end) > 0.02)).toEqual(Array(6).fill(true))
  })

  test.runIf(process.platform === 'linux').each([
    ['en', '--help me, he said'],
    ['fr', 'La lampe est encore éteinte.'],
    ['es', 'La lámpara se ha apagado.'],
    ['ko', '등불이 또 꺼졌어.'],
    ['zh', '灯又灭了，我们走吧。'],
  ])('speaks %s, in a different voice for each character', async (language, line) => {
    const { wav, lines, soundOf } = await readAloud(`INT. A - DAY\n\nMARA\n${line}\n\nTOM\n${line}\n`, {
      narration: false,
      language,
    })
    for (const { start, end } of lines) expect(loudness(wav, start, end)).toBeGreaterThan(0.02)
    // The same voice would give the same length, to within the rounding of the times.
    expect(Math.abs(soundOf(lines[0]).length - soundOf(lines[1]).length)).toBeGreaterThan(100)
  })
})

test('fal reads each line in its speaker’s voice, and the clips are joined', async () => {
  const { world, fal, start, project_id } = await studio()
  const model = 'fal-ai/elevenlabs/tts/eleven-v3'
  chooseVoice(world.projectDoc(project_id), model, 'Tom', 'Brian')
  const generation_id = await start({
    kind: 'table_read',
    model,
    options: { voices: { mara: 'Alice', NARRATOR: 'Liam' } },
  })
  await until(world, generation_id, { status: 'Completed', credits: 2, media_type: 'audio/mpeg' })
  expect(fal.requests('submit').map(({ body }) => `${body.voice}: ${body.text}`)).toEqual([
    'Liam: Interior. lighthouse, night',
    'Liam: Rain hammers the glass.',
    'Alice: The lamp has gone out again.',
    'Brian: Then we light it by hand.',
    'Liam: Exterior. harbour, day',
    'Liam: Gulls circle the boats.',
  ])
  // The server makes a frame for each character, and a gap is 11 frames.
  const [{ lines }] = (await world.call('list_gallery', { project_id })).generations
  expect(lines[1].start).toBeCloseTo(((27 + 11) * 1152) / 44_100, 2)
})

test('a table read that fails halfway is refunded whole, and counts toward the cap', async () => {
  const { world, fal, start, spent } = await studio()
  fal.inject('submit', () => {}, 429)
  await until(world, await start({ kind: 'table_read', model: 'fal-ai/elevenlabs/tts/eleven-v3' }), {
    status: 'Failed',
    refunded: 2,
  })
  expect([await spent(), fal.requests('submit').length]).toEqual([2, 2])
})
