import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { plainBlock } from '@core/document/block'
import { indexOf } from '@core/document/block-index'
import { printedText } from '@core/document/runs'
import { scenesOf } from '@core/document/scenes'
import { productionOf } from '@core/document/stored-meta'
import { setBlocks } from '@core/edits/blocks'
import { pagesOf } from '@core/layout/document-pages'
import { pageLines } from '@core/layout/lines'
import { pageRevision } from '@core/layout/revisions'
import { lineText } from '@core/layout/testing/scripts'
import { lockScenes } from '@core/production/drafts'
import { exportLosses } from '@core/production/export-losses'
import { extendedSets } from '@core/production/revision-sets'
import { snapshotOf } from '@core/project/version'
import { productionContracts } from '@core/protocol/production'
import { hasPoppler, pdfLines, renderPage } from '@formats/pdf/testing/poppler'
import { mcpClient } from '../../testing/mcp-client'
import { testRuntime } from '../../testing/runtime'

const lines = (count, word) => Array.from({ length: count }, (_, at) => `${word} ${at + 1}.`).join('\n\n')
/** Two scenes fill a page. */
const SCRIPT = Array.from(
  { length: 12 },
  (_, at) => `INT. ROOM ${at + 1} - DAY\n\n${lines(11, `Step ${at + 1}`)}\n\n${at % 4 ? 'TAM' : 'WREN'}\nGo.`,
).join('\n\n')

async function production({ marking = true } = {}) {
  const world = testRuntime({ chooseSavePath: async ({ name }) => join(world.dataDir, name) })
  const project_id = world.addScreenplay(`Title: Low Tide\n\n${SCRIPT}`, { title: 'Low Tide' })
  const ai = await mcpClient(world)
  const run = (name, input = {}) => world.call(name, { project_id, ...input })
  await run('lock_script', { scenes: true, pages: true })
  if (marking) await run('mark_revisions', { on: true })
  /** Each edit names its line as [scene, position in it]. */
  async function edit(...edits) {
    const named = []
    let document_hash
    for (const { at, to, ...rest } of edits) {
      const read = await ai.call('read_script', { project_id, scene: at[0] })
      const { node_id, node_hash } = read.blocks.at(at[1])
      document_hash = read.document_hash
      named.push({ ...rest, node_id, node_hash, end_node_id: to && read.blocks.at(to).node_id })
    }
    const { proposal_id, previews } = await ai.call('propose_script_edits', { project_id, document_hash, edits: named })
    const { batch_id } = await ai.call('apply_script_edits', { proposal_id })
    return { previews, undo: () => ai.call('undo_script_edits', { batch_id }) }
  }
  const doc = (id = project_id) => world.partDoc(id)
  const numbers = (id) =>
    scenesOf(indexOf(doc(id)).blocks)
      .map(({ number, block }) => number + (block.attrs?.omitted ? '!' : ''))
      .join(' ')
  /** Each page's label and set, with the lines that have its asterisk. */
  const revised = (id) => {
    const pages = pagesOf(doc(id))
    return pages.pages.flatMap(({ label }, page) => {
      const set = pageRevision(pages, page)
      return set
        ? [
            [
              label,
              set.name,
              ...pageLines(pages, page)
                .filter((line) => line.revisions.includes(set.id))
                .map(lineText),
            ],
          ]
        : []
    })
  }
  return { world, ai, project_id, run, edit, doc, numbers, revised }
}

const newScene = (after, heading = 'EXT. PIER - DAY') => ({
  op: 'insert_blocks',
  at: [after, -1],
  position: 'after',
  fountain: `${heading}\n\nGulls.`,
})

