import { join } from 'node:path'
import { expect, test } from 'vitest'
import { temporaryFolder } from '@formats/testing/folder'
import { openDatabase } from './migrate'

const FIRST = "CREATE TABLE lines (text TEXT); INSERT INTO lines VALUES ('kept');"
const SECOND = 'ALTER TABLE lines ADD COLUMN kind TEXT;'

function firstRelease() {
  const folder = temporaryFolder()
  const path = join(folder, 'data.sqlite')
  openDatabase(path, [FIRST]).close()
  return path
}

function lines(path, migrations) {
  const db = openDatabase(path, migrations)
  const rows = db.all('SELECT * FROM lines')
  db.close()
  return rows
}

test('an older file is copied, then migrated', () => {
  const path = firstRelease()
  expect(lines(path, [FIRST, SECOND])).toEqual([{ text: 'kept', kind: null }])
  expect(lines(`${path}.before-2`, [FIRST])).toEqual([{ text: 'kept' }])
})

test('a migration that fails changes nothing', () => {
  const path = firstRelease()
  expect(() => openDatabase(path, [FIRST, `${SECOND} DELETE FROM missing;`])).toThrow(/missing/)
  expect(lines(path, [FIRST])).toEqual([{ text: 'kept' }])
})

test('a newer file is refused', () => {
  expect(() => openDatabase(firstRelease(), [])).toThrow(/newer version/)
})
