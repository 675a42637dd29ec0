import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { applyChanges } from '@core/edits/apply'
import { proseBlocks, typeAfter } from '@core/edits/testing/documents'
import { beatsOf } from '@core/project/beats'
import { estimateTokens } from '@core/protocol/paging'
import { until } from '../../../server/testing/client'
import { startMailbox } from '../../../server/testing/mailbox'
import { testServer } from '../../../server/testing/server'
import { sharedScript, SCRIPT } from '../../sync/testing/writers'
import { mcpClient } from '../../testing/mcp-client'
import { testRuntime } from '../../testing/runtime'

let requests = 0
async function appOn(world, project_id, options = {}) {
  const app = await mcpClient(world, { name: 'Reader', ...options })
  const input = (fields) => ({ project_id, text: 'Hm.', request_id: `r${++requests}`, ...fields })
  return {
    ...app,
    add: (fields) => app.call('add_comment', input(fields)),
    refused: (fields) => app.refusal('add_comment', input(fields)),
    list: async (fields) => (await app.call('list_comments', { project_id, ...fields })).comments,
  }
}

async function series() {
  const world = testRuntime()
  const project_id = world.addScreenplay(SCRIPT, { series: true })
  return { world, project_id, blocks: world.blocks(project_id), app: await appOn(world, project_id) }
}

test('a comment goes on a line, on words, on an episode or on a card, and carries the app’s name', async () => {
  const { world, project_id, blocks, app } = await series()
  const first = world.partKey(project_id).documentId
  const { episode_id } = await app.call('create_episode', { project_id, request_id: 'e' })
  beatsOf(world.projectDoc(project_id)).insert('beat', { title: 'The bell', text: '', episodeId: first })
  await app.add({ anchor: { node_id: blocks[1].id } })
  await app.add({ anchor: { quote: 'bell' } })
  await app.add({ anchor: { node_id: blocks[3].id, quote: 'late' } })
  await app.add({ episode_id })
  await app.add({ anchor: { quote: 'bell' }, surface: 'board' })
  await app.add({ anchor: { node_id: 'beat' } })
  await world.call('start_thread', { project_id, part_id: first, surface: 'script', text: 'Mine' })

  const byApp = { by_ai: true, app: 'Reader', text: 'Hm.', resolved: false, replies: [] }
  expect(await app.list()).toMatchObject([
    { ...byApp, episode_id: first, anchor: { node_id: blocks[1].id, quote: 'Gulls wheel.' } },
    { anchor: { node_id: blocks[5].id, quote: 'bell' } },
    { anchor: { node_id: blocks[3].id, quote: 'late' } },
    { episode_id, anchor: { node_id: null, quote: '' } },
    { surface: 'board', anchor: { node_id: blocks[4].id, quote: 'EXT. SEA - NIGHT' } },
    { surface: 'board', anchor: { node_id: 'beat', quote: 'The bell' } },
    { by_ai: false, app: null, author: 'The writer', text: 'Mine' },
  ])
  expect(await app.list({ episode_id })).toHaveLength(1)
  expect(await app.list({ surface: 'board' })).toHaveLength(2)
  expect(await app.list({ episode_id: first, surface: 'script' })).toHaveLength(4)
  expect(world.blocks(project_id)).toBe(blocks)
})

test('a comment with no clear place is refused, and nothing is posted', async () => {
  const { blocks, app } = await series()
  expect(await app.refused({ anchor: { quote: 'll' } })).toMatch(/^mcp\.findNotUnique: .*"quote" occurs 2 times/)
  expect(await app.refused({ anchor: { node_id: blocks[1].id, quote: 'bell' } })).toMatch(/^mcp\.findNotUnique/)
  for (const fields of [{ anchor: { node_id: 'x' } }, { reply_to: 'x' }, { episode_id: 'x' }])
    expect(await app.refused(fields)).toMatch(/^mcp\.notFound: Not found/)
  for (const fields of [{ text: ' \n' }, { text: 'x'.repeat(20_001) }, { chapter: 1 }, { surface: 'board' }])
    expect(await app.refused(fields)).toMatch(/^mcp\.invalidInput/)
  expect(await app.list({ status: 'all' })).toEqual([])
})

