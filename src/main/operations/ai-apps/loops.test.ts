import { expect, onTestFinished, test } from 'vitest'
import { mcpClient } from '../../testing/mcp-client'
import { testRuntime } from '../../testing/runtime'
import { BUDGET } from './write-budget'

const PAUSED = /^mcp.insufficientScope: Insufficient scope: .*paused/

function lowerBudget(lower) {
  const usual = { ...BUDGET }
  Object.assign(BUDGET, lower)
  onTestFinished(() => void Object.assign(BUDGET, usual))
}

const firstApp = async (world) => (await world.call('list_apps')).apps[0]

test('an app that calls in a loop is shown as busy, and a pause stops it and no other', async () => {
  const world = testRuntime()
  const [app, other] = [await world.addApp(), await mcpClient(world)]
  for (let count = 0; count < 249; count++) await world.call('list_projects', {}, app.caller)
  expect((await firstApp(world)).busy).toBe(false)
  await world.call('list_projects', {}, app.caller)
  expect((await firstApp(world)).busy).toBe(true)

  await world.call('update_app', { app_id: app.appId, grant: { pausedBy: 'writer' } })
  expect(await (await mcpClient(world, { app })).refusal('list_projects')).toMatch(PAUSED)
  expect(await other.call('list_projects')).toEqual({ projects: [] })
  for (const jump of [60_000, -3_600_000]) {
    world.advanceClock(jump)
    expect((await firstApp(world)).busy).toBe(false)
  }
})

test.each([{ writes: 3 }, { characters: 5_000 }])('past a day’s %j, an app waits for the writer', async (budget) => {
  lowerBudget(budget)
  const world = testRuntime()
  const connected = await world.addApp()
  let app = await mcpClient(world, { app: connected })
  const project = (request_id) => ({ title: 'Again', type: 'novel', description: 'x'.repeat(1_900), request_id })
  for (const id of 'ab') await app.call('create_project', project(id))
  world.advanceClock(86_400_000)
  // Neither yesterday's writes, a repeat nor a refusal counts.
  for (const id of 'cdd') await app.call('create_project', project(id))
  await app.refusal('create_episode', { project_id: 'none', request_id: 'x' })
  await app.call('create_project', project('e'))
  expect(await app.refusal('create_project', project('f'))).toMatch(PAUSED)

  world.restart()
  world.advanceClock(86_400_000)
  app = await mcpClient(world, { app: connected })
  expect(await app.refusal('create_project', project('f'))).toMatch(PAUSED)
  expect((await firstApp(world)).grant.pausedBy).toBe('limit')
  await world.call('update_app', { app_id: connected.appId, grant: { pausedBy: null } })
  await app.call('create_project', project('f'))
  expect((await world.call('list_projects')).projects).toHaveLength(6)
})

test('a flood of proposals buries no other app’s, and is dismissed in one step that can be undone', async () => {
  const world = testRuntime()
  const project_id = world.addScreenplay('Gulls.')
  const [calm, looping] = [await world.addApp({}, 'Calm'), await world.addApp({}, 'Looping')]
  const { document_hash, blocks } = await world.call('read_script', { project_id })
  const edits = [{ ...blocks[0], op: 'rewrite_line', text: 'Terns.' }]
  const propose = ({ caller }) => world.call('propose_script_edits', { project_id, document_hash, edits }, caller)
  const shown = async () =>
    (await world.call('review_proposals', { project_id, history: 1 })).proposals.map(({ app }) => app)
  await propose(calm)
  for (let count = 0; count < 60; count++) await propose(looping)
  const before = await shown()
  expect(before).toEqual([...Array(20).fill('Looping'), 'Calm'])

  const dismissed = await world.call('dismiss_all_proposals', { project_id })
  expect([dismissed.proposal_ids.length, await shown()]).toEqual([61, []])
  await world.call('reopen_proposals', dismissed)
  expect(await shown()).toEqual(before)
})
