import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { deflateRawSync } from 'node:zlib'
import { strToU8, unzipSync, zipSync } from 'fflate'
import { expect, test, vi } from 'vitest'
import * as Y from 'yjs'
import { plainBlock } from '@core/document/block'
import { replay } from '@core/document/replay'
import { metaMap } from '@core/document/stored-meta'
import { setBlocks } from '@core/edits/blocks'
import { shotsOf } from '@core/project/shots'
import { assetPath, listAssets, saveAsset } from '../store/assets'
import { listCommentEvents, saveCommentEvent } from '../store/comment-events'
import { listProjectVersions } from '../store/versions'
import { testRuntime } from '../testing/runtime'

const PICTURE = strToU8('not really a picture')

async function exported() {
  let path
  const world = testRuntime({ chooseSavePath: async () => path })
  path = join(world.dataDir, 'Low Tide.SCENALOOM')
  const { db, versions, newId } = world.runtime
  const projectId = world.addScreenplay('INT. 厨房 - DAY\n\nMara *waits*.\n', { title: 'Low Tide', series: true })
  await world.call('add_part', { project_id: projectId, title: 'Two' })
  const key = world.partKey(projectId)
  versions.keep(key, { reason: 'named', name: 'First draft' })
  await world.runtime.tidy()
  setBlocks(world.partDoc(projectId), [plainBlock('action', 'She leaves.')], newId, { from: 2, to: 2 })
  versions.keep(key, { reason: 'before_apply', author: 'Muse' })
  const hash = await saveAsset(db, projectId, PICTURE, 'image/png')
  shotsOf(world.projectDoc(projectId)).insert('shot', { frame: hash })
  const comment = { projectId, author: { id: null, name: 'Ann' }, createdAt: '2026-01-01T10:00:00.000Z' }
  const add = { type: 'add', surface: 'script', partId: key.documentId, text: 'Why?', mentions: [] }
  saveCommentEvent(db, { ...comment, id: 'thread', action: add })
  saveCommentEvent(db, {
    ...comment,
    id: 'reply',
    action: { type: 'reply', threadId: 'thread', text: 'So.', mentions: [] },
  })
  const { token } = await world.addApp()
  expect(await world.call('export_project', { project_id: projectId })).toEqual({ paths: [path], missing_assets: 0 })
  return { world, projectId, path, hash, token }
}

function contentOf(world, projectId) {
  const { db, versions } = world.runtime
  const comments = listCommentEvents(db, projectId)
  const places = comments.map(({ id }) => id)
  return {
    project: Object.fromEntries(
      ['info', 'parts'].map((name) => [name, world.projectDoc(projectId).getMap(name).toJSON()]),
    ),
    shots: shotsOf(world.projectDoc(projectId)).all(),
    blocks: [world.blocks(projectId, 0), world.blocks(projectId, 1)],
    versions: listProjectVersions(db, projectId).map((row) => ({ ...row, ...versions.read(row), id: 0, projectId: 0 })),
    comments: comments.map(({ author, action }) => ({ author, ...action, threadId: places.indexOf(action.threadId) })),
    assets: listAssets(db, projectId).map(({ hash, mediaType }) => [
      mediaType,
      readFileSync(assetPath(db, hash), 'utf8'),
    ]),
  }
}

test('a project comes back whole on another computer, and twice as two independent ones', async () => {
  const { world, projectId, path } = await exported()
  const other = testRuntime()
  const first = (await other.call('import_file', { path }, { kind: 'cli' })).project_id
  const second = (await other.call('import_file', { path: 'dropped.scenaloom', bytes: readFileSync(path) })).project_id
  const original = contentOf(world, projectId)
  expect(original.versions).toHaveLength(2)
  expect(contentOf(other, first)).toEqual(original)
  const commentIds = [first, second].flatMap((id) => listCommentEvents(other.runtime.db, id).map((event) => event.id))
  expect(new Set(commentIds).size).toBe(4)

  await other.call('trash_project', { project_id: first })
  await other.call('delete_project', { project_id: first })
  other.restart()
  expect(contentOf(other, second)).toEqual(original)
})

