import { hash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { readBible } from '@core/project/bible/entities'
import { readPreferences } from '@core/protocol/preferences'
import { temporaryFolder } from '@formats/testing/folder'
import { version } from '../../../package.json'
import { assetPath } from '../store/assets'
import { mcpClient } from '../testing/mcp-client'
import { testRuntime } from '../testing/runtime'
import { keepLibrary } from './testing/keep-library'

const RELEASES = 'fixtures/releases'
const FIVE_YEARS_MS = 5 * 365 * 86_400_000

const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'))
const headingsOf = async (app, project_id) =>
  (await app.call('list_scenes', { project_id })).scenes.map(({ number, heading }) => `${number} ${heading}`)

async function checkSeries(world, app, project_id) {
  const call = (name, input = {}) => app.call(name, { project_id, ...input })
  const { episodes, ...project } = await call('get_project')
  expect(project).toMatchObject({ title: 'Last Boat', type: 'screenplay', series: true })
  expect(episodes).toMatchObject([{ scene_count: 3 }, { title: 'Slack Water', scene_count: 1 }])

  const { fountain, blocks } = await call('read_script', { format: 'fountain' })
  expect(blocks.map(({ type, text }) => `${type}: ${text.trim()}`)).toEqual([
    'scene_heading: INT. FERRY OFFICE - NIGHT',
    'action: Rain on a tin roof.',
    'character: ODILE',
    'parenthetical: (counting coins)',
    'dialogue: The last boat left without us.',
    'scene_heading: INT. SHED - NIGHT',
    'action: Oars.',
    'scene_heading: EXT. SLIPWAY - DAWN',
    'action: A rope trails in the water. 潮水退了。',
  ])
  expect(fountain).toContain('*tin*')
  expect(world.blocks(project_id)[1].runs.at(-1)).toMatchObject({ text: 'Too loud?', marks: { note: true } })
  expect(world.blocks(project_id, 1)[1].runs).toMatchObject([{ text: 'Nothing moves.' }])

  expect(await headingsOf(app, project_id)).toEqual([
    '1 INT. FERRY OFFICE - NIGHT',
    '1A INT. SHED - NIGHT',
    '2 EXT. SLIPWAY - DAWN',
  ])
  expect(await call('get_script_report')).toMatchObject({
    scenes_locked: true,
    pages_locked: true,
    revisions: [{ name: 'Blue' }],
  })
  expect(world.blocks(project_id)[6].runs[0].marks).toMatchObject({ revision: expect.any(String) })

  expect(await call('get_story_structure')).toMatchObject({
    beats: [{ title: 'Stranded', text: 'They miss the boat.' }],
    outline: 'Two nights on the wrong shore.',
  })
  expect((await call('list_entities', { kind: 'prop' })).entities).toMatchObject([
    { name: 'Rope', fields: { description: 'Frayed.' }, relations: [{ name: 'ODILE', text: 'cut' }] },
  ])
  const { picture } = readBible(world.projectDoc(project_id), []).entities.find(({ name }) => name === 'Rope')
  expect(hash('sha256', readFileSync(assetPath(world.runtime.db, picture)))).toBe(picture)

  const { comments } = await call('list_comments', { status: 'all' })
  expect(comments.find(({ resolved }) => !resolved)).toMatchObject({
    text: 'Why tin?',
    app: 'Muse',
    anchor: { node_id: blocks[1].node_id, quote: 'tin roof' },
    replies: [{ text: 'For the noise.' }],
  })
  expect(comments.filter(({ resolved }) => resolved)).toMatchObject([{ text: 'Too short?' }])

  const { versions } = await call('list_versions', { episode_id: episodes[0].episode_id })
  for (const { version_id } of [versions[0], versions.find(({ name }) => name === 'First draft')]) {
    const { changes } = await call('compare_versions', { from_version_id: version_id })
    expect(changes.filter(({ change }) => change === 'added').map(({ after }) => after)).toEqual([
      'INT. SHED - NIGHT',
      'Oars.',
    ])
  }
}

async function checkDataFolder(folder) {
  const { token, series, novel } = readJson(folder, 'ids.json')
  const world = testRuntime({}, { copyOf: join(folder, 'data') })
  world.advanceClock(FIVE_YEARS_MS)
  world.restart()
  const connected = world.runtime.authenticate(token)
  expect(connected).toMatchObject({ name: 'Muse', scopes: ['projects:read', 'comments:write', 'scripts:write'] })
  const app = await mcpClient(world, { app: { token, appId: connected.id } })

  await checkSeries(world, app, series.project_id)
  await app.call('undo_script_edits', { batch_id: series.batch_id })
  expect(await headingsOf(app, series.project_id)).toEqual(['1 INT. FERRY OFFICE - NIGHT', '2 EXT. SLIPWAY - DAWN'])

  const chapter = (number) => app.call('read_novel', { project_id: novel.project_id, chapter: number })
  expect(await app.call('read_novel', { project_id: novel.project_id })).toMatchObject({
    chapters: [{ title: 'The Well' }, { title: 'The Road' }],
  })
  expect((await chapter(1)).text).toBe('The well turned salt in April.')
  expect((await chapter(2)).text).toBe('Nobody took the road. 길은 비어 있었다.')
  await app.call('undo_novel_edits', { batch_id: novel.batch_id })
  expect((await chapter(1)).text).toBe('The well turned salt in March.')

  const { balance, entries } = await world.call('get_credit_history')
  const price = 100 - balance
  expect(entries.map(({ credits }) => credits)).toEqual([price, -price, -price, 100])
  const { generations } = await world.call('list_generations', { project_id: series.project_id })
  expect(generations).toMatchObject([{ status: 'Failed' }, { status: 'Completed', result_url: expect.any(String) }])

  expect(readPreferences(readJson(world.dataDir, 'preferences.json'))).toMatchObject({
    theme: 'dark',
    language: 'fr',
    ownWords: ['Odile'],
  })
}

async function checkProjectFile(folder) {
  const world = testRuntime()
  const { project_id } = await world.call('import_file', { path: join(folder, 'series.scenaloom') })
  await checkSeries(world, await mcpClient(world), project_id)
}

// `npm run keep-release` sets the mode.
test('this version keeps a library that names no folder of this computer', async () => {
  const folder = join(import.meta.env.MODE === 'keep' ? RELEASES : temporaryFolder(), version)
  await keepLibrary(folder)
  const database = readFileSync(join(folder, 'data/scenaloom.sqlite'))
  for (const path of [tmpdir(), homedir(), process.cwd()]) expect(database.includes(join(path, '/'))).toBe(false)
  await checkDataFolder(folder)
})

test('this version’s library is kept', () => {
  expect(readdirSync(RELEASES)).toContain(version)
})

describe.each(readdirSync(RELEASES))('release %s', (release) => {
  test('its data folder opens whole, and its batches can be undone', () => checkDataFolder(join(RELEASES, release)))
  test('its project file opens whole', () => checkProjectFile(join(RELEASES, release)))
})
