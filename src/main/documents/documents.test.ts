import { expect, test, vi } from 'vitest'
import * as Y from 'yjs'
import { indexOf } from '@core/document/block-index'
import { replay } from '@core/document/replay'
import { printedText } from '@core/document/runs'
import { blockList, blockTexts, createBlockElement } from '@core/document/stored-blocks'
import { metaMap, SCHEMA_VERSION } from '@core/document/stored-meta'
import { readUpdates } from '../store/updates'
import { findVersion, unwrittenVersions } from '../store/versions'
import { testRuntime } from '../testing/runtime'
import { openWindow } from '../testing/window'
import { tidyDocuments } from './upkeep'

const type = (doc, text) => {
  const line = blockTexts(indexOf(doc).elements[0])[0]
  line.insert(line.length, text)
}
const textOf = (doc) => indexOf(doc).blocks.map(printedText).join('|')

function setUp(fountain = 'one') {
  const world = testRuntime()
  const projectId = world.addScreenplay(fountain)
  const key = world.partKey(projectId)
  return {
    world,
    projectId,
    key,
    onDisk: () => textOf(replay(readUpdates(world.runtime.db, key))),
    tidy: () => tidyDocuments(world.runtime, world.runtime.lifetime.signal),
    // SQLite then answers as it does on a full disk.
    fillDisk: () => world.runtime.db.exec('PRAGMA max_page_count = 1'),
    freeDisk: () => world.runtime.db.exec('PRAGMA max_page_count = 1000000'),
  }
}
const LONG = ' and on'.repeat(5000)

test('a keystroke reaches the disk and other windows by itself, and is acknowledged only then', async () => {
  const { world, key, onDisk } = setUp()
  const [first, second] = [openWindow(world.runtime, key), openWindow(world.runtime, key)]
  type(first.doc, ' two')
  expect(first.saved).toBe(0)
  await vi.waitFor(() => expect(first.saved).toBe(1))
  expect(onDisk()).toBe('one two')
  expect(textOf(second.doc)).toBe('one two')
})

test('an operation sees what was typed just before it', async () => {
  const { world, key, projectId } = setUp()
  type(openWindow(world.runtime, key).doc, ' two')
  expect((await world.call('read_script', { project_id: projectId })).blocks[0].text).toBe('one two')
})

test('a failed write is reported, keeps the text, is not acknowledged, and is tried again', async () => {
  const { world, key, onDisk, fillDisk, freeDisk } = setUp()
  const window = openWindow(world.runtime, key)
  fillDisk()
  type(window.doc, LONG)
  await vi.waitFor(async () => expect((await world.call('get_storage_status')).failure.message.en).toMatch(/full/))
  expect([window.saved, onDisk()]).toEqual([0, 'one'])

  freeDisk()
  await vi.waitFor(() => expect(window.saved).toBe(1), 10_000)
  expect(onDisk()).toBe(`one${LONG}`)
  expect((await world.call('get_storage_status')).failure).toBeUndefined()
})

test('a change whose commit fails leaves no trace, and typing that waited survives it', async () => {
  const { world, key, onDisk, fillDisk, freeDisk } = setUp()
  const { documents } = world.runtime
  const window = openWindow(world.runtime, key)
  type(documents.get(key), ' typed')
  fillDisk()
  expect(() => documents.change(() => type(documents.get(key), LONG))).toThrow(/full/)
  freeDisk()
  expect(textOf(documents.get(key))).toBe('one typed')
  documents.change(() => type(documents.get(key), ' later'))
  expect([onDisk(), textOf(window.doc)]).toEqual(['one typed later', 'one typed later'])
})

test('a version holds its moment: in memory, from the log after a restart, and after compaction', async () => {
  const { world, key, onDisk, tidy } = setUp()
  type(world.runtime.documents.get(key), ' two')
  const id = world.runtime.versions.keep(key, { reason: 'named', name: 'Early' })
  const kept = () => world.runtime.versions.read(findVersion(world.runtime.db, id)).blocks.map(printedText)
  for (let count = 0; count < 1100; count++) type(world.runtime.documents.get(key), '.')
  expect(kept()).toEqual(['one two'])

  world.restart()
  expect(unwrittenVersions(world.runtime.db)).toHaveLength(1)
  expect(kept()).toEqual(['one two'])

  world.runtime.documents.get(key)
  await tidy()
  expect(readUpdates(world.runtime.db, key)).toHaveLength(1)
  expect(kept()).toEqual(['one two'])
  expect(onDisk()).toBe(`one two${'.'.repeat(1100)}`)
})

test('documents that nobody holds are unloaded', async () => {
  const { world, key, tidy } = setUp()
  const window = openWindow(world.runtime, key)
  const loaded = () => [...world.runtime.documents.loaded].map((entry) => entry.documentId)
  world.advanceClock(3_600_000)
  await tidy()
  expect(loaded()).toEqual([key.documentId])
  window.close()
  await tidy()
  expect(loaded()).toEqual([])
})

test('two writers who move one block at once end with unique ids', async () => {
  const { world, key, projectId } = setUp('one\n\ntwo')
  const windows = [openWindow(world.runtime, key), openWindow(world.runtime, key)]
  for (const { doc } of windows) {
    const moved = indexOf(doc).blocks[0]
    doc.transact(() => {
      blockList(doc).delete(0)
      blockList(doc).insert(1, [createBlockElement(moved)])
    })
  }
  await world.runtime.saveAll()
  const ids = world.blocks(projectId).map((block) => block.id)
  expect(new Set(ids).size).toBe(3)
  for (const { doc } of windows) expect(indexOf(doc).blocks.map((block) => block.id)).toEqual(ids)
})

test('a document from a newer release is refused and left as it is', async () => {
  const { world, key, projectId } = setUp()
  const newer = replay(readUpdates(world.runtime.db, key))
  metaMap(newer).set('schema', SCHEMA_VERSION + 1)
  Y.applyUpdate(world.runtime.documents.get(key), Y.encodeStateAsUpdate(newer))
  await expect(world.call('read_script', { project_id: projectId })).rejects.toThrow(/newer version/)
})

test('a long script’s log is compacted in the worker, and keeps what is typed or unsent meanwhile', async () => {
  const { world, key } = setUp('one\n\n'.repeat(5_001))
  const { db, documents, lifetime, runTask } = world.runtime
  for (let count = 0; count < 1100; count++) type(documents.get(key), '.')
  const typingMeanwhile = async (...task) => {
    documents.change(() => type(documents.get(key), '!'))
    return runTask(...task)
  }
  await tidyDocuments({ ...world.runtime, runTask: typingMeanwhile }, lifetime.signal)
  expect(db.all('SELECT sent FROM updates WHERE document_id = ?', key.documentId)).toEqual([{ sent: 0 }, { sent: 0 }])
  expect(printedText(indexOf(replay(readUpdates(db, key))).blocks[0])).toBe(`one${'.'.repeat(1100)}!`)
})

test('a window whose document cannot be read from the disk is told so', () => {
  const { world, key } = setUp()
  const failure = Object.assign(new Error('disk I/O error'), { code: 'ERR_SQLITE_ERROR', errcode: 10 })
  vi.spyOn(world.runtime.db, 'all').mockImplementationOnce(() => {
    throw failure
  })
  expect(openWindow(world.runtime, key).refusal).toMatchObject({ code: 'mcp.storageFailed' })
  expect(world.faults.splice(0)).toEqual([failure])
})
