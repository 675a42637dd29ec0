import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { setBlocks } from '@core/edits/blocks'
import { fountainOf, positionWith, typeAfter } from '@core/edits/testing/documents'
import { writeFountainBlocks } from '@core/fountain/write'
import { beatsOf } from '@core/project/beats'
import { findVersion, listVersions } from '../../store/versions'
import { mcpClient } from '../../testing/mcp-client'
import { testRuntime } from '../../testing/runtime'
import { openWindow } from '../../testing/window'

const SCRIPT =
  'INT. MILL - DAY\n\nThe *old* belt snaps.\n\nWREN\nWe are late.\n\nEXT. PIER - NIGHT\n\nTam waits.\n\nGulls.'
const REWRITE = { op: 'rewrite_line', at: 'belt', text: 'The old rope snaps.' }
const REWRITTEN = SCRIPT.replace('belt', 'rope')

async function setUp(grant, host) {
  const world = testRuntime(host)
  const project_id = world.addScreenplay(SCRIPT)
  const app = await mcpClient(world, grant)
  const doc = () => world.partDoc(project_id)
  const read = () => app.call('read_script', { project_id })
  /** The arguments that propose edits to the script as it reads now. An edit names its lines by words in them. */
  async function request(edits = [REWRITE], more = {}) {
    const { document_hash, blocks } = await read()
    const find = (words) => blocks.find(({ text }) => text.includes(words))
    const named = edits.map(({ at, to, ...edit }) => ({
      ...(at && { node_id: find(at).node_id, node_hash: find(at).node_hash }),
      ...(to && { end_node_id: find(to).node_id }),
      ...edit,
    }))
    return { project_id, document_hash, edits: named, ...more }
  }
  const propose = async (edits, more) => app.call('propose_script_edits', await request(edits, more))
  const apply = async (edits, more) => app.call('apply_script_edits', await propose(edits, more))
  const statuses = async () => (await app.call('list_proposals', { project_id })).proposals.map(({ status }) => status)
  const review = async () => (await world.call('review_proposals', { project_id, history: 10 })).proposals
  const addLine = (words) => {
    const from = positionWith(doc(), words) + 1
    setBlocks(doc(), [{ kind: 'action', runs: [{ text: 'New.' }] }], world.runtime.newId, { from, to: from })
  }
  return {
    world,
    project_id,
    app,
    doc,
    text: () => fountainOf(doc()),
    read,
    request,
    propose,
    apply,
    statuses,
    review,
    addLine,
  }
}

test('proposing changes nothing, applying keeps a version, and a second call answers the same', async () => {
  const notices = []
  const { world, project_id, app, text, read, propose, statuses } = await setUp(
    {},
    { notify: (notice) => notices.push(notice) },
  )
  const window = openWindow(world.runtime, world.partKey(project_id))
  const proposal = await propose([REWRITE, { op: 'replace_all', find: 'Tam', replace: 'Bo' }], { summary: 'Rope' })
  expect(proposal.previews).toEqual([
    { op: 'rewrite_line', before: 'The old belt snaps.', after: 'The old rope snaps.', scene: 'INT. MILL - DAY' },
    { op: 'replace_all', before: 'Tam', after: 'Bo', count: 1 },
  ])
  expect(Date.parse(proposal.expires_at) - Date.now()).toBeGreaterThan(29 * 60_000)
  expect([text(), await statuses()]).toEqual([SCRIPT, ['pending']])
  expect(notices).toMatchObject([{ title: 'Test app proposes 2 edits', body: 'Rope' }])

  const [first, second] = await Promise.all([1, 2].map(() => app.call('apply_script_edits', proposal)))
  expect(second).toEqual(first)
  expect(fountainOf(window.doc)).toBe(REWRITTEN.replace('Tam', 'Bo'))
  expect(first.document_hash).toBe((await read()).document_hash)
  const { db, versions } = world.runtime
  expect(writeFountainBlocks(versions.read(findVersion(db, first.version_id)).blocks).trim()).toBe(SCRIPT)

  const undone = await app.call('undo_script_edits', first)
  expect(await app.call('undo_script_edits', first)).toEqual(undone)
  expect(await app.call('apply_script_edits', proposal)).toEqual({ ...first, note: expect.stringContaining('undone') })
  expect([text(), await statuses()]).toEqual([SCRIPT, ['undone']])
  expect(listVersions(db, world.partKey(project_id))).toMatchObject([
    { reason: 'before_undo' },
    { reason: 'before_apply', author: 'Test app', name: 'Rope' },
  ])
})