test('the file holds the project and nothing else', async () => {
  const { world, projectId, path, hash, token } = await exported()
  const files = unzipSync(readFileSync(path))
  expect(Object.keys(files).map((name) => name.split('/')[0])).toEqual([
    'manifest.json',
    'documents',
    'documents',
    'documents',
    'versions',
    'versions',
    'assets',
  ])
  expect(Buffer.concat(Object.values(files)).toString()).not.toMatch(new RegExp(`${token}|Test app`))
  rmSync(assetPath(world.runtime.db, hash))
  expect(await world.call('export_project', { project_id: projectId })).toMatchObject({ missing_assets: 1 })
})

test('a newer, damaged or swollen file is refused and leaves nothing behind', async () => {
  const { path, hash, projectId } = await exported()
  const bytes = readFileSync(path)
  const files = unzipSync(bytes)
  const manifest = JSON.parse(Buffer.from(files['manifest.json']).toString())
  const version = Object.keys(files).find((name) => name.startsWith('versions/'))
  const own = `documents/${projectId}.yjs`
  const withFiles = (changes) => zipSync({ ...files, ...changes }, { level: 1 })
  const withManifest = (changes) => withFiles({ 'manifest.json': strToU8(JSON.stringify({ ...manifest, ...changes })) })
  const newer = replay([files[own]])
  metaMap(newer).set('schema', 99)
  const partless = replay([files[own]])
  partless.getMap('parts').clear()
  const flipped = Buffer.from(bytes)
  flipped[bytes.indexOf(version) + version.length + 20] ^= 1

  const other = testRuntime()
  const cases = [
    [/newer version/, withManifest({ version: 2, documents: 'changed' })],
    [/newer version/, withFiles({ [own]: Y.encodeStateAsUpdate(newer) })],
    [/damaged/, new Uint8Array()],
    [/damaged/, strToU8('INT. KITCHEN - DAY')],
    [/damaged/, bytes.subarray(0, bytes.length - 40)],
    [/damaged/, flipped],
    [/damaged/, withFiles({ [own]: Y.encodeStateAsUpdate(partless) })],
    [/damaged/, withFiles({ [own]: strToU8('nonsense') })],
    [/damaged/, withFiles({ [version]: deflateRawSync('{"blocks":7}') })],
    [/damaged/, withFiles({ [`assets/${hash}`]: strToU8('another picture') })],
    [/damaged/, withManifest({ assets: [{ hash: '../escape', media_type: 'image/png' }] })],
    [/damaged/, withManifest({ documents: [...manifest.documents, 'absent'] })],
    [/unpacks to far more/, withFiles({ [version]: deflateRawSync(Buffer.alloc(65 << 20), { level: 1 }) })],
  ]
  for (const [message, content] of cases) {
    writeFileSync(path, content)
    await expect(other.call('import_file', { path })).rejects.toThrow(message)
  }
  await expect(other.call('import_file', { path: `${path}.gone.scenaloom` })).rejects.toThrow(/could not be read/)
  expect(other.runtime.db.all('SELECT id FROM projects')).toEqual([])
  expect(existsSync(join(other.dataDir, 'assets'))).toBe(false)
  await vi.waitFor(() => expect(readdirSync(join(other.dataDir, 'incoming'))).toEqual([]))
})

test('an import that is cancelled, or cut short by quitting, never shows and is cleared away', async () => {
  const { world, projectId, path } = await exported()
  for (let count = 0; count < 40; count++)
    await saveAsset(world.runtime.db, projectId, strToU8(`${count}`), 'image/png')
  await world.call('export_project', { project_id: projectId })
  const other = testRuntime()
  for (const stop of [() => other.runtime.transfers.cancel('1'), () => other.restart()]) {
    const importing = other.call('import_file', { path })
    while (!other.runtime.db.get('SELECT 1 FROM assets')) await new Promise(setImmediate)
    expect((await other.call('list_library')).projects).toEqual([])
    stop()
    expect((await importing).project_id).toBeUndefined()
    expect(other.runtime.db.all('SELECT id FROM projects')).toEqual([])
    await vi.waitFor(() => expect(readdirSync(join(other.dataDir, 'assets'))).toEqual([]))
  }
})

test('a folder that is not there is told, and no part of a file is left', async () => {
  const world = testRuntime({ chooseSavePath: async () => join(world.dataDir, 'absent', 'a.scenaloom') })
  const project_id = world.addScreenplay('Rain.')
  await expect(world.call('export_project', { project_id })).rejects.toThrow(/could not be saved \(no such file/)
})
