import { mkdtempSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { checkpoint, Database } from './database'

test('a large commit is copied into the file elsewhere, or by the next commit if that fails', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'scenaloom-'))
  const db = new Database(join(folder, 'library.sqlite'))
  onTestFinished(() => (db.close(), rmSync(folder, { recursive: true })))
  db.exec('CREATE TABLE things (data BLOB)')
  const add = (bytes) => db.transaction(() => db.run('INSERT INTO things VALUES (?)', new Uint8Array(bytes)))
  const megabytesInFile = () => Math.floor(statSync(db.path).size / 1e6)

  const { promise, resolve } = Promise.withResolvers()
  db.checkpointElsewhere = () => promise.then(() => checkpoint(db.path))
  add(5e6)
  add(1)
  expect(megabytesInFile()).toBe(0)
  resolve()
  await db.checkpointing
  expect(megabytesInFile()).toBe(5)

  db.checkpointElsewhere = () => Promise.reject(new Error('No thread'))
  add(5e6)
  await db.checkpointing
  add(1)
  expect(megabytesInFile()).toBe(10)
})