test('a proposal and a batch outlive a restart, and undoing keeps later writing', async () => {
  const { world, app, doc, text, propose } = await setUp()
  const proposal = await propose([REWRITE, { op: 'delete_blocks', at: 'WREN', to: 'late' }])
  expect(proposal.previews[1].before).toBe('WREN\nWe are late.')
  world.restart()
  const batch = await (await mcpClient(world, { app })).call('apply_script_edits', proposal)
  typeAfter(doc(), 'waits', ' alone')
  world.restart()
  const again = await mcpClient(world, { app })
  expect(await again.call('apply_script_edits', proposal)).toEqual(batch)
  await again.call('undo_script_edits', batch)
  expect(text()).toBe(SCRIPT.replace('waits', 'waits alone'))
})

test('an undo that would destroy newer work is refused, and names the version', async () => {
  const { app, doc, text, apply } = await setUp()
  const batch = await apply([REWRITE, { op: 'insert_action', at: 'Gulls', text: 'Fog.' }])
  typeAfter(doc(), 'rope', ' nearly')
  const before = text()
  expect(await app.refusal('undo_script_edits', batch)).toMatch(new RegExp(`^mcp.undoConflict: .*${batch.version_id}`))
  expect(text()).toBe(before)
})

describe('guard', () => {
  test('by default any change refuses, even a key that a window has only just taken', async () => {
    const { world, project_id, app, text, read, request, propose, statuses } = await setUp()
    const [stale, proposal] = [await request(), await propose()]
    typeAfter(openWindow(world.runtime, world.partKey(project_id)).doc, 'Gulls', '!')
    const refusal = await app.refusal('apply_script_edits', proposal)
    expect(refusal).toMatch(/^mcp.scriptChanged: The script changed after the proposal.*are intact.*guard: "lines"/)
    expect(refusal).toContain((await read()).document_hash)
    expect(await app.refusal('propose_script_edits', stale)).toMatch(
      /^mcp.scriptChanged: The script changed since it was read.*are intact/,
    )
    expect(await statuses()).toEqual(['stale'])

    await world.call('apply_proposal', proposal)
    expect(text()).toBe(REWRITTEN.replace('Gulls', 'Gulls!'))
  })

  test('"lines" allows typing elsewhere, before and after proposing', async () => {
    const { app, doc, text, request } = await setUp()
    const stale = await request([REWRITE], { guard: 'lines' })
    typeAfter(doc(), 'Gulls', '!')
    const proposal = await app.call('propose_script_edits', stale)
    typeAfter(doc(), 'Gulls', '?')
    await app.call('apply_script_edits', proposal)
    expect(text()).toBe(REWRITTEN.replace('Gulls', 'Gulls?!'))
  })

  const CUT = { op: 'delete_blocks', at: 'belt', to: 'late' }
  test.each([
    ['its line changed', REWRITE, ({ doc }) => typeAfter(doc(), 'belt', 's')],
    [
      'its anchor changed',
      { op: 'insert_action', at: 'belt', text: 'Dust.' },
      ({ doc }) => typeAfter(doc(), 'belt', 's'),
    ],
    ['a line in its range changed', CUT, ({ doc }) => typeAfter(doc(), 'WREN', 'A')],
    ['a line was added in its range', CUT, ({ addLine }) => addLine('belt')],
    ['a line was added to its scene', { op: 'move_scene', at: 'MILL' }, ({ addLine }) => addLine('late')],
  ])('"lines" refuses all of a proposal when %s', async (_, edit, change) => {
    const set = await setUp()
    const stale = await set.request([{ op: 'rewrite_line', at: 'Gulls', text: 'Crows.' }, edit], { guard: 'lines' })
    const proposal = await set.app.call('propose_script_edits', stale)
    change(set)
    const before = set.text()
    expect(await set.app.refusal('propose_script_edits', stale)).toMatch(/^mcp.scriptChanged: .*have changed too/)
    expect(await set.app.refusal('apply_script_edits', proposal)).toMatch(/^mcp.scriptChanged: .*have changed too/)
    expect(set.text()).toBe(before)
    expect((await set.review())[0].edits.map(({ intact }) => intact)).toEqual([true, false])

    await set.world.call('apply_proposal', { ...proposal, edits: [1] })
    expect(set.text()).toBe(before.replace('Gulls', 'Crows'))
    expect(await set.app.call('apply_script_edits', proposal)).toMatchObject({ applied_edits: [1] })
  })
})

