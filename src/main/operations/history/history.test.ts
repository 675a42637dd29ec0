import * as fc from 'fast-check'
import { describe, expect, onTestFinished, test } from 'vitest'
import * as Y from 'yjs'
import { plainBlock } from '@core/document/block'
import { indexOf } from '@core/document/block-index'
import { replay } from '@core/document/replay'
import { storedText } from '@core/document/runs'
import { finish } from '@core/document/steps'
import { blockTexts } from '@core/document/stored-blocks'
import { readScriptMeta, writeScriptMeta } from '@core/document/stored-meta'
import { scenesOf } from '@core/document/scenes'
import { lockPages, lockScenes, markWith } from '@core/production/drafts'
import { moveScene, setBlocks } from '@core/edits/blocks'
import { compareScenes } from '@core/history/compare'
import { planRestore } from '@core/history/restore'
import { partsOf } from '@core/project/parts'
import { snapshotOf } from '@core/project/version'
import { estimateTokens } from '@core/protocol/paging'
import { setRole } from '../../store/shared-projects'
import { mcpClient } from '../../testing/mcp-client'
import { testRuntime } from '../../testing/runtime'
import { openWindow } from '../../testing/window'

const MINUTE = 60_000
const SPEECH = Array.from({ length: 60 }, (_, at) => `word${at}`).join(' ')
const SCRIPT = `Title: Low Tide

INT. KITCHEN - DAY

Mara pours the *cold* tea.

EXT. PIER - NIGHT

Gulls sleep.

MARA
${SPEECH}

INT. BOAT - DAWN

Ropes creak.
`
const texts = (blocks) => blocks.map(storedText)
const textAt = (doc, position) => blockTexts(indexOf(doc).elements[position])[0]

function setUp(fountain = SCRIPT) {
  const world = testRuntime()
  const project_id = world.addScreenplay(fountain, { series: true })
  const key = world.partKey(project_id)
  const part = { project_id, part_id: key.documentId }
  const { doc, close } = openWindow(world.runtime, key)
  onTestFinished(close)
  async function history() {
    await world.runtime.saveAll()
    return (await world.call('list_history', part)).versions
  }
  return {
    world,
    project_id,
    part,
    doc,
    history,
    reasons: async () => (await history()).map(({ reason }) => reason),
    read: async ({ version_id }) => texts((await world.call('read_version', { project_id, version_id })).blocks),
    name: async (name = 'Draft') => (await world.call('name_version', { ...part, name })).version_id,
    restore: (version_id, scene_id?) => world.call('restore_version', { project_id, version_id, scene_id }),
    put: (from, to, ...blocks) => setBlocks(doc, blocks, world.runtime.newId, { from, to }),
    tidy: async () => {
      await world.runtime.saveAll()
      await world.runtime.tidy()
      await world.runtime.tidy()
    },
  }
}

describe('versions that nobody asks for', () => {
  test('hold the text before a session, every five minutes of it and its end, and never twice', async () => {
    const { world, doc, history, read, tidy } = setUp()
    for (const word of ['a', 'b', 'c', 'd']) {
      textAt(doc, 3).insert(0, word)
      await world.runtime.saveAll()
      world.advanceClock(3 * MINUTE)
    }
    await tidy()
    world.advanceClock(600 * MINUTE)
    textAt(doc, 3).insert(0, 'e')
    await tidy()
    const kept = await Promise.all((await history()).map(read))
    expect(kept.map((lines) => lines[3])).toEqual(['dcbaGulls sleep.', 'baGulls sleep.', 'Gulls sleep.'])
  })

  test('are thinned by age, and no other kind is', async () => {
    const { world, doc, history, name, tidy } = setUp()
    const named = await name()
    for (let step = 0; step < 120; step++) {
      world.advanceClock(6 * MINUTE)
      textAt(doc, 3).insert(0, 'x')
      await world.runtime.saveAll()
    }
    await tidy()
    const versions = await history()
    expect(versions.at(-1).version_id).toBe(named)
    // The last fifty, and one for each of the seven hours before.
    expect(versions.length - 1).toBeGreaterThanOrEqual(56)
    expect(versions.length - 1).toBeLessThanOrEqual(58)
  })

  test('come before a large deletion, in its commit', async () => {
    const { world, doc, name, put, history, read } = setUp()
    await name()
    textAt(doc, 5).insert(0, 'Just typed. ')
    put(4, 6)
    await world.runtime.saveAll()
    world.restart()
    const [latest] = await history()
    expect(latest.reason).toBe('before_deletion')
    expect(await read(latest)).toContain(`Just typed. ${SPEECH}`)
  })

  test('come once for a held Backspace, and for typing over a selection', async () => {
    const { doc, name, put, history, read, reasons } = setUp()
    await name()
    const speech = textAt(doc, 5)
    while (speech.length > 0) speech.delete(speech.length - 1, 1)
    expect(await reasons()).toEqual(['before_deletion', 'named'])
    expect(await read((await history())[0])).toContain(SPEECH)
    speech.insert(0, SPEECH)
    put(5, 6, plainBlock('dialogue', SPEECH.replaceAll('word', 'otherword') + '!'))
    expect(await reasons()).toEqual(['before_deletion', 'before_deletion', 'named'])
  })

  test('do not come for a move, a split or a small cut', async () => {
    const { doc, name, put, reasons } = setUp()
    await name()
    put(5, 6, plainBlock('dialogue', SPEECH.slice(0, 12)), plainBlock('dialogue', SPEECH.slice(12)))
    moveScene(doc, indexOf(doc).blocks[2].id, null)
    put(1, 2)
    expect(await reasons()).toEqual(['named'])
  })

  test('come before an episode is deleted', async () => {
    const { world, project_id, part, history, read } = setUp()
    const project = openWindow(world.runtime, { projectId: project_id, documentId: project_id })
    partsOf(project.doc).update(part.part_id, { removed: true })
    await world.runtime.saveAll()
    const versions = await history()
    expect(versions).toMatchObject([{ reason: 'before_deletion' }])
    expect(await read(versions[0])).toContain('Ropes creak.')
    const ai = await mcpClient(world)
    const asked = { project_id, from_version_id: versions[0].version_id }
    expect(await ai.refusal('compare_versions', asked)).toMatch(/^mcp.notFound/)
  })
})

