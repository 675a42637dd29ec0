import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { plainBlock } from '@core/document/block'
import { printedText } from '@core/document/runs'
import { writeProjectInfo } from '@core/project/project-info'
import { schemaMismatch } from '../../server/schema-check'
import { PASSWORD, Person, until } from '../../server/testing/client'
import { startMailbox } from '../../server/testing/mailbox'
import { testServer } from '../../server/testing/server'
import { assetPath, findAsset, saveAsset } from '../store/assets'
import { listCommentEvents, saveCommentEvent } from '../store/comment-events'
import { findShared } from '../store/shared-projects'
import { listVersions } from '../store/versions'
import { mcpClient } from '../testing/mcp-client'
import { testRuntime } from '../testing/runtime'
import { openWindow } from '../testing/window'
import { sharedScript, append, SCRIPT, writerAt } from './testing/writers'

vi.mock('../../server/schema-check', { spy: true })

let server, mailbox
beforeAll(async () => {
  mailbox = await startMailbox()
  server = await testServer({ ...mailbox.env, SCENALOOM_PLANS: 'free=2' })
})
afterAll(() => server.dispose().then(mailbox.close))

async function pair(role = 'editor') {
  const { ana, ben, project_id } = await sharedScript(server, { info: { title: 'Harbour' }, role })
  return { ana, ben, id: project_id, project_id }
}

const versionsOf = (writer, id) =>
  listVersions(writer.runtime.db, writer.partKey(id)).map((version) => ({
    ...version,
    line: printedText(writer.runtime.versions.read(version).blocks[1]),
  }))

test('a closed project follows its co-writer: text, comments, versions and pictures', async () => {
  const { ana, ben, id } = await pair()
  expect((await ben.call('list_projects')).projects).toMatchObject([{ title: 'Harbour', role: 'editor' }])
  await ben.goOffline()
  const { db, events, sharing, versions } = ben.runtime
  versions.keep(ben.partKey(id), { reason: 'named', name: 'Draft one' })
  append(ben.partDoc(id), 1, ' Twice.')
  const picture = await saveAsset(db, id, Uint8Array.of(1, 2, 3), 'image/png')
  const action = { type: 'add', surface: 'script', text: '@Ana is this right?', mentions: [ana.id] }
  for (const eventId of ['loud', 'silent'])
    saveCommentEvent(db, {
      projectId: id,
      id: eventId,
      author: sharing.self(id),
      createdAt: new Date().toISOString(),
      action,
    })
  expect(sharing.mailMentions(id, 'loud')).toMatchObject([{ name: 'Ana' }])
  events.changed('comments', id)
  expect([await ben.status(id), ben.runtime.lifetime.isBusy]).toEqual(['offline', true])

  ben.restart()
  await ben.goOnline()
  await ben.synced(id)
  expect(ben.runtime.lifetime.isBusy).toBe(false)
  await until(() => ana.lines(id)[1] === 'Gulls wheel. Twice.' && versionsOf(ana, id).length > 0)
  expect(versionsOf(ana, id)).toMatchObject([{ name: 'Draft one', author: 'Ben', line: 'Gulls wheel.' }])
  expect(findAsset(ana.runtime.db, id, picture).mediaType).toBe('image/png')
  expect([...readFileSync(assetPath(ana.runtime.db, picture))]).toEqual([1, 2, 3])
  expect(listCommentEvents(ana.runtime.db, id)).toMatchObject([
    { author: { id: ben.id, name: 'Ben' } },
    { id: 'silent' },
  ])
  expect(await until(() => mailbox.mails.length > 0 && mailbox.mails)).toMatchObject([{ to: [ana.email] }])
  for (const file of ['scenaloom.sqlite', 'scenaloom.sqlite-wal'])
    expect(readFileSync(join(ben.dataDir, file)).includes(ben.host.secrets.get('account-token'))).toBe(false)
})

test('a novel of many chapters arrives whole, and so does a chapter added later', async () => {
  const [ana, ben] = await Promise.all([writerAt(server, 'Ana'), writerAt(server, 'Ben')])
  const chapters = Array.from({ length: 30 }, (_, n) => ({ title: '', blocks: [plainBlock('paragraph', `Text ${n}`)] }))
  const project_id = ana.addManuscript({ type: 'novel', novel: { chapters } })
  await ana.call('share_project', { project_id })
  const { link } = await ana.call('invite', { project_id, role: 'viewer' })
  await ben.call('join_project', { link: link.split('#')[1] })
  await until(async () => (await ben.call('list_projects')).projects.length > 0)
  expect(chapters.map((_, n) => ben.lines(project_id, n)[0])).toEqual(chapters.map((_, n) => `Text ${n}`))
  await ana.call('add_part', { project_id })
  append(ana.partDoc(project_id, 30), 0, 'Epilogue')
  await until(async () => (await ben.call('read_novel', { project_id })).chapters[30]?.length === 8)
})