test('tools address scenes by their locked numbers, and previews say what an edit does to them and to the pages', async () => {
  const { ai, project_id, edit, numbers, revised } = await production()
  const { previews } = await edit(
    newScene(10, 'EXT. PIER - DAY #11#'),
    { op: 'omit_scene', at: [3, 0] },
    { op: 'delete_blocks', at: [6, 0], to: -1 },
  )
  expect(previews).toMatchObject([
    { new_scenes: ['10A'], new_pages: ['5A'] },
    { omitted_scenes: ['3'], after: 'OMITTED' },
    { omitted_scenes: ['6'] },
  ])
  expect(numbers()).toBe('1 2 3! 4 5 6! 7 8 9 10 10A 11 12')
  expect(revised()).toEqual([
    ['2', 'Blue', 'OMITTED'],
    ['3', 'Blue', 'OMITTED'],
    ['5', 'Blue'],
    ['5A', 'Blue', 'EXT. PIER - DAY', 'Gulls.'],
  ])
  expect((await ai.call('read_script', { project_id, scene: '10a' })).blocks[1].text).toBe('Gulls.')
  const report = await ai.call('get_script_report', { project_id })
  expect(report).toMatchObject({ scenes_locked: true, pages_locked: true, revisions: [{ name: 'Blue', active: true }] })
  expect(report.scenes[2]).toMatchObject({ omitted: true, eighths: 0 })
  await expect(edit({ op: 'rewrite_line', at: [3, 0], text: 'INT. OTHER - DAY' })).rejects.toThrow(/omitted/)
  await expect(edit({ op: 'omit_scene', at: [3, 0] })).rejects.toThrow(/omitted already/)
  for (const op of ['delete_blocks', 'move_scene'])
    await expect(edit({ op, at: [3, 0] })).rejects.toThrow(/locked scene number/)
  await expect(edit({ op: 'replace_all', at: [1, 0], find: 'OMITTED', replace: 'CUT' })).rejects.toThrow(
    /does not occur/,
  )
})

test('a rewritten scene keeps its number, and a moved or retyped one leaves OMITTED', async () => {
  const { edit, numbers } = await production()
  await edit(
    { op: 'replace_blocks', at: [2, 0], to: -1, fountain: 'EXT. QUAY\n\nAll new.' },
    { op: 'move_scene', at: [4, 0] },
    { op: 'set_block_type', at: [7, 0], type: 'shot' },
  )
  expect(numbers()).toBe('1 2 3 4! 5 6 7! 8 9 10 11 12 13')
})

test('undoing a batch takes its marks away, also after a restart and a relock', async () => {
  const { world, project_id, run, edit, doc, revised } = await production()
  const before = indexOf(doc()).blocks
  await (await edit(newScene(10), { op: 'move_scene', at: [3, 0] }, { op: 'delete_blocks', at: [7, 1], to: 3 })).undo()
  expect(indexOf(doc()).blocks).toEqual(before)

  await edit({ op: 'rewrite_line', at: [1, 2], text: 'Changed.' })
  await run('lock_script', { pages: true })
  world.restart()
  const { batch_id } = (await world.call('review_proposals', { project_id, history: 1 })).proposals[0]
  await world.call('undo_batch', { batch_id })
  expect(indexOf(doc()).blocks).toEqual(before)
  expect(revised().flatMap((page) => page.slice(2))).toEqual([])
})

test('undoing a batch that has been issued is a change of the next revision, and frees no number', async () => {
  const { run, edit, numbers, revised } = await production()
  const [added, reworded] = [
    await edit(newScene(10)),
    await edit({ op: 'rewrite_line', at: [1, 0], text: 'INT. LOFT - DAY' }),
  ]
  await run('issue_revision', { start_next: true })
  await added.undo()
  await reworded.undo()
  expect(numbers()).toBe('1 2 3 4 5 6 7 8 9 10 10A! 11 12')
  expect(revised()).toEqual([
    ['1', 'Pink', 'INT. ROOM 1 - DAY'],
    ['5', 'Blue'],
    ['5A', 'Pink', 'OMITTED'],
  ])
})

test('replacing across the project passes over OMITTED', async () => {
  const { run, edit, numbers } = await production()
  await edit({ op: 'omit_scene', at: [3, 0] }, { op: 'rewrite_line', at: [1, 1], text: 'She omitted it.' })
  expect(await run('replace_in_project', { query: { text: 'omitted' }, replacement: 'hid' })).toMatchObject({
    count: 1,
  })
  expect(numbers()).toBe('1 2 3! 4 5 6 7 8 9 10 11 12')
})

