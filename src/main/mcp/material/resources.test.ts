import { describe, expect, test, vi } from 'vitest'
import { plainBlock } from '@core/document/block'
import { LOCALES } from '@core/i18n/locale'
import { mcpClient } from '../../testing/mcp-client'
import { testRuntime } from '../../testing/runtime'

const SCRIPT =
  'Title: Night Ferry\n\nINT. FERRY - NIGHT\n\nRain on the *glass*.\n\nEXT. PIER - DAWN\n\nMARA\nYou came back.\n'

function setUp(host) {
  const world = testRuntime(host)
  const script = world.addScreenplay(SCRIPT, { title: 'Night Ferry' })
  const chapters = ['雨', 'Salt'].map((title) => ({
    title,
    blocks: [plainBlock('paragraph', `First of ${title}.`), plainBlock('paragraph', 'Second.')],
  }))
  const novel = world.addManuscript({ type: 'novel', novel: { chapters } }, { title: 'Éloïse' })
  const episode = `scenaloom://project/${script}/episode/${world.partKey(script).documentId}`
  const chapter = (number) => `scenaloom://project/${novel}/chapter/${number}`
  return { world, script, novel, episode, chapter }
}

describe.each(['handshake', 'stateless'])('%s', (era) => {
  test('every listed resource can be read', async () => {
    const { world, script, episode, chapter } = setUp()
    const { client } = await mcpClient(world, { era })
    const texts = {}
    for (const { uri } of (await client.listResources()).resources)
      texts[uri] = (await client.readResource({ uri })).contents[0].text
    expect(texts[episode]).toBe(SCRIPT)
    expect(texts[chapter(1)]).toBe('First of 雨.\n\nSecond.')
    expect(JSON.parse(texts[`scenaloom://project/${script}`])).toMatchObject({ episodes: [{ scene_count: 2 }] })
    for (const uri of [chapter(3), `${episode}/more`, 'other://thing'])
      await expect(client.readResource({ uri })).rejects.toMatchObject({
        code: era === 'handshake' ? -32002 : -32602,
        message: expect.stringContaining('mcp.notFound'),
      })
  })

  test.each(['socket', 'http'])('over %s, a subscriber hears of changes, only while it may read them', async (over) => {
    const { world, script, novel, episode, chapter } = setUp()
    const [app, author] = [await mcpClient(world, { era, over }), await mcpClient(world)]
    const uris = [episode, chapter(1), chapter(2)]
    if (era === 'stateless') await app.client.listen({ resourceSubscriptions: uris, resourcesListChanged: true })
    else for (const uri of uris) await app.client.subscribeResource({ uri })
    const heard = () => app.notifications.map(({ method, params }) => params?.uri ?? method)

    await world.call('hide_project_from_apps', { project_id: novel, hidden: true })
    await vi.waitFor(() => expect(heard()).toEqual(['notifications/resources/list_changed']), 10_000)
    await world.call('add_part', { project_id: novel, position: 0 })
    const { document_hash } = await author.call('read_script', { project_id: script })
    const edits = [{ op: 'replace_all', find: 'Rain', replace: 'Snow' }]
    const { proposal_id } = await author.call('propose_script_edits', { project_id: script, document_hash, edits })
    await author.call('apply_script_edits', { proposal_id })
    await vi.waitFor(() => expect(heard().slice(1)).toEqual([episode]), 10_000)
  })
})

test('a paused app hears nothing until it is resumed', async () => {
  const { world, novel, chapter } = setUp()
  const [paused, other] = [await mcpClient(world, { era: 'handshake' }), await mcpClient(world, { era: 'handshake' })]
  for (const { client } of [paused, other]) await client.subscribeResource({ uri: chapter(1) })
  const heard = (app) => app.notifications.map(({ method, params }) => params?.uri ?? method)
  await world.call('update_app', { app_id: paused.appId, grant: { pausedBy: 'writer' } })
  await world.call('add_part', { project_id: novel, position: 0 })
  await vi.waitFor(() => expect(heard(other)).toContain(chapter(1)), 10_000)
  expect(heard(paused)).toEqual([])
  await world.call('update_app', { app_id: paused.appId, grant: { pausedBy: null } })
  await vi.waitFor(() => expect(heard(paused)).toEqual(['notifications/resources/list_changed']), 10_000)
})

test('completions match ids and the words that people know them by', async () => {
  const { world, script, novel } = setUp()
  const { client } = await mcpClient(world)
  const complete = async (name, value, project_id) => {
    const request = { argument: { name, value }, context: { arguments: project_id && { project_id } } }
    return (await client.complete({ ref: { type: 'ref/prompt', name: 'revise_scene' }, ...request })).completion.values
  }
  expect(await complete('project_id', 'ÉLOÏ')).toEqual([novel])
  expect(await complete('project_id', script.slice(0, 6))).toEqual([script])
  expect(await complete('scene', 'pier', script)).toEqual(['2'])
  expect(await complete('number', '雨', novel)).toEqual(['1'])
  expect(await complete('episode_id', '', script)).toEqual([world.partKey(script).documentId])
  expect(await complete('scene', '')).toEqual([])
})

test('prompts have titles in the interface language', async () => {
  let locale
  const { client } = await mcpClient(setUp({ locale: () => locale }).world)
  const titles = new Set()
  for (locale of LOCALES) for (const { title } of (await client.listPrompts()).prompts) titles.add(title)
  expect(titles.size).toBe(25)
})

test('a prompt brings its material, and revise_scene all that a proposal needs', async () => {
  const { world, script, novel } = setUp()
  const app = await mcpClient(world)
  const text = async (name, given) => (await app.client.getPrompt({ name, arguments: given })).messages[0].content.text
  expect(await text('script_doctor', { project_id: script, episode_id: '' })).toContain(SCRIPT)
  expect(await text('logline_and_synopsis', { project_id: novel })).toContain('# 2. Salt\n\nFirst of Salt.')

  const revision = await text('revise_scene', { project_id: script, scene: '2', goal: 'Make it colder' })
  expect(revision).toContain('Make it colder')
  expect(revision).not.toContain('Rain on the')
  const [{ document_hash }, ...blocks] = /<scene>\n(.*)\n<\/scene>/s
    .exec(revision)[1]
    .split('\n')
    .map((line) => JSON.parse(line))
  const edits = [{ op: 'rewrite_line', node_id: blocks[2].node_id, node_hash: blocks[2].node_hash, text: 'Oh. You.' }]
  await app.call('propose_script_edits', { project_id: script, document_hash, edits })

  await expect(text('revise_scene', { project_id: script })).rejects.toThrow('scene is missing')
  await expect(text('script_doctor', {})).rejects.toThrow('project_id is missing')
  await expect(text('toString', { project_id: script })).rejects.toThrow('no such prompt')
})

test('a prompt on a long novel says where its text stops', async () => {
  const world = testRuntime()
  const chapters = Array.from({ length: 30 }, () => ({
    title: '回',
    blocks: [plainBlock('paragraph', '雨'.repeat(2000))],
  }))
  const project_id = world.addManuscript({ type: 'novel', novel: { chapters } })
  const { client } = await mcpClient(world)
  const { messages } = await client.getPrompt({ name: 'script_doctor', arguments: { project_id } })
  expect(messages[0].content.text).toMatch(/雨{2000}[^]*Read chapters 3 to 30 with read_novel/)
  expect(messages[0].content.text.length).toBeLessThan(8000)
})
