import { expect, test } from 'vitest'
import { plainBlock } from '@core/document/block'
import { storedText } from '@core/document/runs'
import { fountainOf, proseBlocks, typeAfter } from '@core/edits/testing/documents'
import { beatsOf } from '@core/project/beats'
import { listParts } from '@core/project/parts'
import { estimateTokens } from '@core/protocol/paging'
import { applyChanges } from '@core/edits/apply'
import { setRole } from '../../store/shared-projects'
import { mcpClient } from '../../testing/mcp-client'
import { testRuntime } from '../../testing/runtime'
import { openWindow } from '../../testing/window'
import { addPart } from '../parts'

const SCRIPT = `INT. BAKERY - DAY

窗外下着雨，咖啡凉了。

그녀는 바다를 본다.

ÉLOÏSE
I don’t like the Straße, or the ΟΔΟΣ of İzmir. Ｗｉｄｅ (a+b)? [[ask Tom]]
`

async function setUp(script = SCRIPT) {
  const world = testRuntime()
  const project_id = world.addScreenplay(script, { series: true })
  const app = await mcpClient(world)
  const search = async (query, more) => (await app.call('search_project', { project_id, query, ...more })).hits
  const addEpisode = (...lines) =>
    addPart(
      world.runtime,
      { id: project_id, type: 'screenplay', series: 1, doc: world.projectDoc(project_id) },
      { blocks: lines.map((line) => plainBlock('action', line)) },
    )
  return { world, project_id, app, search, addEpisode }
}

test('any language, case and spelling of a letter is found', async () => {
  const { world, project_id, search } = await setUp()
  const [episode_id, blocks] = [world.partKey(project_id).documentId, world.blocks(project_id)]
  const queries = { 1: ['雨', '咖啡'], 2: ['바다', '바다'.normalize('NFD')], 3: ['éloïse', 'éloïse'.normalize('NFD')] }
  queries[4] = ["don't", 'STRASSE', 'STRAẞE', 'οδος', 'izmir', 'wide', '(a+b)?', 'ask tom']
  for (const [index, ofBlock] of Object.entries(queries))
    for (const query of ofBlock)
      expect((await search(query)).filter(({ kind }) => kind === 'script')).toEqual([
        { kind: 'script', episode_id, index: Number(index), id: blocks[index].id, snippet: storedText(blocks[index]) },
      ])
  for (const query of ['.*', '%', '凉了。 그녀는']) expect(await search(query)).toEqual([])
})

test('every episode is searched, with what was typed a moment ago', async () => {
  const { world, project_id, search, addEpisode } = await setUp()
  const ids = Array.from({ length: 24 }, (_, at) => addEpisode('Fog.', `Lamp ${at + 2}.`))
  expect(await search('lamp 25')).toMatchObject([{ episode_id: ids.at(-1), index: 1 }])
  typeAfter(openWindow(world.runtime, world.partKey(project_id, 24)).doc, 'Lamp', 'light')
  expect([await search('lamp 25'), await search('lamplight')]).toMatchObject([[], [{ snippet: 'Lamplight 25.' }]])
})

test('entries, beats and comments are found too', async () => {
  const { world, project_id, app, search } = await setUp()
  const episode_id = world.partKey(project_id).documentId
  expect(await search('éloïse')).toMatchObject([{ kind: 'character' }, { kind: 'script' }])
  beatsOf(world.projectDoc(project_id)).insert('b', {
    title: 'Opening',
    text: 'The bakery burns.',
    episodeId: episode_id,
  })
  const { comment_id } = await app.call('add_comment', { project_id, text: 'Where?', request_id: '1' })
  await app.call('add_comment', { project_id, reply_to: comment_id, text: 'In the bakery.', request_id: '2' })
  const edits = [
    { op: 'add_entity', kind: 'prop', name: 'Key', fields: { description: 'Opens the bakery.' } },
    { op: 'set_outline', text: 'A bakery at war.' },
  ]
  const { proposal_id } = await app.call('propose_project_edits', { project_id, edits })
  await app.call('apply_project_edits', { proposal_id })
  const { groups } = await world.call('find_in_project', { project_id, query: { text: 'bakery' }, limit: 5 })
  expect(groups.map(({ kind }) => kind)).toEqual(['outline', 'location', 'prop', 'beat', 'comment', 'script'])
  expect(await search('Bakery')).toMatchObject([
    { kind: 'location' },
    { kind: 'prop', snippet: 'Key: Opens the bakery.' },
    { kind: 'beat', id: 'b', episode_id, snippet: 'Opening: The bakery burns.' },
    { kind: 'comment', id: comment_id, episode_id, snippet: 'In the bakery.' },
    { kind: 'script', index: 0 },
  ])
  expect(await app.refusal('search_project', { project_id, query: '  ' })).toMatch(/^mcp\.invalidInput/)
})