test('after days apart, both sides are versions before they merge', async () => {
  const { ana, ben, id } = await pair()
  await ben.goOffline()
  append(ben.partDoc(id), 1, ' Ben’s.')
  append(ana.partDoc(id), 1, ' Ana’s.')
  ana.runtime.documents.save()
  await ana.synced(id)
  ben.advanceClock(3 * 86_400_000)
  await ben.goOnline()
  await until(() => ana.lines(id)[1].includes('Ben') && ana.lines(id)[1] === ben.lines(id)[1])
  await until(() => versionsOf(ana, id).length === 2)
  for (const writer of [ana, ben]) {
    const kept = new Set(versionsOf(writer, id).map(({ reason, line }) => `${reason}: ${line}`))
    expect(kept).toEqual(new Set(['before_merge: Gulls wheel. Ben’s.', 'before_merge: Gulls wheel. Ana’s.']))
  }
})

test('work that a lowered role cannot send is kept here, and the project follows the server again', async () => {
  const { ana, ben, id, project_id } = await pair()
  await ben.goOffline()
  append(ben.partDoc(id), 1, ' Refused.')
  writeProjectInfo(ben.projectDoc(id), { outline: 'My idea' })
  await ana.call('set_role', { project_id, user_id: ben.id, role: 'viewer' })
  await ben.goOnline()
  await ben.synced(id)
  expect(await ben.call('get_sync_status', { project_id })).toMatchObject({ role: 'viewer', notice: 'keptAsCopy' })
  expect(versionsOf(ben, id)).toMatchObject([{ reason: 'refused', line: 'Gulls wheel. Refused.' }])
  const copy = (await ben.call('list_projects', { query: 'my changes' })).projects[0].project_id
  expect([ben.projectDoc(copy).getMap('info').get('outline'), await ben.status(copy)]).toEqual(['My idea', 'local'])

  await ana.call('set_role', { project_id, user_id: ben.id, role: 'editor' })
  append(ana.partDoc(id), 1, ' Ours.')
  await until(() => ben.lines(id)[1] === 'Gulls wheel. Ours.')
  append(ben.partDoc(id), 1, ' Again.')
  await until(() => ana.lines(id)[1] === 'Gulls wheel. Ours. Again.')
  expect(versionsOf(ana, id)).toEqual([])
})

test('someone who is removed keeps unsent work, and otherwise finds the project in the trash', async () => {
  const { ana, ben, id, project_id } = await pair()
  await ana.call('set_role', { project_id, user_id: ben.id, role: null })
  await until(async () => (await ben.call('list_projects')).projects.length === 0)
  await ana.add(ben, id, 'editor')
  await ben.synced(id)
  await ben.goOffline()
  append(ben.partDoc(id), 1, ' Mine.')
  await ana.call('set_role', { project_id, user_id: ben.id, role: null })
  await ben.goOnline()
  expect(await ben.call('get_sync_status', { project_id })).toMatchObject({ state: 'local', notice: 'ended' })
  expect((await ben.call('list_projects')).projects).toHaveLength(1)
  expect(versionsOf(ben, id)).toMatchObject([{ reason: 'refused', line: 'Gulls wheel. Mine.' }])
  await expect(ben.call('share_project', { project_id })).rejects.toThrow('copy of someone else’s')

  await ana.call('trash_project', { project_id })
  await expect(ana.call('delete_project', { project_id })).rejects.toThrow('it would come back')
  await ana.call('unshare_project', { project_id })
  await ana.call('share_project', { project_id })
  await ana.add(ben, id, 'viewer')
  await ben.synced(id)
  expect(ben.lines(id)).toEqual(ana.lines(id))
})

test('the owner’s switch hides a project from every member’s AI apps', async () => {
  const { ana, ben, project_id } = await pair()
  const app = await mcpClient(ben)
  await expect(ben.call('hide_project_from_apps', { project_id, hidden: true })).rejects.toThrow('needs owner')
  for (const hidden of [true, false]) {
    await ana.call('hide_project_from_apps', { project_id, hidden })
    await until(async () => (await app.call('list_projects')).projects.length === (hidden ? 0 : 1))
    expect((await app.raw('read_script', { project_id })).isError === true).toBe(hidden)
  }
})

test('new projects go to the account up to its plan’s limit, also offline', async () => {
  const ana = await writerAt(server, 'Ana')
  const app = await mcpClient(ana)
  const request = (title) => ({ title, type: 'novel', request_id: title })
  expect(await ana.status((await app.call('create_project', request('Private'))).project_id)).toBe('local')
  await ana.call('set_new_projects', { to: 'account' })
  await ana.synced((await app.call('create_project', request('One'))).project_id)
  await ana.goOffline()
  const { project_id } = await app.call('create_project', request('Two'))
  expect(await app.refusal('create_project', request('Three'))).toMatch(/^mcp.projectLimit/)
  await ana.goOnline()
  await ana.synced(project_id)
  expect(await app.refusal('create_project', request('Three'))).toMatch(/^mcp.projectLimit/)

  const imported = ana.addScreenplay(SCRIPT)
  await until(async () => (await ana.call('get_sync_status', { project_id: imported })).notice === 'projectLimit')
  await ana.call('sign_out')
  expect(await ana.status(project_id)).toBe('signedOut')
  await app.call('create_project', request('Three'))

  const laptop = testRuntime()
  await laptop.call('sign_in', { server: server.url, email: ana.email, password: PASSWORD })
  expect(new Set((await laptop.call('list_projects')).projects.map(({ title }) => title))).toEqual(
    new Set(['One', 'Two']),
  )
})