test('bad edits are refused with their cause, and leave no proposal', async () => {
  const { app, request, statuses } = await setUp()
  const refusal = async (edits) => app.refusal('propose_script_edits', await request(edits))
  expect(await refusal([REWRITE, REWRITE])).toMatch(/^mcp.invalidInput: Edits 1 and 2 overlap/)
  expect(await refusal([])).toMatch(/^mcp.invalidInput/)
  expect(await refusal(Array(7).fill({ op: 'add_beat', title: 'A' }))).toMatch(/^mcp.invalidInput/)
  expect(await refusal([{ ...REWRITE, text: 'a\u0000' }])).toMatch(/^mcp.invalidInput: edits.0.text: Holds a control/)
  expect(await refusal([{ ...REWRITE, text: 'a'.repeat(200_001) }])).toMatch(/^mcp.invalidInput: .*Longer than/)
  expect(await refusal([{ ...REWRITE, node_id: 'none' }])).toMatch(/^mcp.notFound: Not found/)
  expect(await refusal([{ ...REWRITE, node_hash: 'old' }])).toMatch(/^mcp.scriptChanged/)
  expect(await refusal([{ op: 'replace_text', at: 'belt', find: 's', replace: '' }])).toMatch(/^mcp.findNotUnique/)
  expect(await statuses()).toEqual([])
})

test.each([30, -31])('a proposal ends when dismissed or %i minutes later, and a batch does not', async (minutes) => {
  const { world, app, text, propose, apply, statuses, review } = await setUp()
  const batch = await apply([{ op: 'delete_blocks', at: 'Gulls' }])
  const [dismissed, expired] = [await propose(), await propose()]
  await world.call('dismiss_proposal', dismissed)
  expect(await app.refusal('apply_script_edits', dismissed)).toMatch(/^mcp.proposalExpired: The writer dismissed/)
  world.advanceClock(minutes * 60_000)
  expect(await app.refusal('apply_script_edits', expired)).toMatch(/^mcp.proposalExpired/)
  expect(await statuses()).toEqual(['expired', 'dismissed', 'applied'])
  expect(await review()).toMatchObject([{ batch_id: batch.batch_id }])
  await app.call('undo_script_edits', batch)
  expect(text()).toBe(SCRIPT)
})

test('proposals and batches belong to the app that made them, while it sees the project', async () => {
  const { world, project_id, app, text, propose, apply } = await setUp()
  const [batch, proposal] = [await apply(), await propose([{ op: 'delete_blocks', at: 'Gulls' }])]
  const other = await mcpClient(world)
  const unknown = await other.refusal('apply_script_edits', { proposal_id: 'none' })
  expect(unknown).toMatch(/^mcp.notFound: Not found/)
  expect(await other.refusal('apply_script_edits', proposal)).toBe(unknown)
  expect(await other.refusal('undo_script_edits', batch)).toMatch(/^mcp.notFound/)
  expect(await other.call('list_proposals', { project_id })).toEqual({ proposals: [] })
  expect(await app.refusal('apply_novel_edits', proposal)).toBe(unknown)
  expect(await app.refusal('undo_script_edits', { batch_id: `b_${proposal.proposal_id}` })).toMatch(/^mcp.notFound/)

  await world.call('update_app', { app_id: app.appId, grant: { projectIds: [] } })
  expect(await app.refusal('apply_script_edits', proposal)).toBe(unknown)
  await world.call('update_app', { app_id: app.appId, grant: { projectIds: null, scopes: ['projects:read'] } })
  expect(await app.refusal('apply_script_edits', proposal)).toMatch(/^mcp.insufficientScope/)
  expect(text()).toBe(REWRITTEN)
  await world.call('disconnect_app', { app_id: app.appId })
  await world.call('undo_batch', batch)
  expect(text()).toBe(SCRIPT)
})