describe('restoring', () => {
  test('brings back the blocks with their ids and the title page, and can itself be taken back', async () => {
    const { world, project_id, doc, name, put, restore, reasons } = setUp()
    const original = snapshotOf(doc)
    const draft = await name()
    put(1, 4, plainBlock('action', 'Something else.'))
    writeScriptMeta(doc, { titlePage: { fields: [] } })
    const later = snapshotOf(doc)
    const { version_id } = await restore(draft)
    expect(snapshotOf(doc)).toEqual(original)
    expect((await reasons())[0]).toBe('before_restore')
    expect(await restore(draft)).toEqual({})
    await restore(version_id)
    expect(snapshotOf(world.partDoc(project_id))).toEqual(later)
  })

  test('keeps what a co-writer is typing in the same line, and an anchor on its words', async () => {
    const { doc, name, restore } = setUp()
    const draft = await name()
    textAt(doc, 1).insert(5, 'slowly ')
    const anchor = Y.createRelativePositionFromTypeIndex(textAt(doc, 1), 'Mara slowly pours the '.length)
    const cowriter = replay([Y.encodeStateAsUpdate(doc)])
    textAt(cowriter, 1).insert(textAt(cowriter, 1).length, ' It spills.')
    await restore(draft)
    Y.applyUpdate(doc, Y.encodeStateAsUpdate(cowriter))
    expect(texts(indexOf(doc).blocks)[1]).toBe('Mara pours the cold tea. It spills.')
    expect(Y.createAbsolutePositionFromRelativePosition(anchor, doc).index).toBe('Mara pours the '.length)
  })

  test('one scene leaves the others, whether it was edited, moved or deleted', async () => {
    const { doc, name, put, restore } = setUp()
    const [kitchen, , pier] = indexOf(doc).blocks
    const draft = await name()
    put(2, 6, plainBlock('action', 'She drinks.'))
    textAt(doc, 4).insert(0, 'Wet. ')
    await restore(draft, pier.id)
    const scene = ['EXT. PIER - NIGHT', 'Gulls sleep.', 'MARA', SPEECH, 'INT. BOAT - DAWN', 'Wet. Ropes creak.']
    expect(texts(indexOf(doc).blocks).slice(2)).toEqual(['She drinks.', ...scene])
    moveScene(doc, kitchen.id, null)
    await restore(draft, kitchen.id)
    expect(texts(indexOf(doc).blocks)).toEqual([...scene, 'INT. KITCHEN - DAY', 'Mara pours the cold tea.'])
  })

  test('one scene can be taken back, also where its first paragraph was another', async () => {
    const { world, project_id, doc, name, put, restore } = setUp('Rain.\n\nWind.\n\nINT. HALL - DAY\n\nCoats.')
    const original = indexOf(doc).blocks
    const draft = await name()
    put(0, 0, plainBlock('action', 'A new opening.'))
    put(5, 5, plainBlock('scene_heading', 'EXT. YARD - DAY'), plainBlock('action', 'Mud.'))
    const later = indexOf(doc).blocks
    for (const { id } of compareScenes(original, later).filter(({ edited }) => edited)) {
      const undo = await restore(draft, id)
      expect(indexOf(doc).blocks.length).toBeLessThan(later.length)
      await world.call('restore_version', { project_id, ...undo })
      expect(indexOf(doc).blocks).toEqual(later)
    }
  })

  test('gives the version back after any edits, whole or scene by scene', async () => {
    const { world, doc: seed } = setUp()
    const { newId } = world.runtime
    const kinds = fc.constantFrom('scene_heading', 'action', 'section', 'scene_break')
    const edit = fc.tuple(
      fc.nat(8),
      fc.nat(3),
      fc.array(fc.tuple(kinds, fc.constantFrom('A', 'B', '')), { maxLength: 3 }),
    )
    const property = fc.property(fc.array(edit, { maxLength: 5 }), (edits) => {
      const doc = replay([Y.encodeStateAsUpdate(seed)])
      const version = snapshotOf(doc)
      for (const [at, count, lines] of edits) {
        const { length } = indexOf(doc).blocks
        const range = { from: Math.min(at, length), to: Math.min(at + count, length) }
        setBlocks(
          doc,
          lines.map(([kind, text]) => plainBlock(kind, text)),
          newId,
          range,
        )
      }
      const { blocks } = indexOf(doc)
      const scenes = compareScenes(version.blocks, blocks)
      expect(scenes.flatMap(({ rows }) => rows.flatMap((row) => row.after ?? []))).toEqual(blocks)
      expect(scenes.flatMap(({ rows }) => rows.flatMap((row) => row.before ?? []))).toHaveLength(version.blocks.length)
      for (const scene of scenes.filter(({ before }) => before.length > 0)) {
        const copy = replay([Y.encodeStateAsUpdate(doc)])
        finish(finish(planRestore(copy, version, newId, scene.id)).write())
        const rest = blocks.slice(scene.position + scene.after.length)
        expect(texts(indexOf(copy).blocks)).toEqual(
          texts([...blocks.slice(0, scene.position), ...scene.before, ...rest]),
        )
      }
      finish(finish(planRestore(doc, version, newId)).write())
      const content = (list) => list.map(({ kind, runs }) => ({ kind, runs }))
      expect(content(indexOf(doc).blocks)).toEqual(content(version.blocks))
    })
    await fc.assert(property, { seed: 5, numRuns: 150 })
  })

  test('in a locked script keeps every number and page, omits what the version lacks, and is marked as revised', async () => {
    const { doc, name, put, restore } = setUp()
    const draft = await name()
    put(2, 2, plainBlock('scene_heading', 'INT. HALL - DAY'), plainBlock('action', 'Coats.'))
    textAt(doc, 5).insert(0, 'Grey ')
    lockScenes(doc)
    lockPages(doc)
    markWith(doc, { id: 'blue', name: 'Blue', color: '#0000ff' })
    const { production } = readScriptMeta(doc)
    const headings = () => scenesOf(indexOf(doc).blocks).map(({ number, heading }) => `${number} ${heading}`)
    const locked = headings()
    const { version_id } = await restore(draft)
    expect(headings()).toEqual(locked.with(1, '2 OMITTED'))
    expect(readScriptMeta(doc).production).toEqual(production)
    const { blocks } = indexOf(doc)
    expect(blocks[0].attrs.pageLocks).toEqual([{ label: '1', offset: 0 }])
    expect(JSON.stringify(blocks.find((block) => storedText(block) === 'Gulls sleep.'))).toContain('blue')
    expect(JSON.stringify(blocks.at(-1))).not.toContain('blue')
    await restore(version_id)
    expect([headings(), texts(indexOf(doc).blocks)[3]]).toEqual([locked, 'Coats.'])
  })

  test('is for the writer, and only as an editor', async () => {
    const { world, project_id, name, restore, history } = setUp()
    const version_id = await name()
    const ai = await mcpClient(world)
    expect((await ai.client.listTools()).tools.map((tool) => tool.name).join()).not.toMatch(/restore/)
    const { caller } = await world.addApp()
    await expect(world.call('restore_version', { project_id, version_id }, caller)).rejects.toThrow(/no such tool/)
    setRole(world.runtime.db, project_id, 'commenter')
    await expect(restore(version_id)).rejects.toMatchObject({ code: 'mcp.roleTooLow' })
    expect(await history()).toHaveLength(1)
  })
})

