import { expect, test } from 'vitest'
import { mcpClient } from '../../testing/mcp-client'
import { testRuntime } from '../../testing/runtime'

const titles = async (app, input) => (await app.call('list_projects', input)).projects.map((project) => project.title)

test('list_projects puts the last edited first, filters by words and type, pages, and leaves out the trash', async () => {
  const world = testRuntime()
  const app = await mcpClient(world)
  const create = (title, type, description) => {
    world.advanceClock(1000)
    return app.call('create_project', { title, type, description, request_id: title })
  }
  const first = await create('Éloïse', 'screenplay', 'A baker loses her oven')
  await create('Tide', 'novel')
  await world.call('trash_project', { project_id: (await create('Scraps', 'novel')).project_id })
  expect(await titles(app)).toEqual(['Tide', 'Éloïse'])

  world.advanceClock(1000)
  await world.call('rename_project', { project_id: first.project_id, title: 'Éloïse at dawn' })
  const page = await app.call('list_projects', { limit: 1 })
  expect(page.projects).toMatchObject([{ ...first, title: 'Éloïse at dawn', role: 'owner', type: 'screenplay' }])
  expect(await app.call('list_projects', { cursor: page.next_cursor })).toEqual({
    projects: [expect.objectContaining({ title: 'Tide' })],
  })
  expect(await titles(app, { query: 'OVEN ÉLOÏSE' })).toEqual(['Éloïse at dawn'])
  expect(await titles(app, { type: 'novel' })).toEqual(['Tide'])
  expect(await app.refusal('list_projects', { cursor: 'last' })).toMatch(/^mcp.invalidInput/)
})

test('a series takes more episodes, and a film does not', async () => {
  const world = testRuntime()
  const app = await mcpClient(world)
  const project_id = world.addScreenplay('INT. MILL - DAY\n\nODA\nStop.\n\nEXT. DAM - DUSK\n\nTAM\nNo.', {
    series: true,
  })
  const { episode_id, number } = await app.call('create_episode', { project_id, title: 'Thaw', request_id: 'a' })
  expect(await app.call('get_project', { project_id })).toMatchObject({
    series: true,
    episodes: [
      { number: 1, scene_count: 2, character_count: 2 },
      { number, episode_id, title: 'Thaw', scene_count: 0, character_count: 0 },
    ],
    counts: { characters: 2, locations: 2, props: 0, open_comments: 0 },
  })
  const film = { project_id: world.addScreenplay('Gulls.'), request_id: 'b' }
  expect(await app.refusal('create_episode', film)).toMatch(/^mcp.notSeries/)
})

test('a request_id acts once: at the same moment, after a restart, and for one app only', async () => {
  const world = testRuntime()
  const app = await mcpClient(world)
  const input = { title: 'Tide', type: 'screenplay', request_id: 'once' }
  expect(await app.refusal('create_project', { ...input, type: 'novel', series: true })).toMatch(/^mcp.invalidInput/)
  const results = await Promise.all(Array.from({ length: 20 }, () => app.call('create_project', input)))
  expect(new Set(results.map((result) => result.project_id)).size).toBe(1)

  world.restart()
  const again = await mcpClient(world, { app })
  expect(await again.call('create_project', input)).toEqual(results[0])
  expect(await again.refusal('create_project', { ...input, title: 'Ebb' })).toMatch(/^mcp.requestConflict/)
  await (await mcpClient(world)).call('create_project', input)
  expect(await titles(again)).toEqual(['Tide', 'Tide'])
})

test('an app that is limited to chosen projects gains only the ones that it makes', async () => {
  const world = testRuntime()
  world.addScreenplay('Gulls.', { title: 'Private' })
  const app = await mcpClient(world, { projectIds: [] })
  await app.call('create_project', { title: 'Ours', type: 'novel', request_id: 'a' })
  expect(await titles(app)).toEqual(['Ours'])
})

test.each([60_000, -86_400_000])('only an app’s 301st write in a minute waits, until %i ms later', async (jump) => {
  const world = testRuntime()
  const [app, other] = [await mcpClient(world), await mcpClient(world)]
  const write = (client) => client.refusal('create_episode', { project_id: 'none', request_id: 'a' })
  for (let count = 0; count < 300; count++) expect(await write(app)).toMatch(/^mcp.notFound/)
  expect(await write(app)).toMatch(/^mcp.rateLimited: Rate limited.* Wait \d+ seconds/)
  expect(await titles(app)).toEqual([])
  expect(await write(other)).toMatch(/^mcp.notFound/)
  world.advanceClock(jump)
  expect(await write(app)).toMatch(/^mcp.notFound/)
})

test('a project is deleted for good only from the trash', async () => {
  const world = testRuntime()
  const project_id = world.addScreenplay('Gulls.')
  await expect(world.call('delete_project', { project_id })).rejects.toThrow(/in the trash/)
  await world.call('trash_project', { project_id })
  await world.call('delete_project', { project_id })
  expect(world.runtime.db.all('SELECT * FROM updates')).toEqual([])
})
