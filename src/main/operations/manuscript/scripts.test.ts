import { expect, test } from 'vitest'
import { mcpClient } from '../../testing/mcp-client'
import { testRuntime } from '../../testing/runtime'

const SCRIPT = `INT. MILL - DAY #12#

= The belt snaps.

ODA
*Stop* it.[[louder?]]

EXT. DAM - DUSK #12A#

Water.`

async function setUp(fountain) {
  const world = testRuntime()
  const project_id = world.addScreenplay(fountain)
  const app = await mcpClient(world, { scopes: ['projects:read'] })
  return { app, project_id, read: (input) => app.call('read_script', { project_id, ...input }) }
}

test('a scene is read by its number, as blocks and as Fountain', async () => {
  const { app, project_id, read } = await setUp(SCRIPT)
  const scene = await read({ scene: 12, format: 'fountain' })
  expect(scene.blocks.map(({ type, text }) => [type, text])).toEqual([
    ['scene_heading', 'INT. MILL - DAY'],
    ['synopsis', 'The belt snaps.'],
    ['character', 'ODA'],
    ['dialogue', 'Stop it.'],
  ])
  expect(scene.blocks[3].notes).toEqual(['louder?'])
  expect(scene.fountain).toContain('ODA\n*Stop* it.[[louder?]]')
  expect([scene.total_blocks, scene.next_index]).toEqual([6, undefined])
  expect((await read({ scene: '12a' })).blocks.map((block) => block.index)).toEqual([4, 5])
  expect(await read({ scene: 12, from_index: 1, limit: 2 })).toMatchObject({
    blocks: [{ index: 1 }, {}],
    next_index: 3,
  })
  expect(await app.refusal('read_script', { project_id, scene: 13 })).toMatch(/^mcp.notFound: Not found/)
  expect(await app.refusal('read_script', { project_id, limit: 501 })).toMatch(/^mcp.invalidInput: limit/)
})

test('list_scenes tells where, when and who', async () => {
  const { app, project_id, read } = await setUp(SCRIPT)
  const node_id = (await read()).blocks[0].node_id
  expect((await app.call('list_scenes', { project_id })).scenes).toMatchObject([
    { number: '12', location: 'MILL', time_of_day: 'DAY', characters: ['ODA'], summary: 'The belt snaps.', node_id },
    { number: '12A', heading: 'EXT. DAM - DUSK', start_index: 4, end_index: 5 },
  ])
})

test('default pages cover a Chinese script once, each in under 8,000 characters of Chinese', async () => {
  const { read } = await setUp(
    Array.from({ length: 600 }, (_, count) => `${count}${'雨停了，码头上空无一人。'.repeat(8)}`).join('\n\n'),
  )
  const indexes = []
  for (let from_index = 0; from_index !== undefined;) {
    const page = await read({ from_index })
    expect(page.blocks.map((block) => block.text).join('').length).toBeLessThan(8000)
    indexes.push(...page.blocks.map((block) => block.index))
    from_index = page.next_index
  }
  expect(indexes).toEqual(Array.from({ length: 600 }, (_, index) => index))
})
