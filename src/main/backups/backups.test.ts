import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { plainBlock } from '@core/document/block'
import { storedText } from '@core/document/runs'
import { setBlocks } from '@core/edits/blocks'
import { thinnedOut } from '@core/history/thinning'
import { assetPath, listAssets, saveAsset } from '../store/assets'
import { hashToken } from '../store/apps'
import { openDatabase } from '../store/migrate'
import { insertProject } from '../store/projects'
import { listProjectVersions } from '../store/versions'
import { testRuntime } from '../testing/runtime'
import { listBackupFiles, readDatabase } from './backup-files'
import { makeBackup } from './make-backup'

const DAY = 86_400_000

function setUp() {
  const world = testRuntime()
  const project_id = world.addScreenplay('Monday’s words.', { title: 'Low Tide' })
  return {
    world,
    project_id,
    numbers: () => listBackupFiles(world.dataDir).map(({ number }) => number),
    deleteForGood: async (id) => {
      await world.call('trash_project', { project_id: id })
      await world.call('delete_project', { project_id: id })
    },
  }
}

test('one is made each day that the app runs, after a sleep or a change of clock too', async () => {
  const { world, numbers } = setUp()
  for (const jump of [0, 0, 3 * DAY, 0, 3650 * DAY, -7300 * DAY, 0]) {
    world.advanceClock(jump)
    await world.runtime.backups.backUpIfDue()
  }
  expect(numbers()).toEqual([4, 3, 2, 1])
  for (let count = 0; count < 5; count++) await world.call('back_up_now')
  expect(numbers()).toEqual([9, 8, 7, 3, 2, 1])
})

test('a year of days thins to the last days, weeks and months', () => {
  const days = Array.from({ length: 365 }, (_, ago) => ({ ago, createdAt: new Date(2026, 11, 31 - ago, 12).getTime() }))
  const gone = thinnedOut(days, { latest: 3, days: 7, weeks: 4, months: 6 })
  const kept = days.filter((day) => !gone.includes(day)).map(({ ago }) => ago)
  expect(kept).toEqual([0, 1, 2, 3, 4, 5, 6, 11, 18, 31, 61, 92, 122, 153])
})

test('restoring adds a copy, and rolls back nothing', async () => {
  const { world, project_id } = setUp()
  const { db, versions, newId } = world.runtime
  const { appId, token } = await world.addApp()
  versions.keep(world.partKey(project_id), { reason: 'named', name: 'Draft' })
  await world.call('back_up_now')
  expect(readFileSync(listBackupFiles(world.dataDir)[0].path).includes(hashToken(token))).toBe(false)
  setBlocks(world.partDoc(project_id), [plainBlock('action', 'Tuesday’s words.')], newId)
  await world.call('disconnect_app', { app_id: appId })
  await world.call('hide_project_from_apps', { project_id, hidden: true })

  expect((await world.call('read_backup', { backup_id: 1 })).projects).toMatchObject([
    { project_id, title: 'Low Tide' },
  ])
  const [copy] = (await world.call('restore_backup', { backup_id: 1, project_ids: [project_id] })).project_ids
  expect([copy, project_id].map((id) => storedText(world.blocks(id)[0]))).toEqual([
    'Monday’s words.',
    'Tuesday’s words.',
  ])
  expect(listProjectVersions(db, copy).map((row) => storedText(versions.read(row).blocks[0]))).toEqual([
    'Monday’s words.',
  ])
  expect((await world.call('list_library', { project_id: copy })).projects).toMatchObject([
    { title: expect.stringMatching(/^Low Tide \(backup of .+\)$/), hidden_from_apps: true },
  ])
  expect(world.runtime.authenticate(token)).toBeUndefined()
})

test('a backup holds no job that could be sent and paid for again', async () => {
  const { dataDir } = testRuntime()
  // A library that no app runs on, or the job would be started.
  const db = openDatabase(join(dataDir, 'idle.sqlite'))
  insertProject(db, 'project', 'owner', 0)
  const insert = `INSERT INTO generations (id, quote_id, project_id, kind, subject, credits, created_at, request_json, order_json)
    VALUES (?1, ?1, 'project', 'prop_image', 'Lamp', 5, 0, '{}', ?2)`
  db.run(insert, 'ended', null)
  db.run(insert, 'waiting', '{}')
  db.close()
  const path = join(dataDir, 'copy.sqlite')
  await makeBackup({ databasePath: db.path, path })
  expect(readDatabase(path, (copy) => copy.all('SELECT id FROM generations'))).toEqual([{ id: 'ended' }])
})

test('a damaged backup is refused', async () => {
  const { world, project_id } = setUp()
  await world.call('back_up_now')
  const { path } = listBackupFiles(world.dataDir)[0]
  writeFileSync(path, readFileSync(path).subarray(0, 9000))
  await expect(world.call('read_backup', { backup_id: 1 })).rejects.toThrow(/backup is damaged/)
  await expect(world.call('restore_backup', { backup_id: 1, project_ids: [project_id] })).rejects.toThrow(/is damaged/)
})

test('a backup that fails says why, and is tried again later', async () => {
  const { world, numbers } = setUp()
  const { backups, events } = world.runtime
  const notices = []
  events.subscribe((event) => event.type === 'notice' && notices.push(event.phrase.message.en))
  const obstacle = `${world.dataDir}/backups/left.partial`
  mkdirSync(obstacle, { recursive: true })
  await backups.backUpIfDue()
  rmSync(obstacle, { recursive: true })
  await backups.backUpIfDue()
  expect(notices).toEqual(['Today’s backup could not be made.'])
  expect(await world.call('list_backups')).toMatchObject({ backups: [], failure: { message: {} } })
  world.advanceClock(DAY / 12)
  await backups.backUpIfDue()
  expect([numbers(), backups.failure]).toEqual([[1], undefined])
})

test('an asset’s file goes with the last project or backup that holds it', async () => {
  const { world, project_id, deleteForGood } = setUp()
  const { db } = world.runtime
  const other = world.addScreenplay('Other.')
  const add = (id, text) => saveAsset(db, id, Buffer.from(text), 'image/png')
  const backedUp = await add(project_id, 'backed up')
  await world.call('back_up_now')
  const hashes = [backedUp, await add(project_id, 'alone'), await add(project_id, 'both')]
  await add(other, 'both')
  const present = () => hashes.map((hash) => existsSync(assetPath(db, hash)))
  await deleteForGood(project_id)
  expect(present()).toEqual([true, false, true])

  const [copy] = (await world.call('restore_backup', { backup_id: 1, project_ids: [project_id] })).project_ids
  expect(listAssets(db, copy)).toMatchObject([{ hash: backedUp }])
  await deleteForGood(copy)
  await world.call('delete_backup', { backup_id: 1 })
  expect(present()).toEqual([false, false, true])
})