test('in a novel a comment goes on a chapter, or on words that run over two paragraphs', async () => {
  const world = testRuntime()
  const chapters = ['One.', '雨下了*一整夜*。\n\n咖啡凉了。'].map((text) => ({ title: '', blocks: proseBlocks(text) }))
  const project_id = world.addManuscript({ type: 'novel', novel: { chapters } })
  const app = await appOn(world, project_id)
  beatsOf(world.projectDoc(project_id)).insert('beat', { title: 'In no chapter', text: '', episodeId: '' })
  await app.add({ anchor: { node_id: 'beat' } })
  expect(await app.list()).toMatchObject([{ surface: 'board', anchor: { node_id: 'beat' } }])
  expect((await app.call('search_project', { project_id, query: 'no chapter' })).hits).toMatchObject([{ id: 'beat' }])
  await app.add({ chapter: 1 })
  await app.add({ chapter: 2, anchor: { quote: '整夜。\n\n咖啡' } })
  expect(await app.list({ chapter: 2 })).toMatchObject([{ chapter: 2, anchor: { quote: '整夜。\n咖啡' } }])
  expect(await app.refused({})).toMatch(/^mcp\.invalidInput: .*Pass chapter/)
})

test('an anchor follows an applied edit and a moved scene, and stays with its quote when its words go', async () => {
  const { world, project_id, app } = await series()
  await app.add({ anchor: { quote: 'He is late' } })
  const { document_hash, blocks } = await app.call('read_script', { project_id })
  const { node_id, node_hash } = blocks[0]
  const edits = [{ op: 'move_scene', node_id, node_hash }]
  const { proposal_id } = await app.call('propose_script_edits', { project_id, document_hash, edits })
  await app.call('apply_script_edits', { proposal_id })
  typeAfter(world.partDoc(project_id), 'He is', ' never')
  expect((await app.list())[0].anchor).toEqual({ node_id: blocks[3].node_id, quote: 'He is never late' })
  applyChanges(world.partDoc(project_id), [{ type: 'remove', ids: [blocks[3].node_id] }])
  expect((await app.list())[0].anchor).toEqual({ node_id: null, quote: 'He is late', gone: true })
})

test('replies, edits, resolving and reopening, with the count in get_project', async () => {
  const { world, project_id, app } = await series()
  const open = async () => (await app.call('get_project', { project_id })).counts.open_comments
  const { comment_id } = await app.add({})
  await world.call('reply_to_thread', { project_id, comment_id, text: 'Why?' })
  const mine = (await app.list())[0].replies[0].comment_id
  await world.call('edit_comment', { project_id, comment_id: mine, text: 'How so?' })
  await expect(world.call('edit_comment', { project_id, comment_id, text: 'Bravo' })).rejects.toThrow('its own words')
  await app.add({ reply_to: mine, text: 'Too slow.' })
  const replies = [
    { text: 'How so?', by_ai: false },
    { text: 'Too slow.', app: 'Reader' },
  ]
  expect([await app.list(), await open()]).toMatchObject([[{ comment_id, replies }], 1])

  for (const _again of [1, 2]) expect(await app.call('resolve_comment', { comment_id })).toEqual({ resolved: true })
  expect([await app.list(), await open()]).toEqual([[], 0])
  for (const status of ['resolved', 'all']) expect(await app.list({ status })).toMatchObject([{ resolved: true }])
  expect(await app.call('resolve_comment', { comment_id, resolved: false })).toEqual({ resolved: false })
  expect([await app.list({ status: 'resolved' }), await open()]).toEqual([[], 1])

  const stranger = await mcpClient(world, { projectIds: [] })
  const unknown = await app.refusal('resolve_comment', { comment_id: 'x' })
  expect(await stranger.refusal('resolve_comment', { comment_id })).toBe(unknown)
})

test('a request_id posts once: at the same moment, and after a restart', async () => {
  const { world, project_id, app } = await series()
  const [first, second] = await Promise.all([app.add({ request_id: 'once' }), app.add({ request_id: 'once' })])
  world.restart()
  const again = await appOn(world, project_id, { app })
  expect([second, await again.add({ request_id: 'once' })]).toEqual([first, first])
  expect(await again.refused({ request_id: 'once', text: 'Other' })).toMatch(/^mcp\.requestConflict/)
  expect(await again.list()).toHaveLength(1)
})

