import { expect, test } from 'vitest'
import { proseBlocks, proseOf, typeAfter } from '@core/edits/testing/documents'
import { partsOf } from '@core/project/parts'
import { estimateTokens } from '@core/protocol/paging'
import { mcpClient } from '../../testing/mcp-client'
import { testRuntime } from '../../testing/runtime'

const FIRST = 'She *never once* looked back.\n\n---\n\n“Wait — please,” he said. 🙂'
const GLANCE = { op: 'replace', find: 'looked back', replace: 'glanced behind' }

async function setUp(texts = [FIRST, 'Thaw.']) {
  const world = testRuntime()
  const chapters = texts.map((text, at) => ({ title: `Part ${at + 1}`, blocks: proseBlocks(text) }))
  const project_id = world.addManuscript({ type: 'novel', novel: { chapters } })
  const app = await mcpClient(world)
  const read = (more) => app.call('read_novel', { project_id, chapter: 1, ...more })
  const request = async (edits) => ({ project_id, chapter: 1, base_rev: (await read()).rev, edits })
  const propose = async (edits) => app.call('propose_novel_edits', await request(edits))
  return { world, project_id, app, doc: () => world.partDoc(project_id), read, request, propose }
}

test('read_novel lists chapters and reads one by code points', async () => {
  const { project_id, app, doc, read } = await setUp()
  const text = 'She never once looked back.\n\n* * *\n\n“Wait — please,” he said. 🙂'
  const length = [...text].length
  const list = (page) => app.call('read_novel', { project_id, ...page })
  expect(await list({ limit: 1 })).toEqual({ chapters: [{ number: 1, title: 'Part 1', length }], next_cursor: '1' })
  expect(await read()).toEqual({
    chapters: [{ number: 1, title: 'Part 1', length }],
    text,
    outline: '',
    rev: expect.any(String),
  })
  expect(await read({ offset: 4, limit_chars: 5 })).toMatchObject({ text: 'never', next_offset: 9 })
  expect((await read({ offset: length - 1 })).text).toBe('🙂')
  typeAfter(doc(), 'back', '!')
  expect((await list()).chapters.map((chapter) => chapter.length)).toEqual([length + 1, 5])
  expect(await app.refusal('read_novel', { project_id, chapter: 3 })).toMatch(/^mcp.notFound/)
  expect(await app.refusal('read_novel', { project_id, chapter: 1, offset: 999 })).toMatch(/^mcp.invalidInput/)
  expect(await app.refusal('read_novel', { project_id, chapter: 1, limit_chars: 40_001 })).toMatch(/^mcp.invalidInput/)
})

test('a long Chinese chapter comes in pages near 8,000 tokens that join to the whole', async () => {
  const text = Array(60).fill('她推开了窗。'.repeat(40)).join('\n\n')
  const { read } = await setUp([text])
  const pages = []
  for (let offset = 0; offset !== undefined; offset = pages.at(-1).next_offset) pages.push(await read({ offset }))
  expect(pages.map((page) => page.text).join('')).toBe(text)
  expect(pages.length).toBeGreaterThan(2)
  for (const page of pages) expect(estimateTokens(JSON.stringify(page))).toBeLessThan(8000)
})

test('typing elsewhere refuses nothing, and outlives an undo after a restart', async () => {
  const { world, app, doc, read, request } = await setUp()
  const stale = await request([GLANCE, { op: 'append', text: 'Snow.\r\n\r\nMore snow.' }])
  typeAfter(doc(), 'She', ' really')
  const proposal = await app.call('propose_novel_edits', stale)
  expect(proposal).toMatchObject({
    chapter_moved_on: true,
    previews: [{ before: 'looked back', after: 'glanced behind' }, { op: 'append' }],
  })
  typeAfter(doc(), 'said', ' softly')
  const batch = await app.call('apply_novel_edits', proposal)
  expect(batch).toMatchObject({ rev: (await read()).rev, version_id: expect.any(String), chapter_moved_on: true })
  expect(await app.call('apply_novel_edits', proposal)).toEqual(batch)
  const typed = FIRST.replace('She', 'She really').replace('said', 'said softly')
  expect(proseOf(doc())).toBe(`${typed.replace('looked back', 'glanced behind')}\n\nSnow.\n\nMore snow.`)

  typeAfter(doc(), 'behind.', ' Not once.')
  world.restart()
  await (await mcpClient(world, { app })).call('undo_novel_edits', batch)
  expect(proseOf(doc())).toBe(typed.replace('back.', 'back. Not once.'))
})

test('find must occur once, when proposing and again when applying', async () => {
  const { project_id, app, doc, request, propose } = await setUp()
  const refusal = async (find) =>
    app.refusal('propose_novel_edits', await request([{ op: 'insert_after', find, text: '!' }]))
  expect(await refusal('he ')).toMatch(/^mcp.findNotUnique: .*2 times/)
  expect(await refusal('rain')).toMatch(/^mcp.findNotUnique: .*does not occur/)
  expect(await refusal('"Wait - please,"')).toContain('“Wait — please,”')

  const proposal = await propose([{ op: 'append', text: 'Snow.' }, GLANCE])
  typeAfter(doc(), 'said.', ' He looked back.')
  const before = proseOf(doc())
  expect(await app.refusal('apply_novel_edits', proposal)).toMatch(/^mcp.findNotUnique: .*edit 2/)
  expect(proseOf(doc())).toBe(before)
  expect((await app.call('list_proposals', { project_id, status: 'stale' })).proposals).toHaveLength(1)
})

test('typing inside the batch’s words refuses the undo', async () => {
  const { app, doc, propose } = await setUp()
  const batch = await app.call('apply_novel_edits', await propose([GLANCE]))
  typeAfter(doc(), 'glanced', ' once')
  expect(await app.refusal('undo_novel_edits', batch)).toMatch(new RegExp(`^mcp.undoConflict: .*${batch.version_id}`))
  expect(proseOf(doc())).toContain('glanced once behind')
})

test('a proposal follows its chapter when chapters are reordered', async () => {
  const { world, project_id, app, read, propose } = await setUp()
  const proposal = await propose([{ op: 'append', text: 'Snow.' }])
  partsOf(world.projectDoc(project_id)).move(world.partKey(project_id).documentId, 1)
  await app.call('apply_novel_edits', proposal)
  expect((await read()).text).toBe('Thaw.')
  expect((await read({ chapter: 2 })).text).toMatch(/Snow\.$/)
})

test('a novel’s tools and a script’s each point to the other’s', async () => {
  const { world, project_id, app } = await setUp()
  expect(await app.refusal('read_novel', { project_id: world.addScreenplay('Dust.') })).toContain('read_script')
  const edits = [{ op: 'add_beat', title: 'A' }]
  expect(await app.refusal('propose_script_edits', { project_id, document_hash: '', edits })).toContain(
    'propose_novel_edits',
  )
})