describe('the tools', () => {
  test('list the version before an apply and compare it with now, or with another', async () => {
    const { world, project_id, doc, name, put } = setUp()
    const ai = await mcpClient(world, { name: 'Muse' })
    const { document_hash, blocks } = await ai.call('read_script', { project_id })
    const { node_id, node_hash } = blocks[3]
    const edits = [{ op: 'rewrite_line', node_id, node_hash, text: 'Gulls wake.' }]
    const { proposal_id } = await ai.call('propose_script_edits', { project_id, document_hash, edits, summary: 'Wake' })
    const { version_id } = await ai.call('apply_script_edits', { proposal_id })
    const named = await name('Second')
    expect((await ai.call('list_versions', { project_id })).versions).toEqual([
      { version_id: named, name: 'Second', author: 'Writer', reason: 'named', created_at: expect.stringMatching(/Z$/) },
      { version_id, name: 'Wake', author: 'Muse', reason: 'before_apply', created_at: expect.any(String) },
    ])

    put(4, 4, plainBlock('scene_heading', 'EXT. PIER - LATER'))
    put(1, 2, { ...indexOf(doc).blocks[1], runs: [{ text: 'Mara pours the cold tea.' }] })
    put(8, 9)
    moveScene(doc, blocks[6].node_id, blocks[0].node_id)
    const asked = { project_id, from_version_id: version_id }
    const reworded = { change: 'reworded', node_id, type: 'action', before: 'Gulls sleep.', after: 'Gulls wake.' }
    expect((await ai.call('compare_versions', asked)).changes).toMatchObject([
      { change: 'moved', after: 'INT. BOAT - DAWN' },
      { change: 'removed', before: 'Ropes creak.', after: '', scene: 'INT. BOAT - DAWN' },
      { change: 'restyled', node_id: blocks[1].node_id },
      reworded,
      { change: 'added', before: '', after: 'EXT. PIER - LATER' },
    ])
    expect((await ai.call('compare_versions', { ...asked, to_version_id: named })).changes).toMatchObject([reworded])
  })

  test('refuse what does not belong together', async () => {
    const { world, project_id, name } = setUp()
    const ai = await mcpClient(world)
    const from_version_id = await name()
    const { part_id } = await world.call('add_part', { project_id })
    const other = await world.call('name_version', { project_id, part_id, name: 'Other' })
    const compare = (input) => ai.refusal('compare_versions', { project_id, from_version_id, ...input })
    expect(await compare({ to_version_id: other.version_id })).toMatch(/^mcp.invalidInput/)
    expect(await compare({ to_version_id: 'none' })).toMatch(/^mcp.notFound/)
    expect(await compare({ project_id: world.addScreenplay(SCRIPT) })).toMatch(/^mcp.notFound/)
    expect(await ai.refusal('list_versions', { project_id, chapter: 1 })).toMatch(/^mcp.invalidInput/)
    expect((await ai.call('list_versions', { project_id, episode_id: part_id })).versions).toMatchObject([other])
  })

  test('page through a Chinese novel, with a paragraph longer than a page, and lose nothing', async () => {
    const world = testRuntime()
    const lines = ['雨'.repeat(9000), ...Array.from({ length: 60 }, (_, at) => `${at}${'海'.repeat(200)}`)]
    const chapters = ['一', '二'].map((title) => ({
      title,
      blocks: lines.map((line) => plainBlock('paragraph', line)),
    }))
    const project_id = world.addManuscript({ type: 'novel', novel: { chapters } })
    const [, from_version_id] = [0, 1].map((at) =>
      world.runtime.versions.keep(world.partKey(project_id, at), { reason: 'named' }),
    )
    setBlocks(world.partDoc(project_id, 1), [plainBlock('quote', '完')], world.runtime.newId)
    const ai = await mcpClient(world)
    const first = await ai.call('list_versions', { project_id, limit: 1 })
    const rest = await ai.call('list_versions', { project_id, cursor: first.next_cursor })
    expect([...first.versions, ...rest.versions].map(({ chapter }) => chapter)).toEqual([2, 1])
    expect((await ai.call('list_versions', { project_id, chapter: 2 })).versions).toHaveLength(1)

    let [cursor, removed] = [undefined, '']
    do {
      const page = await ai.call('compare_versions', { project_id, from_version_id, cursor })
      expect(estimateTokens(JSON.stringify(page))).toBeLessThan(8000)
      removed += page.changes.map(({ before }) => before).join('')
      cursor = page.next_cursor
    } while (cursor)
    expect(removed).toBe(lines.join(''))
  })
})
