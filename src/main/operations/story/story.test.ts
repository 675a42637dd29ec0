import { expect, test, vi } from 'vitest'
import { fountainOf, proseBlocks, proseOf, typeAfter } from '@core/edits/testing/documents'
import { beatsOf } from '@core/project/beats'
import { writeOutline } from '@core/project/outlines'
import { partsOf } from '@core/project/parts'
import { writeProjectInfo } from '@core/project/project-info'
import { setEntityFields } from '@core/project/bible/stored-entities'
import { estimateTokens } from '@core/protocol/paging'
import { mcpClient } from '../../testing/mcp-client'
import { testRuntime } from '../../testing/runtime'

const SCRIPT = `INT. WILL'S HOUSE - DAY

WILL, 40, drops the *brass key*. He will not pick it up.

MARA
Will you come? I know you will, *Will*.

WILL (V.O.)
I WILL NOT.

EXT. PIER - NIGHT

Willow trees.

WILL
Gulls.`
const RENAMED = SCRIPT.replace("WILL'S", "TOM'S")
  .replace('WILL,', 'TOM,')
  .replace('*Will*', '*Tom*')
  .replace(/^WILL/gm, 'TOM')

async function setUp(chapters, grant) {
  const world = testRuntime()
  const novel = { chapters: chapters?.map((text, at) => ({ title: 'ABC'[at], blocks: proseBlocks(text) })) }
  const project_id = chapters
    ? world.addManuscript({ type: 'novel', novel })
    : world.addScreenplay(SCRIPT, { series: true })
  const app = await mcpClient(world, grant)
  return { world, project_id, ...toolsOf(app, project_id), doc: () => world.projectDoc(project_id) }
}

function toolsOf(app, project_id) {
  const list = async (kind = 'character') => (await app.call('list_entities', { project_id, kind })).entities
  const propose = (...edits) => app.call('propose_project_edits', { project_id, edits })
  return {
    app,
    list,
    propose,
    named: async (name, kind) => (await list(kind)).find((entity) => entity.name === name),
    apply: async (...edits) => app.call('apply_project_edits', await propose(...edits)),
    refusal: (...edits) => app.refusal('propose_project_edits', { project_id, edits }),
    titles: async () => (await app.call('read_novel', { project_id })).chapters.map(({ title }) => title).join(' '),
    structure: (more) => app.call('get_story_structure', { project_id, ...more }),
    write: async (edits, episode_id) => {
      const { document_hash } = await app.call('read_script', { project_id, episode_id })
      const proposal = await app.call('propose_script_edits', { project_id, episode_id, document_hash, edits })
      return app.call('apply_script_edits', proposal)
    },
  }
}
const update = (project_id, { entity_id, rev }, fields) => ({ project_id, entity_id, base_rev: rev, fields })

test('the bible lists speakers, places and added props, and get_project counts them', async () => {
  const { project_id, app, list, named, apply } = await setUp()
  const mara = await named('MARA')
  const batch = await apply(
    { op: 'add_entity', kind: 'prop', name: 'Brass key', fields: { description: 'Bent.' } },
    { op: 'add_relation', entity_id: mara.entity_id, other_entity_id: 'brass key', text: 'owner of' },
  )
  const relations = [
    { entity_id: mara.entity_id, name: 'MARA', text: 'owner of', other_entity_id: batch.entity_ids[0] },
  ]
  expect(await list()).toMatchObject([
    {
      name: 'MARA',
      scene_count: 1,
      fields: { gender: '', age: '', occupation: '', bio: '', appearance: '' },
      relations,
    },
    { name: 'WILL', scene_count: 2, relations: [] },
  ])
  expect((await named('PIER', 'location')).fields).toEqual({ scouting_status: '', description: '' })
  expect(await list('prop')).toMatchObject([{ scene_count: 1, fields: { description: 'Bent.' }, relations }])
  expect((await app.call('get_project', { project_id })).counts).toMatchObject({
    characters: 2,
    locations: 2,
    props: 1,
  })
  expect(await app.call('undo_project_edits', batch)).toEqual({ batch_id: batch.batch_id })
  expect([await list('prop'), await named('MARA')]).toEqual([[], mara])
})