test('windows see each other’s keys, and a server that restarts loses none', async () => {
  const { ana, ben, id } = await pair()
  const [one, two] = [ana, ben].map((writer) => openWindow(writer.runtime, writer.partKey(id)))
  const shows = ({ doc }, words) => doc.getXmlFragment('prosemirror').toJSON().includes(words)
  append(one.doc, 1, ' A')
  await until(() => shows(two, 'Gulls wheel. A'))
  append(two.doc, 1, 'B')
  await server.stop()
  append(two.doc, 1, 'C')
  await server.start()
  await until(() => shows(one, 'Gulls wheel. ABC'))
})

test('a server that is restored from a backup gets back what came after it', async () => {
  const { ana, ben, id } = await pair()
  const [file, backup] = ['server.sqlite', 'backup.sqlite'].map((name) => join(server.config.dataDir, name))
  const restart = async (from, to) => {
    await server.stop()
    copyFileSync(from, to)
    await server.start()
  }
  await restart(file, backup)
  await Promise.all([ana.goOffline(), ben.goOffline()])
  append(ana.partDoc(id), 1, ' Later.')
  ana.runtime.versions.keep(ana.partKey(id), { reason: 'named', name: 'Later' })
  await ana.goOnline()
  await until(() => findShared(ana.runtime.db, id).feed_seq === 1)
  await ana.synced(id)
  await restart(backup, file)
  await ben.goOnline()
  await until(() => ben.lines(id)[1] === 'Gulls wheel. Later.' && versionsOf(ben, id).length === 1)
})

test('an app that is too old or signed out is told so, and its work waits', async () => {
  const { ana, ben, id } = await pair()
  await ben.goOffline()
  append(ben.partDoc(id), 1, ' Waiting.')
  vi.mocked(schemaMismatch).mockReturnValue('appTooOld')
  await ben.goOnline()
  expect(await ben.status(id)).toBe('appTooOld')
  await ben.goOffline()
  vi.mocked(schemaMismatch).mockRestore()
  await new Person(server.url, ben.host.secrets.get('account-token')).ask('POST', '/sign-out')
  await ben.goOnline()
  expect([await ben.status(id), ana.lines(id)[1]]).toEqual(['signedOut', 'Gulls wheel.'])
  await ben.call('sign_in', { server: ben.cable.url, email: ben.email, password: PASSWORD })
  await until(() => ana.lines(id)[1] === 'Gulls wheel. Waiting.')
})

test('an unencrypted server is refused unless the writer allows it', async () => {
  const world = testRuntime()
  const login = { email: 'ana@example.com', password: PASSWORD }
  // Our own server, by an address that is not loopback's.
  const exposed = { ...login, server: server.url.replace('127.0.0.1', '0.0.0.0') }
  await expect(world.call('sign_in', exposed)).rejects.toThrow('not encrypted')
  await expect(world.call('sign_in', { ...exposed, allow_unencrypted: true })).rejects.toThrow('do not match')
  await expect(world.call('sign_in', { ...login, server: 'two words' })).rejects.toThrow('not a server’s address')
  await expect(world.call('sign_in', { ...login, server: `${server.url}/elsewhere` })).rejects.toThrow()
  expect(await world.call('get_account')).toEqual({ stays_signed_in: false })
})

test('a receipt does not cover a change in turns that is committed but not yet sent', async () => {
  const { ana, ben, id } = await pair()
  const { documents } = ana.runtime
  append(ana.partDoc(id), 1, ' Once.')
  await ana.synced(id)
  documents.change(() => append(ana.partDoc(id), 1, ' Twice.'))
  const committed = Promise.withResolvers()
  const endTurn = () => {
    vi.spyOn(performance, 'now').mockReturnValueOnce(Infinity)
    vi.spyOn(globalThis, 'setImmediate').mockImplementationOnce(committed.resolve)
  }
  function* change() {
    yield append(ana.partDoc(id), 1, ' Thrice.')
    documents.record(endTurn)
  }
  void documents.changeInTurns(change())
  const lastTurn = await committed.promise
  vi.restoreAllMocks()
  // Past the pause in the typing, at which a receipt is asked for.
  await new Promise((resolve) => setTimeout(resolve, 500))
  ana.cable.pull()
  lastTurn()
  await ana.goOffline()
  await ana.goOnline()
  await ana.synced(id)
  await vi.waitFor(() => expect(ben.lines(id)[1]).toBe('Gulls wheel. Once. Twice. Thrice.'), 3_000)
})
