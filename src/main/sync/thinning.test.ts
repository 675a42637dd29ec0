import { hash } from 'node:crypto'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { Person, until } from '../../server/testing/client'
import { testServer } from '../../server/testing/server'
import { findShared } from '../store/shared-projects'
import { listProjectVersions } from '../store/versions'
import { sharedScript } from './testing/writers'

let server
beforeAll(async () => (server = await testServer()))
afterAll(() => server.dispose())

test('the server thins automatic versions, and an app that had read one of them goes on from there', async () => {
  const { ana, ben, project_id } = await sharedScript(server)
  const person = new Person(server.url, ana.host.secrets.get('account-token'))
  const at = `/projects/${project_id}`
  const isStored = async (content) => (await person.fetch('GET', `${at}/assets/${hash('sha256', content)}`)).ok
  async function send(id, { content = id, ...fields } = {}) {
    const asset = hash('sha256', content)
    await person.ask('PUT', `${at}/assets/${asset}`, Buffer.from(content))
    const body = { documentId: 'one', name: '', reason: 'automatic', app: '', asset, ...fields }
    await person.ask('POST', `${at}/records`, { id, type: 'version', created_at: '2026-01-01T10:00:00Z', body })
  }
  const hasRead = (seq) => until(() => findShared(ben.runtime.db, project_id).feed_seq === seq)

  await send('named', { reason: 'named', content: 'twin' })
  await send('elsewhere', { documentId: 'two' })
  await send('twin')
  await send('read')
  await hasRead(4)
  await Promise.all([ana.goOffline(), ben.goOffline()])
  await send('unread')
  const latest = Array.from({ length: 50 }, (_, count) => `v${count}`)
  for (const id of latest) await send(id)
  await send('unread')

  const { records } = await person.ask('GET', `${at}/records`)
  expect(records.filter(({ body }) => !body.asset).map(({ id }) => id)).toEqual(['twin', 'read', 'unread'])
  const stored = await Promise.all(['twin', 'elsewhere', 'read', 'unread', 'v0'].map(isStored))
  expect(stored).toEqual([true, true, false, false, true])

  // Starting the feed again would forget this.
  ben.runtime.db.run("INSERT INTO settled_records VALUES (?, 'witness')", project_id)
  await ben.goOnline()
  await hasRead(55)
  await ben.synced(project_id)
  expect(ben.runtime.db.get("SELECT 1 FROM settled_records WHERE id = 'witness'")).toBeDefined()
  const ids = listProjectVersions(ben.runtime.db, project_id).map(({ id }) => id)
  expect(ids.toReversed()).toEqual(['named', 'elsewhere', 'twin', 'read', ...latest])
})