test('a large Chinese bible comes in pages near 8,000 tokens', async () => {
  const { project_id, app, apply } = await setUp(['雨'])
  const fields = { bio: '她推开了窗。'.repeat(100) }
  await apply(
    ...Array.from({ length: 20 }, (_, at) => ({ op: 'add_entity', kind: 'character', name: `林${at}`, fields })),
  )
  const pages = []
  do pages.push(await app.call('list_entities', { project_id, kind: 'character', cursor: pages.at(-1)?.next_cursor }))
  while (pages.at(-1).next_cursor)
  expect(pages.flatMap((page) => page.entities)).toHaveLength(20)
  for (const page of pages) expect(estimateTokens(JSON.stringify(page))).toBeLessThan(8000)
})

test('update_entity needs a current rev, and its undo the values that it set, also after a restart', async () => {
  const { world, project_id, app, named, doc } = await setUp()
  const will = await named('WILL')
  const done = await app.call('update_entity', update(project_id, will, { age: 40, bio: 'A pilot.' }))
  expect(await named('WILL')).toMatchObject({ rev: done.rev, fields: { age: '40', bio: 'A pilot.' } })
  expect(await app.refusal('update_entity', update(project_id, will, { age: '9' }))).toMatch(/^mcp.entityChanged/)
  const now = await named('WILL')
  expect(await app.refusal('update_entity', update(project_id, now, { description: 'x' }))).toMatch(
    /^mcp.invalidInput.*bio/,
  )
  expect(await app.refusal('update_entity', update(project_id, now, {}))).toMatch(/^mcp.invalidInput/)
  expect(await (await mcpClient(world)).refusal('undo_entity_update', done)).toMatch(/^mcp.notFound/)

  const entry = { id: will.entity_id, name: 'WILL' }
  setEntityFields(doc(), entry, { bio: 'A pilot, once.', occupation: 'Cook' })
  expect(await app.refusal('undo_entity_update', done)).toMatch(/^mcp.undoConflict/)
  setEntityFields(doc(), entry, { bio: 'A pilot.' })
  world.restart()
  const again = toolsOf(await mcpClient(world, { app }), project_id)
  const undone = await again.app.call('undo_entity_update', done)
  expect(await again.named('WILL')).toMatchObject({ ...undone, fields: { age: '', bio: '', occupation: 'Cook' } })
  expect(await again.app.call('undo_entity_update', done)).toEqual(undone)
})

test('the AI panel offers to undo an update for 24 hours', async () => {
  const { world, project_id, app, named } = await setUp()
  const { update_id } = await app.call('update_entity', update(project_id, await named('WILL'), { age: '40' }))
  const panel = async () => (await world.call('review_proposals', { project_id, history: 5 })).proposals
  world.advanceClock(23.9 * 3_600_000)
  expect(await panel()).toMatchObject([
    { batch_id: update_id, edits: [{ subject: 'WILL', field: 'age', after: '40' }] },
  ])
  world.advanceClock(0.2 * 3_600_000)
  expect(await panel()).toEqual([])
})

test('an app that is approved in Scenaloom only changes nothing by itself', async () => {
  const { world, project_id, app, named, propose, structure } = await setUp(undefined, { approveInAppOnly: true })
  const request = update(project_id, await named('WILL'), { age: '40' })
  for (const _attempt of [1, 2]) expect(await app.refusal('update_entity', request)).toMatch(/^mcp.approvalRequired/)
  expect((await named('WILL')).fields.age).toBe('')
  const { proposals } = await world.call('review_proposals', { project_id, history: 5 })
  expect(proposals).toMatchObject([{ status: 'pending', waiting: true }])
  const { batch_id } = await world.call('apply_proposal', { proposal_id: proposals[0].proposal_id })
  expect(await app.refusal('undo_entity_update', { update_id: batch_id })).toMatch(/^mcp.approvalRequired/)
  expect((await named('WILL')).fields.age).toBe('40')

  const proposal = await propose({ op: 'set_outline', text: 'A storm.' })
  expect(await app.refusal('apply_project_edits', proposal)).toMatch(/^mcp.approvalRequired/)
  expect((await structure()).outline).toBe('')
  expect(await app.refusal('undo_project_edits', await world.call('apply_proposal', proposal))).toMatch(
    /^mcp.approvalRequired/,
  )
  expect((await structure()).outline).toBe('A storm.')
})

