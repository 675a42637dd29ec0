import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { indexOf } from '@core/document/block-index'
import { blockTexts } from '@core/document/stored-blocks'
import { testRuntime } from '../../testing/runtime'

const SCRIPT = 'Title: _Low Tide_\n\nEXT. PIER - DAY\n\nGulls.\n'

function setUp() {
  const world = testRuntime({ chooseSavePath: async ({ name }) => join(world.dataDir, name) })
  const path = join(world.dataDir, 'in.fountain')
  writeFileSync(path, SCRIPT)
  return { world, path }
}

test('a file comes in under its title and goes out as it was', async () => {
  const { world, path } = setUp()
  const { project_id } = await world.call('import_file', { path })
  const { paths } = await world.call('export_file', { project_id, format: '.fountain' })
  expect(paths).toEqual([join(world.dataDir, 'Low Tide.fountain')])
  expect(readFileSync(paths[0], 'utf8')).toBe(SCRIPT)
})

test('a missing file, a damaged one and a cancelled import make no project', async () => {
  const { world, path } = setUp()
  await expect(world.call('import_file', { path: `${path}.fdx` })).rejects.toThrow(/no such file/)
  await expect(world.call('import_file', { path: 'a.fdx', bytes: Buffer.from('<Final') })).rejects.toThrow()
  world.runtime.events.subscribe(() => world.runtime.transfers.cancel(world.runtime.transfers.all[0]?.transfer_id))
  expect(await world.call('import_file', { path })).toEqual({ warnings: [] })
  expect((await world.call('list_library')).projects).toEqual([])
})

test('while saving fails, a copy holds the unsaved text', async () => {
  const { world } = setUp()
  const projectId = world.addScreenplay(SCRIPT, { title: '../Low: Tide' })
  world.runtime.db.exec('PRAGMA query_only = ON')
  blockTexts(indexOf(world.partDoc(projectId)).elements[1])[0].insert(0, 'Hungry ')
  expect(await world.call('retry_saving')).toEqual({ saved: false })
  const { paths } = await world.call('save_copy')
  expect(paths).toEqual([join(world.dataDir, 'Low Tide.fountain')])
  expect(readFileSync(paths[0], 'utf8')).toContain('Hungry Gulls.')
})