test('no tool locks, unlocks or issues', async () => {
  const { world, project_id } = await production()
  const { caller } = await world.addApp()
  for (const name of Object.keys(productionContracts)) {
    expect(productionContracts[name].tool).toBeUndefined()
    await expect(world.call(name, { project_id, pages: true, on: true, from_version_id: '' }, caller)).rejects.toThrow()
  }
  expect(productionOf(world.partDoc(project_id)).pagesLocked).toBe(true)
})

test('issuing and unlocking keep versions, and the old locks can be put back over later writing', async () => {
  const { run, edit, doc, numbers } = await production()
  await edit(newScene(10))
  await run('issue_revision', { date: '2027-03-04' })
  await expect(run('issue_revision')).rejects.toThrow(/No revision is open/)
  await run('unlock_script', { scenes: true })
  await run('unlock_script', { pages: true })
  const { versions } = await run('list_versions')
  expect(versions.map(({ reason }) => reason)).toEqual([
    'before_unlock',
    'before_unlock',
    'revision_issued',
    'before_apply',
    'named',
  ])
  expect(versions[2].name).toBe('Blue 2027-03-04')
  await edit({ op: 'delete_blocks', at: [2, 0], to: -1 })
  expect(numbers()).toBe('1 2 3 4 5 6 7 8 9 10 11 12')
  await run('restore_locks')
  expect(numbers()).toBe('1 2! 3 4 5 6 7 8 9 10 10A 11 12')
  expect(pagesOf(doc()).pages.map(({ label }) => label)).toEqual(['1', '2', '3', '4', '5', '5A', '6'])
})

test('restoring a version from before an issue moves no number and no page', async () => {
  const { run, edit, numbers, revised } = await production()
  const [white] = (await run('list_versions')).versions
  await edit(newScene(10), { op: 'omit_scene', at: [3, 0] })
  await run('issue_revision', { start_next: true })
  await run('restore_version', { version_id: white.version_id })
  expect(numbers()).toBe('1 2 3 4 5 6 7 8 9 10 10A! 11 12')
  expect(revised().map((page) => page.slice(0, 2).join(' '))).toEqual(['2 Pink', '5 Blue', '5A Pink'])
})

test('marks can be made afterwards from any two versions', async () => {
  const { world, run, edit, revised } = await production({ marking: false })
  const [white] = (await run('list_versions')).versions
  await edit({ op: 'rewrite_line', at: [1, 2], text: 'Changed.' }, { op: 'delete_blocks', at: [5, 3] })
  world.advanceClock(1000)
  await edit({ op: 'rewrite_line', at: [9, 1], text: 'Later.' }, { op: 'insert_action', at: [1, 0], text: 'Above.' })
  const [middle] = (await run('list_versions')).versions
  expect(revised().flatMap((page) => page.slice(2))).toEqual([])
  expect(await run('mark_changes', { from_version_id: white.version_id, to_version_id: middle.version_id })).toEqual({
    set: 'Blue',
    marked: true,
  })
  expect(revised().flatMap((page) => page.slice(2))).toEqual(['Changed.', 'Step 5 4.'])
  await run('mark_changes', { from_version_id: white.version_id })
  expect(revised().flatMap((page) => page.slice(2))).toEqual(['Above.', 'Changed.', 'Step 5 4.', 'Later.'])
  await expect(run('mark_changes', { from_version_id: 'none' })).rejects.toThrow(/Not found/)
})

test('two devices that each issue a 10A offline end with different numbers', async () => {
  const { run, edit, doc, numbers } = await production()
  const other = new Y.Doc()
  Y.applyUpdate(other, Y.encodeStateAsUpdate(doc()))
  const from = scenesOf(indexOf(other).blocks)[10].start
  setBlocks(other, [plainBlock('scene_heading', 'EXT. DUNE - DAY')], () => 'dune', { from, to: from })
  lockScenes(other)
  await edit(newScene(10))
  await run('issue_revision')
  Y.applyUpdate(doc(), Y.encodeStateAsUpdate(other))
  expect(numbers()).toBe('1 2 3 4 5 6 7 8 9 10 10A 10B 11 12')
})