test('beats, outlines and the description are read, changed and changed back', async () => {
  const { project_id, app, apply, structure, write, doc } = await setUp()
  const { episode_id } = await app.call('create_episode', { project_id, request_id: 'two' })
  const [beat_id] = (await write([{ op: 'add_beat', title: 'Key', text: 'It falls.' }])).beat_ids
  writeProjectInfo(doc(), { targetLength: 50 })
  const before = {
    beats: [{ beat_id, title: 'Key', text: 'It falls.' }],
    target_length: 50,
    outline: '',
    episode_outline: '',
  }
  expect(await structure()).toEqual(before)
  const batch = await apply(
    { op: 'update_beat', beat_id, title: 'The key' },
    { op: 'set_outline', text: 'All of it.' },
    { op: 'set_outline', episode_id, text: 'Part two.' },
    { op: 'set_description', text: 'A ferry story.' },
  )
  expect(await structure({ episode_id })).toEqual({
    ...before,
    beats: [],
    outline: 'All of it.',
    episode_outline: 'Part two.',
  })
  expect((await app.call('get_project', { project_id })).description).toBe('A ferry story.')
  writeOutline(doc(), undefined, 'All of it, and more.')
  expect(await app.refusal('undo_project_edits', batch)).toMatch(/^mcp.undoConflict/)
  expect((await structure()).beats[0].title).toBe('The key')
  writeOutline(doc(), undefined, 'All of it.')
  beatsOf(doc()).update(beat_id, { text: 'It sinks.' })
  await app.call('undo_project_edits', batch)
  expect(await structure()).toEqual({ ...before, beats: [{ beat_id, title: 'Key', text: 'It sinks.' }] })
})

test('a proposal changes nothing, is applied once and whole, and is refused if what it showed has changed', async () => {
  const { world, app, propose, titles, doc } = await setUp(['One.', 'Two.'])
  const edits = [
    { op: 'add_chapter', title: 'New' },
    { op: 'set_outline', text: 'Mine.' },
  ]
  const stale = await propose(...edits)
  writeOutline(doc(), undefined, 'Theirs.')
  expect(await app.refusal('apply_project_edits', stale)).toMatch(/^mcp.entityChanged.*edit 2/)
  const proposal = await propose(...edits)
  expect(proposal.previews[1]).toEqual({ op: 'set_outline', before: 'Theirs.', after: 'Mine.' })
  expect(await titles()).toBe('A B')
  expect(await (await mcpClient(world)).refusal('apply_project_edits', proposal)).toMatch(/^mcp.notFound/)
  const batch = await app.call('apply_project_edits', proposal)
  expect(await app.call('apply_project_edits', proposal)).toEqual(batch)
  expect([await titles(), batch.chapters[0].number]).toEqual(['A B New', 3])
  const late = await propose(edits[0])
  world.advanceClock(31 * 60_000)
  expect(await app.refusal('apply_project_edits', late)).toMatch(/^mcp.proposalExpired/)
})

test('edits that cannot be done say why', async () => {
  const { refusal, named } = await setUp()
  const { entity_id } = await named('WILL')
  const outline = { op: 'set_outline', text: 'x' }
  for (const [wording, ...edits] of [
    [/invalidInput.*overlap/, outline, outline],
    [/invalidInput.*no chapters/, { op: 'add_chapter', title: 'x' }],
    [/invalidInput.*needs "kind"/, { op: 'add_entity', name: 'x' }],
    [/invalidInput.*1 to 100/, { op: 'add_entity', kind: 'prop', name: ' ' }],
    [/invalidInput.*MARA already/, { op: 'rename_character', entity_id, name: 'mara' }],
    [/invalidInput.*brackets/, { op: 'rename_character', entity_id, name: 'TOM (30)' }],
    [/invalidInput.*two entries/, { op: 'add_relation', entity_id, other_entity_id: entity_id, text: 'x' }],
    [/notFound.*edit 2/, outline, { op: 'update_beat', beat_id: 'none', title: 'x' }],
    [/invalidInput/, ...Array(21).fill(outline)],
  ])
    expect(await refusal(...edits)).toMatch(wording)
})