test('a long list comes in pages', async () => {
  const { project_id, app } = await series()
  for (let count = 0; count < 8; count++) await app.add({ text: '雨'.repeat(1000) })
  const page = await app.call('list_comments', { project_id })
  expect(estimateTokens(JSON.stringify(page))).toBeLessThan(8000)
  expect(page.comments.length + (await app.list({ cursor: page.next_cursor })).length).toBe(8)
})

describe('in a shared project', () => {
  let server, mailbox
  beforeAll(async () => {
    mailbox = await startMailbox()
    server = await testServer(mailbox.env)
  })
  afterAll(() => server.dispose().then(mailbox.close))

  async function pair() {
    const { ana, ben, project_id } = await sharedScript(server, { script: SCRIPT, role: 'commenter' })
    await until(() => [ana, ben].every(({ runtime }) => runtime.sharing.people(project_id).length === 2))
    await ben.synced(project_id)
    return { ana, ben, project_id }
  }

  test('a commenter resolves only their own threads, and an editor any', async () => {
    const { ana, ben, project_id } = await pair()
    const [hers, his] = await Promise.all([appOn(ana, project_id), appOn(ben, project_id)])
    const [byAna, byBen] = [await hers.add({}), await his.add({ anchor: { quote: 'bell' } })]
    await until(async () => (await his.list()).length === 2 && (await hers.list()).length === 2)
    for (const resolved of [true, false])
      expect(await his.refusal('resolve_comment', { ...byAna, resolved })).toMatch(/^mcp\.roleTooLow/)
    await his.add({ reply_to: byAna.comment_id })
    await hers.call('resolve_comment', byBen)
    await until(async () => (await his.list()).length === 1)
    await his.call('resolve_comment', { ...byBen, resolved: false })
    await until(async () => (await hers.list()).length === 2)
    expect(await hers.list()).toContainEqual(
      expect.objectContaining({ author: 'Ben', anchor: { node_id: ana.blocks(project_id)[5].id, quote: 'bell' } }),
    )
  })

  test('a mention is mailed only with notify_mentions and the writer’s yes, and is posted either way', async () => {
    const { ana, ben, project_id } = await pair()
    const dialogs = []
    const showWindow = (answer) =>
      Object.assign(ana.host, { hasWindow: () => true, confirm: async (question) => dialogs.push(question) && answer })
    const mention = async (word, options, fields = { notify_mentions: true }) => {
      const app = await appOn(ana, project_id, options)
      const { notified } = await app.add({ text: `@Ben case-${word}.`, ...fields })
      return [notified, app.questions.map(({ message }) => message)]
    }
    const asked = [expect.stringMatching(new RegExp(`^Reader .*Ben \\(${ben.email}\\).*@Ben case-`, 's'))]

    expect(await mention('nowindow', {})).toEqual([[], []])
    showWindow(true)
    expect(await mention('unasked', { answer: true }, {})).toEqual([[], []])
    expect(await mention('nobody', { answer: true }, { text: '@Ana', notify_mentions: true })).toEqual([[], []])
    for (const era of ['handshake', 'stateless']) {
      expect(await mention('declined', { era, answer: false })).toEqual([[], asked])
      expect(await mention(era, { era, answer: true })).toEqual([['Ben'], asked])
    }
    const repeating = await appOn(ana, project_id, { answer: true })
    const once = { text: '@Ben case-repeated.', notify_mentions: true, request_id: 'once' }
    for (const _again of [1, 2]) expect((await repeating.add(once)).notified).toEqual(['Ben'])
    expect([repeating.questions.length, dialogs]).toEqual([1, []])
    expect(await mention('dialog', {})).toEqual([['Ben'], []])
    showWindow(false)
    expect(await mention('cancelled', {})).toEqual([[], []])
    const part_id = ana.partKey(project_id).documentId
    await ana.call('start_thread', { project_id, part_id, surface: 'script', text: '@ben case-window.' })
    expect(dialogs).toHaveLength(2)

    const mailed = () =>
      mailbox.mails.filter(({ to }) => to[0] === ben.email).map(({ raw }) => /case-(\w+)/.exec(raw)[1])
    await until(() => mailed().includes('window') && mailed().length >= 5)
    expect(mailed().sort()).toEqual(['dialog', 'handshake', 'repeated', 'stateless', 'window'])
    await until(async () => (await ben.call('list_threads', { project_id })).threads.length === 11)
  })
})