test('a hit in a novel says where read_novel finds it', async () => {
  const world = testRuntime()
  const texts = ['Dry.', `😀 first.\n\n${'Words go on. '.repeat(20)}Then rain fell. ${'And on. '.repeat(30)}`]
  const chapters = texts.map((text) => ({ title: '', blocks: proseBlocks(text) }))
  const project_id = world.addManuscript({ type: 'novel', novel: { chapters } })
  const app = await mcpClient(world)
  const { hits } = await app.call('search_project', { project_id, query: 'RAIN' })
  expect(hits).toMatchObject([{ kind: 'novel', chapter: 2, snippet: expect.stringMatching(/^….*Then rain fell.*…$/) }])
  const { text } = await app.call('read_novel', { project_id, chapter: 2, offset: hits[0].offset, limit_chars: 4 })
  expect(text).toBe('rain')
})

test('many hits come in pages, each once', async () => {
  const { project_id, app, addEpisode } = await setUp('')
  addEpisode(...Array.from({ length: 300 }, () => '雨下了一整夜。'.repeat(5)))
  const indexes = []
  for (let cursor = '0'; cursor;) {
    const page = await app.call('search_project', { project_id, query: '雨', cursor })
    expect(estimateTokens(JSON.stringify(page))).toBeLessThan(8000)
    indexes.push(...page.hits.map(({ index }) => index))
    cursor = page.next_cursor
  }
  expect(indexes).toEqual([...Array(300).keys()])
})

const WILL = 'INT. PIER - DAY\n\n*Will* waits. He will stay, [[Will too]] willingly.\n\nWILL\nNo.'

test('the window’s search heeds case and whole words', async () => {
  const { world, project_id } = await setUp(WILL)
  const count = async (options) =>
    (await world.call('find_in_project', { project_id, query: { text: 'Will', ...options }, limit: 1 })).replaceable
  expect([await count({}), await count({ wholeWord: true }), await count({ matchCase: true })]).toEqual([5, 4, 2])
})

test('replacing in a project keeps emphasis and versions, and its undo keeps later writing', async () => {
  const { world, project_id, addEpisode } = await setUp(WILL)
  addEpisode('Nobody.')
  addEpisode(...Array.from({ length: 200 }, (_, at) => `Will rows ${at}.`))
  const query = { text: 'Will', matchCase: true, wholeWord: true }
  const { count, replacement_id } = await world.call('replace_in_project', { project_id, query, replacement: '$& Tom' })
  expect(count).toBe(202)
  expect(fountainOf(world.partDoc(project_id))).toBe(WILL.replaceAll(/Will\b/g, () => '$& Tom'))
  const parts = listParts(world.projectDoc(project_id))
  const kept = world.runtime.db.all("SELECT document_id FROM versions WHERE reason = 'before_replace' ORDER BY rowid")
  expect(kept.map((row) => row.document_id)).toEqual([parts[0].id, parts[2].id])

  typeAfter(world.partDoc(project_id, 2), 'rows 1', ' times')
  expect(await world.call('undo_replacement', { project_id, replacement_id })).toEqual({ kept: 1 })
  expect(fountainOf(world.partDoc(project_id))).toBe(WILL)
  const lines = world.blocks(project_id, 2).map(storedText)
  expect(lines.filter((line) => !line.startsWith('Will'))).toEqual(['$& Tom rows 1 times.'])
  await expect(world.call('undo_replacement', { project_id, replacement_id })).rejects.toThrow('no longer')

  setRole(world.runtime.db, project_id, 'commenter')
  await expect(world.call('replace_in_project', { project_id, query, replacement: '' })).rejects.toThrow('role')
})

test('Replace all in the window keeps one version, however many updates it comes in', async () => {
  const { world, project_id } = await setUp(['one', 'two'].map((word) => `${word} `.repeat(60)).join('\n\n'))
  const key = world.partKey(project_id)
  const { doc } = openWindow(world.runtime, key)
  await world.call('keep_before_replacing', { project_id, part_id: key.documentId })
  for (const block of world.blocks(project_id)) applyChanges(doc, [{ type: 'update', block: { ...block, runs: [] } }])
  expect((await world.call('list_versions', { project_id })).versions).toMatchObject([{ reason: 'before_replace' }])
})