test('chapters are added in order, renamed and moved by the numbers that they have now', async () => {
  const { project_id, app, apply, titles } = await setUp(['One.', 'Two.', 'Three.'])
  const batch = await apply(
    { op: 'add_chapter', title: 'X', after_chapter: 1, text: 'First.\r\n\r\n* * *\n\nSecond.' },
    { op: 'add_chapter', title: 'Y', after_chapter: 1 },
    { op: 'move_chapter', chapter: 3, after_chapter: 0 },
    { op: 'rename_chapter', chapter: 2, title: 'Bee' },
    { op: 'set_outline', chapter: 3, text: 'The end, first.' },
  )
  expect(await titles()).toBe('C A X Y Bee')
  expect((await app.call('read_novel', { project_id, chapter: 3 })).text).toBe('First.\n\n* * *\n\nSecond.')
  expect((await app.call('read_novel', { project_id, chapter: 1 })).outline).toBe('The end, first.')
  await app.call('undo_project_edits', batch)
  expect(await titles()).toBe('A B C')
})

test('undoing a creation is refused once someone has written in it', async () => {
  const { world, project_id, app, apply, named, titles, doc } = await setUp(['One.'])
  const typedIn = await apply({ op: 'add_chapter', title: 'Typed', text: 'Snow' })
  typeAfter(world.partDoc(project_id, 1), 'Snow', ' fell.')
  const outlined = await apply({ op: 'add_chapter', title: 'Outlined' })
  partsOf(doc()).update(outlined.chapters[0].chapter_id, { outline: 'Thaw.' })
  const entry = await apply({ op: 'add_entity', kind: 'character', name: 'Ada' })
  setEntityFields(doc(), { id: entry.entity_ids[0], name: 'Ada' }, { bio: 'Mine.' })
  for (const batch of [typedIn, outlined, entry])
    expect(await app.refusal('undo_project_edits', batch)).toMatch(/^mcp.undoConflict.*has written in/)
  expect([await titles(), (await named('Ada')).fields.bio]).toEqual(['A Typed Outlined', 'Mine.'])
})

test('renaming WILL covers cues, mentions, the plan and the entry in every episode, and leaves "will" alone', async () => {
  const { world, project_id, app, named, propose, apply, write, structure } = await setUp()
  const { episode_id } = await app.call('create_episode', { project_id, request_id: 'two' })
  const second = 'INT. BAR - DAY\n\nWILL AND MARA\nCheers.\n\nWILL SCARLET\nI am Will Scarlet.'
  await write([{ op: 'insert_blocks', position: 'end', fountain: second }], episode_id)
  await apply({ op: 'set_outline', text: 'Will leaves, and will not return.' })
  const { entity_id } = await named('WILL')
  const proposal = await propose({ op: 'rename_character', entity_id, name: 'Tom' })
  expect(proposal.previews).toMatchObject([{ before: 'WILL', after: 'Tom', count: 7 }])
  typeAfter(world.partDoc(project_id), 'trees', ' sway')
  const batch = await app.call('apply_project_edits', proposal)
  expect(batch.version_id).toEqual(expect.any(String))
  const texts = () => [0, 1].map((at) => fountainOf(world.partDoc(project_id, at)).replace(' sway', ''))
  expect(texts()).toEqual([RENAMED, second.replace('WILL AND', 'TOM AND')])
  expect(await named('TOM')).toMatchObject({ entity_id, scene_count: 2 })
  expect((await structure()).outline).toBe('Tom leaves, and will not return.')

  world.restart()
  const again = toolsOf(await mcpClient(world, { app }), project_id)
  await again.app.call('undo_project_edits', batch)
  expect(texts()).toEqual([SCRIPT, second])
  expect((await again.named('WILL')).entity_id).toBe(entity_id)
})

