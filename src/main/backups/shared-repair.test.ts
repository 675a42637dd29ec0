import { readFileSync, writeFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { until } from '../../server/testing/client'
import { testServer } from '../../server/testing/server'
import { listVersions } from '../store/versions'
import { append, SCRIPT, writerAt } from '../sync/testing/writers'

test('a shared project gets what a repair could not read from its server', async () => {
  const server = await testServer()
  onTestFinished(() => server.dispose())
  const ana = await writerAt(server, 'Ana')
  const project_id = ana.addScreenplay(SCRIPT)
  await ana.call('share_project', { project_id })
  await ana.call('back_up_now')
  const key = ana.partKey(project_id)
  append(ana.partDoc(project_id), 1, ' After the backup.')
  ana.runtime.versions.keep(key, { reason: 'named', name: 'Sent' })
  await until(() => ana.runtime.db.get('SELECT 1 FROM settled_records'))
  await ana.synced(project_id)

  const { db } = ana.runtime
  const roots = db.all("SELECT rootpage FROM sqlite_schema WHERE name IN ('updates', 'versions')")
  const close = db.close.bind(db)
  db.close = () => {
    close()
    const bytes = readFileSync(db.path)
    for (const { rootpage } of roots) bytes.fill(0, (rootpage - 1) * 4096, rootpage * 4096)
    writeFileSync(db.path, bytes)
  }
  ana.restart()
  ana.runtime.backups.repair()
  expect(ana.lines(project_id)[1]).toBe('Gulls wheel.')
  await until(() => ana.lines(project_id)[1] === 'Gulls wheel. After the backup.')
  await until(() => listVersions(ana.runtime.db, key).some(({ name }) => name === 'Sent'))
})