test('an FDX keeps locked pages, revision sets, numbers and omitted scenes through export and import', async () => {
  const { world, run, edit, doc, numbers, revised } = await production()
  await edit(newScene(10), { op: 'omit_scene', at: [3, 0] })
  await run('issue_revision', { date: '2027-03-04', start_next: true })
  await edit(newScene(1), { op: 'replace_text', at: [8, 2], find: ' 8', replace: '' })
  const [path] = (await run('export_file', { format: '.fdx' })).paths
  expect(readFileSync(path, 'utf8')).toMatch(
    /Number="1A"[^]*<OmittedScene>[^]*PageNumber="5A"[^]*Name="Blue \(03\/04\/27\)"/,
  )
  const { project_id: copy, warnings } = await world.call('import_file', { path })
  expect(warnings).toEqual([])
  expect(numbers(copy)).toBe('1 1A 2 3! 4 5 6 7 8 9 10 10A 11 12')
  expect(revised(copy)).toEqual(revised())
  expect(pagesOf(doc(copy)).pages).toEqual(pagesOf(doc()).pages)
  const { scenesLocked, pagesLocked, revisions, activeRevision } = productionOf(doc())
  expect(productionOf(doc(copy))).toMatchObject({ scenesLocked, pagesLocked, revisions, activeRevision })
  const scenes = scenesOf(indexOf(doc(copy)).blocks)
  expect(scenes[1].block.attrs?.number).toBeUndefined()
  expect(scenes[3].block.attrs.omitted.map(printedText)).toContain('Step 3 11.')
  expect(exportLosses(snapshotOf(doc()), '.fdx', 'en')).toBeUndefined()
  expect(exportLosses(snapshotOf(doc()), '.fountain', 'en')).toContain(
    'leaves out revision marks, page locks, the lock on scene numbers, and the text of omitted scenes.',
  )
})

test.skipIf(!hasPoppler)('sides cross out other scenes, and each name gets its own watermarked file', async () => {
  const { world, run, doc } = await production()
  const scene_ids = scenesOf(indexOf(doc()).blocks)
    .filter(({ characters }) => characters.includes('WREN'))
    .map(({ block }) => block.id)
  writeFileSync(join(world.dataDir, 'Low Tide - Sides - Wren.pdf'), 'kept')
  const { paths } = await run('export_production', { scene_ids, names: ['Wren', '../도윤', 'Wren'], title_page: false })
  expect(
    readdirSync(world.dataDir)
      .filter((name) => name.endsWith('.pdf'))
      .sort(),
  ).toEqual(['Low Tide - Sides - .. 도윤.pdf', 'Low Tide - Sides - Wren (2).pdf', 'Low Tide - Sides - Wren.pdf'])
  const [first, second] = paths.map((path) => readFileSync(path))
  expect(pdfLines(first).map((page) => page.join(' ').match(/ROOM \d+/)[0])).toEqual(['ROOM 1', 'ROOM 5', 'ROOM 9'])
  const page = renderPage(first, 1)
  expect(page.ink(108, 408, 120, 12)).toBeLessThan(page.ink(108, 72, 120, 12) * 0.8)
  expect(page.pixels(250, 330, 120, 60)).not.toEqual(renderPage(second, 1).pixels(250, 330, 120, 60))
  await expect(run('export_production', { revision_id: '1' })).rejects.toThrow(/no pages/)
})

test('colours run from Blue to Tan, then 2nd White', () => {
  expect(
    extendedSets([], 12, 'en')
      .map(({ name }) => name)
      .join(),
  ).toBe('Blue,Pink,Yellow,Green,Goldenrod,Buff,Salmon,Cherry,Tan,2nd White,2nd Blue,2nd Pink')
})