test('a rename is refused if a new mention was typed since its preview', async () => {
  const { world, project_id, app, named, propose } = await setUp()
  const proposal = await propose({ op: 'rename_character', entity_id: (await named('WILL')).entity_id, name: 'TOM' })
  typeAfter(world.partDoc(project_id), 'trees', ' hide Will')
  expect(await app.refusal('apply_project_edits', proposal)).toMatch(/^mcp.entityChanged/)
})

test('in a novel, two renames share a line, and typing beside them outlives the undo', async () => {
  const chapters = ['*Will* met 小雨. Will’s hat will do.', 'Nobody.', '小雨说：“好。”']
  const { world, project_id, app, apply, list } = await setUp(chapters)
  const { entity_ids } = await apply(...['Will', '小雨'].map((name) => ({ op: 'add_entity', kind: 'character', name })))
  const batch = await apply(
    ...['Tom', '阿晴'].map((name, at) => ({ op: 'rename_character', entity_id: entity_ids[at], name })),
  )
  const texts = () => [0, 2].map((at) => proseOf(world.partDoc(project_id, at)))
  expect(texts()).toEqual(['*Tom* met 阿晴. Tom’s hat will do.', '阿晴说：“好。”'])
  expect((await list()).map(({ name, scene_count }) => `${name} ${scene_count}`)).toEqual(['Tom 1', '阿晴 2'])
  typeAfter(world.partDoc(project_id), 'will do', ' nicely')
  await app.call('undo_project_edits', batch)
  expect(texts()).toEqual(['*Will* met 小雨. Will’s hat will do nicely.', chapters[2]])
})

test.each([
  ['도윤', '도윤은 도윤이가 도윤이 도윤아! 도윤으로 도윤의', '서하', '서하는 서하가 서하가 서하야! 서하로 서하의'],
  ['서하', '서하는 서하가 서하를 서하랑 서하로 서하에게', '한결', '한결은 한결이 한결을 한결이랑 한결로 한결에게'],
])('Korean particles follow a new name: %s', async (old, before, name, after) => {
  const { world, project_id, app, apply } = await setUp([before])
  const { entity_ids } = await apply({ op: 'add_entity', kind: 'character', name: old })
  const batch = await apply({ op: 'rename_character', entity_id: entity_ids[0], name })
  expect(proseOf(world.partDoc(project_id))).toBe(after)
  await app.call('undo_project_edits', batch)
  expect(proseOf(world.partDoc(project_id))).toBe(before)
})

test('the writer’s rename takes the hits that they chose, and is one undo', async () => {
  const { world, project_id, named } = await setUp()
  const entity = { project_id, entity_id: (await named('WILL')).entity_id }
  const { hits } = await world.call('find_name', entity)
  expect(hits.filter(({ sure }) => !sure).map(({ text, from }) => text.slice(from, from + 8))).toEqual([
    'Will you',
    'WILL NOT',
  ])
  const keys = hits.filter(({ sure }) => sure).map(({ key }) => key)
  await expect(world.call('rename_everywhere', { ...entity, name: 'tom', keys: ['gone'] })).rejects.toThrow('changed')
  const rename = await world.call('rename_everywhere', { ...entity, name: 'tom', keys })
  expect(fountainOf(world.partDoc(project_id))).toBe(RENAMED)
  await world.call('undo_rename', rename)
  expect(fountainOf(world.partDoc(project_id))).toBe(SCRIPT)
})

