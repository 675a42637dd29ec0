import { expect, test } from 'vitest'
import { estimateTokens } from '@core/protocol/paging'
import { mcpClient } from '../testing/mcp-client'
import { testRuntime } from '../testing/runtime'

async function setUp(script = 'INT. KITCHEN - NIGHT\n\nRain on the glass.\n\nMARA\nYou came back.\n') {
  const world = testRuntime()
  const project_id = world.addScreenplay(script)
  const app = await mcpClient(world)
  const call = (name, input = {}) => app.call(name, { project_id, ...input })
  const propose = async (...edits) =>
    call('propose_script_edits', { document_hash: (await call('read_script')).document_hash, edits })
  return { world, project_id, app, call, propose }
}

function fitting(reply) {
  expect(estimateTokens(JSON.stringify(reply))).toBeLessThanOrEqual(9_000)
  return reply
}

test('null, and "" for a name, count as left out, but an empty text is a text', async () => {
  const { app, call, propose } = await setUp()
  const script = await call('read_script')
  expect(await call('read_script', { episode_id: '', scene: '', from_index: null, format: '' })).toEqual(script)
  const { node_id, node_hash } = script.blocks[1]
  const unused = { text: null, position: '', type: null, match_case: null }
  const { previews } = await propose({ op: 'replace_text', node_id, node_hash, find: 'the ', replace: '', ...unused })
  expect(previews[0].after).toBe('Rain on glass.')
  expect(await app.refusal('get_project', { project_id: null })).toMatch(/^mcp\.invalidInput: project_id/)
})

test('a result names the arguments that were ignored', async () => {
  const { call, propose } = await setUp()
  expect((await call('read_script', { scene_number: 2, unused: null })).warning).toMatch(/: scene_number\.$/)
  const edit = { op: 'replace_all', find: 'Rain', replace: 'Snow', whole_words: false }
  expect((await propose(edit)).warning).toMatch(/: edits\.whole_words\.$/)
})

test('a new script has no blocks', async () => {
  const { app } = await setUp()
  const { project_id } = await app.call('create_project', { title: 'New', type: 'screenplay', request_id: '1' })
  const script = await app.call('read_script', { project_id, format: 'fountain' })
  expect(script).toMatchObject({ total_blocks: 0, blocks: [], fountain: '' })
})

test('a long outline, entry or thread is shortened in the open, and limit gives it whole', async () => {
  const { app, call } = await setUp()
  const text = `起${'雨𠮷'.repeat(3000)}终`
  const { proposal_id } = fitting(await call('propose_project_edits', { edits: [{ op: 'set_outline', text }] }))
  await app.call('apply_project_edits', { proposal_id })
  const { outline, shortened } = fitting(await call('get_story_structure'))
  const [, head, count, tail] = /^(起.+)\n\[… (\d+) characters left out\..*limit: 1.*\]\n(.+终)$/u.exec(outline)
  expect([shortened, outline.isWellFormed(), [...(head + tail)].length + Number(count)]).toEqual([true, true, 6002])
  expect((await call('get_story_structure', { limit: 1 })).outline).toBe(text)

  const [{ entity_id, rev }] = (await call('list_entities', { kind: 'character' })).entities
  await call('update_entity', { entity_id, base_rev: rev, fields: { bio: text, age: '40' } })
  expect(fitting(await call('list_entities', { kind: 'character' })).entities[0].fields.age).toBe('40')

  const note = (request_id, reply_to) => call('add_comment', { text: '雨'.repeat(2000), request_id, reply_to })
  const { comment_id } = await note('0')
  for (const id of '1234') await note(id, comment_id)
  expect(fitting(await call('list_comments')).comments[0].replies).toHaveLength(4)
})

test('a shortened text cannot be written back', async () => {
  const { app, project_id, call } = await setUp()
  const text = '雨'.repeat(9000)
  await app.call('apply_project_edits', await call('propose_project_edits', { edits: [{ op: 'set_outline', text }] }))
  const { outline } = await call('get_story_structure')
  const [{ entity_id, rev }] = (await call('list_entities', { kind: 'character' })).entities
  const { document_hash } = await call('read_script')
  for (const [name, input] of Object.entries({
    propose_project_edits: { edits: [{ op: 'set_outline', text: outline }] },
    update_entity: { entity_id, base_rev: rev, fields: { bio: outline.replaceAll('…', '...') } },
    propose_script_edits: { document_hash, edits: [{ op: 'insert_blocks', position: 'end', fountain: outline }] },
  }))
    expect(await app.refusal(name, { project_id, ...input })).toMatch(/^mcp\.invalidInput: .*left out.*limit: 1/)
  await call('add_comment', { text: 'There are 3 characters left out.', request_id: '1' })
})

test('a preview shows all that goes, however long', async () => {
  const old = '雨'.repeat(12_000)
  const { call, propose } = await setUp(`${old}\n\nGulls.`)
  const [{ node_id, node_hash }] = (await call('read_script')).blocks
  const reply = await propose({ op: 'delete_blocks', node_id, node_hash })
  expect([reply.previews[0].before, reply.shortened]).toEqual([old, undefined])
})

test('a long preview keeps what goes and shortens what comes, and the whole edit is applied', async () => {
  const [old, fresh] = ['雨'.repeat(4000), '雪'.repeat(7000)]
  const { app, call, propose } = await setUp(old)
  const [{ node_id, node_hash }] = (await call('read_script')).blocks
  const { proposal_id, previews } = fitting(
    await propose({ op: 'replace_blocks', node_id, node_hash, fountain: fresh }),
  )
  expect(previews).toMatchObject([{ before: old, after: expect.stringContaining('characters left out') }])
  await app.call('apply_script_edits', { proposal_id })
  expect((await call('read_script')).blocks).toMatchObject([{ text: fresh }])
})