test('with approval in Scenaloom only, an apply and an undo wait for the writer', async () => {
  const { world, app, text, propose, review } = await setUp({ approveInAppOnly: true })
  const proposal = await propose()
  expect(await app.refusal('apply_script_edits', proposal)).toMatch(/^mcp.approvalRequired/)
  expect([text(), await review()]).toMatchObject([SCRIPT, [{ status: 'pending', waiting: true }]])
  const batch = await world.call('apply_proposal', proposal)
  expect(await app.call('apply_script_edits', proposal)).toMatchObject({ batch_id: batch.batch_id })

  expect(await app.refusal('undo_script_edits', batch)).toMatch(/^mcp.approvalRequired/)
  expect([text(), await review()]).toMatchObject([REWRITTEN, [{ status: 'applied', waiting: true }]])
  await world.call('dismiss_proposal', proposal)
  expect(await review()).toMatchObject([{ status: 'applied', waiting: false }])
  await world.call('undo_batch', batch)
  expect(text()).toBe(SCRIPT)
})

test('a beat is tied to its scene, and its undo is refused once someone has written in it', async () => {
  const { world, project_id, app, read, apply } = await setUp()
  const beats = () => beatsOf(world.projectDoc(project_id))
  const batch = await apply([{ op: 'add_beat', at: 'Gulls', title: 'Midpoint', text: 'Tam is alone.' }])
  const { blocks, episode_id } = await read()
  expect(beats().all()).toMatchObject([
    { id: batch.beat_ids[0], title: 'Midpoint', episodeId: episode_id, sceneId: blocks[4].node_id },
  ])
  beats().update(batch.beat_ids[0], { text: 'Mine.' })
  expect(await app.refusal('undo_script_edits', batch)).toMatch(/^mcp.undoConflict/)
  beats().update(batch.beat_ids[0], { text: 'Tam is alone.' })
  await app.call('undo_script_edits', batch)
  expect(beats().all()).toEqual([])
})

test('an apply that cannot be saved changes nothing, and works later', async () => {
  const { world, app, text, propose, statuses } = await setUp()
  const proposal = await propose()
  world.runtime.db.exec(
    `CREATE TEMP TRIGGER fail BEFORE UPDATE ON proposals BEGIN SELECT RAISE(ABORT, 'disk full'); END`,
  )
  expect(await app.refusal('apply_script_edits', proposal)).toMatch(/^mcp.storageFailed/)
  expect(world.faults.splice(0)).toHaveLength(1)
  expect([text(), await statuses()]).toEqual([SCRIPT, ['pending']])
  world.runtime.db.exec('DROP TRIGGER fail')
  await app.call('apply_script_edits', proposal)
  expect(text()).toBe(REWRITTEN)
})

test('the report gives each app’s share and its passages', async () => {
  const { world, project_id, apply } = await setUp({ name: 'Quill' })
  await apply([REWRITE, { op: 'insert_blocks', position: 'end', fountain: 'Fog *rolls* in.' }])
  world.host.chooseSavePath = async () => join(world.dataDir, 'report.txt')
  const report = readFileSync((await world.call('export_authorship', { project_id })).path, 'utf8')
  expect(report).toContain(
    'Quill: 4 of 20 words (20%)\n\nINT. MILL - DAY\n  [Quill] rope\n\nEXT. PIER - NIGHT\n  [Quill] Fog rolls in.\n',
  )
})
