import { describe, expect, test, vi } from 'vitest'
import { mcpClient } from '../testing/mcp-client'
import { testRuntime } from '../testing/runtime'

const SCRIPT = 'INT. KITCHEN - NIGHT\n\nRain on the glass.\n\nMARA\nYou came back.\n'
const WAYS = ['socket', 'http'].flatMap((over) => ['handshake', 'stateless'].map((era) => ({ over, era })))

describe.each(WAYS)('over $over, $era', (way) => {
  test('a client reads, proposes, applies and undoes', async () => {
    const world = testRuntime()
    const project_id = world.addScreenplay(SCRIPT)
    const app = await mcpClient(world, way)
    const lines = async () => (await app.call('read_script', { project_id })).blocks.map((block) => block.text)

    const { document_hash, blocks } = await app.call('read_script', { project_id })
    const { node_id, node_hash } = blocks[3]
    const edits = [{ op: 'rewrite_line', node_id, node_hash, text: 'You’re late. 雨\u2028' }]
    const { proposal_id } = await app.call('propose_script_edits', { project_id, document_hash, edits })
    const { batch_id } = await app.call('apply_script_edits', { proposal_id })
    expect((await lines())[3]).toContain('You’re late. 雨')
    await app.call('undo_script_edits', { batch_id })
    expect(await lines()).toEqual(blocks.map((block) => block.text))
  })

  test('a result is the same as structure and as text, and a refusal is only text', async () => {
    const app = await mcpClient(testRuntime(), way)
    const result = await app.raw('list_projects')
    expect(JSON.parse(result.content[0].text)).toEqual(result.structuredContent)
    expect(await app.refusal('get_project', { project_id: 'none' })).toMatch(/^mcp\.notFound: Not found/)
    expect(await app.refusal('get_project', { project_id: 4 })).toMatch(/^mcp\.invalidInput: project_id/)
    for (const name of ['list_apps', 'list_contents', 'constructor'])
      await expect(app.raw(name)).rejects.toMatchObject({
        code: -32602,
        message: expect.stringContaining('no such tool'),
      })
  })

  test.each(['disconnect_app', 'renew_app_token'])('%s ends that app’s sessions and no other’s', async (operation) => {
    const world = testRuntime()
    const [gone, other] = [await mcpClient(world, way), await mcpClient(world, way)]
    for (const app of [gone, other]) await app.call('list_projects')
    const live = async () => (await world.call('get_bridge_status')).live_app_ids
    expect(await live()).toEqual([gone.appId, other.appId])

    await world.call(operation, { app_id: gone.appId })
    await vi.waitFor(async () => expect(await live()).toEqual([other.appId]))
    await expect(gone.call('list_projects')).rejects.toThrow()
    await expect(mcpClient(world, { ...way, app: gone })).rejects.toThrow()
    expect(await other.call('list_projects')).toEqual({ projects: [] })
  })
})