test('the bible resource and the prompts carry the bible, and a subscriber hears of a change', async () => {
  const { project_id, app, apply, write } = await setUp()
  await write([{ op: 'add_beat', title: 'The key falls' }])
  const uri = `scenaloom://project/${project_id}/bible`
  await app.client.subscribeResource({ uri })
  await apply(
    { op: 'add_entity', kind: 'character', name: 'Mara', fields: { bio: 'A pilot.' } },
    { op: 'add_relation', entity_id: 'MARA', other_entity_id: 'WILL', text: 'sister of' },
    { op: 'set_outline', text: 'A storm.' },
  )
  await vi.waitFor(() => expect(app.notifications.map(({ params }) => params?.uri)).toContain(uri), 10_000)
  expect(JSON.parse((await app.client.readResource({ uri })).contents[0].text)).toMatchObject({
    characters: [{ name: 'MARA', fields: { bio: 'A pilot.' } }, { name: 'WILL' }],
    locations: [{ name: "WILL'S HOUSE" }, { name: 'PIER' }],
    props: [],
    relations: [{ name: 'MARA', text: 'sister of', other_name: 'WILL' }],
    beats: [{ title: 'The key falls' }],
    outline: 'A storm.',
  })
  const { messages } = await app.client.getPrompt({ name: 'beat_structure_notes', arguments: { project_id } })
  for (const words of ['A pilot.', 'sister of', 'The key falls', 'A storm.'])
    expect(messages[0].content.text).toContain(words)
})

test('with tools alone, a client writes a script and a novel, and undoes every batch', async () => {
  const app = await mcpClient(testRuntime())
  const create = async (type) => (await app.call('create_project', { title: type, type, request_id: type })).project_id
  const batches = []

  const script = await create('screenplay')
  const film = toolsOf(app, script)
  for (const [place, speaker] of [
    ['MILL', 'WREN'],
    ['PIER', 'TAM'],
    ['BOAT', 'WREN'],
  ]) {
    const fountain = `INT. ${place} - DAY\n\nDust.\n\n${speaker}\nWe are late.`
    batches.push(['script', await film.write([{ op: 'insert_blocks', position: 'end', fountain }])])
  }
  const { scenes } = await app.call('list_scenes', { project_id: script })
  batches.push([
    'script',
    await film.write(scenes.map(({ node_id, location }) => ({ op: 'add_beat', title: location, node_id }))),
  ])
  const [wren, tam] = await film.list()
  const cast = await film.apply(
    { op: 'add_entity', kind: 'character', name: 'The Miller', fields: { age: '70' } },
    { op: 'add_relation', entity_id: wren.entity_id, other_entity_id: tam.entity_id, text: 'sister of' },
  )
  batches.push(['project', cast])
  expect((await film.list()).map(({ scene_count, relations }) => [scene_count, relations.length])).toEqual([
    [2, 1],
    [1, 1],
    [0, 0],
  ])
  expect((await film.structure()).beats.map(({ node_id }) => node_id)).toEqual(scenes.map(({ node_id }) => node_id))

  const novel = await create('novel')
  const book = toolsOf(app, novel)
  batches.push([
    'project',
    await book.apply(
      { op: 'rename_chapter', chapter: 1, title: 'Frost' },
      { op: 'add_chapter', title: 'Thaw', text: 'Water.' },
    ),
  ])
  const read = (chapter) => app.call('read_novel', { project_id: novel, chapter })
  for (const chapter of [1, 2]) {
    const request = {
      project_id: novel,
      chapter,
      base_rev: (await read(chapter)).rev,
      edits: [{ op: 'append', text: 'She left.' }],
    }
    batches.push(['novel', await app.call('apply_novel_edits', await app.call('propose_novel_edits', request))])
  }
  expect([await book.titles(), (await read(2)).text]).toEqual(['Frost Thaw', 'Water.\n\nShe left.'])

  for (const [kind, { batch_id }] of batches.toReversed()) await app.call(`undo_${kind}_edits`, { batch_id })
  expect((await app.call('read_script', { project_id: script })).blocks.map(({ text }) => text)).toEqual([])
  expect([await film.list(), await film.list('location'), (await film.structure()).beats]).toEqual([[], [], []])
  expect((await read(1)).chapters).toEqual([{ number: 1, title: '', length: 0 }])
  expect(await book.titles()).toBe('')
})
