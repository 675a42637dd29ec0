import { once } from 'node:events'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest'
import { WebSocket } from 'ws'
import * as Y from 'yjs'
import { encodeFrame } from '@core/sync/frames'
import { LIMITS, RATES } from './limits'
import { Committer } from './relay/committer'
import { Person, PASSWORD, until } from './testing/client'
import { testServer } from './testing/server'

let server, ana, ben
const clients = []
const connect = (person, room, options) => clients[clients.push(person.connect(room, options)) - 1]

async function roomFor(role) {
  const project = await ana.createProject()
  if (role) await ana.add(ben, project, role)
  const room = `${project}/script`
  const owner = await connect(ana, room).synced()
  owner.type('FADE IN, slowly.')
  owner.doc.getText().delete(7, 8)
  await owner.stored()
  return { project, room, owner }
}

async function rawSocket(room) {
  const headers = { authorization: `Bearer ${ana.token}` }
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/sync/${room}`, { headers })
  socket.on('error', () => {})
  await once(socket, 'open')
  return socket
}

beforeAll(async () => {
  server = await testServer({ SCENALOOM_OPEN_SIGNUP: 'true' })
  ana = await Person.signUp(server.url, 'Ana', server.setupCode)
  ben = await Person.signUp(server.url, 'Ben')
})
afterEach(() => clients.splice(0).forEach((client) => client.close()))
afterAll(() => server.dispose())

test.each(['editor', 'owner'])('an %s writes', async (role) => {
  const { room, owner } = await roomFor(role)
  const other = await connect(ben, room).synced()
  other.type(' Night.')
  await until(() => owner.text === 'FADE IN. Night.')
})

test.each(['viewer', 'commenter'])('a %s reads, reconnects, and is closed on writing', async (role) => {
  const { room, owner } = await roomFor(role)
  const first = await connect(ben, room).synced()
  first.close()
  const reader = await connect(ben, room, { doc: first.doc }).synced()
  owner.type(' Day.')
  await until(() => reader.text === 'FADE IN. Day.')
  reader.doc.getText().delete(0, 4)
  expect(await reader.refused).toBe(4403)
  expect(await connect(ben, room, { doc: reader.doc }).refused).toBe(4403)
  expect((await connect(ana, room).synced()).text).toBe('FADE IN. Day.')
})

test('nobody reads without a token, a role and the right schema', async () => {
  const { room } = await roomFor()
  const unsigned = new Person(server.url, ana.token.split('.')[0])
  const turnedAway = [
    [connect(new Person(server.url), room), 4401],
    [connect(new Person(server.url), 'anything'), 4401],
    [connect(new Person(server.url), `${room}?token=${encodeURIComponent(ana.token)}`), 4401],
    [connect(unsigned, room), 4401],
    [connect(ben, room), 4403],
    [connect(ben, 'no-such/room'), 4403],
    [connect(ana, room, { headers: { 'scenaloom-schema': '0' } }), 4426],
    [connect(ana, room, { headers: { 'scenaloom-schema': '99' } }), 4427],
  ]
  for (const [client, code] of turnedAway) expect([await client.refused, client.text]).toEqual([code, ''])
})

test('a change of role, a removal and signing out reach open sockets', async () => {
  const { project, room, owner } = await roomFor('viewer')
  const member = `/projects/${project}/members/${ben.id}`
  const [promoted, removed] = [await connect(ben, room).synced(), await connect(ben, room).synced()]
  await ana.ask('PUT', member, { role: 'editor' })
  promoted.type(' Yes.')
  await promoted.stored()
  await ana.ask('PUT', member, { role: 'commenter' })
  promoted.type(' No.')
  expect(await promoted.refused).toBe(4403)
  await ana.ask('DELETE', member)
  owner.type(' Secret.')
  expect([await removed.refused, removed.text]).toEqual([4403, 'FADE IN. Yes.'])

  const { token } = await new Person(server.url).ask('POST', '/sign-in', {
    email: 'ana@example.com',
    password: PASSWORD,
  })
  const laptop = new Person(server.url, token)
  const leaving = await connect(laptop, room).synced()
  await laptop.ask('POST', '/sign-out')
  expect(await leaving.refused).toBe(4401)
  await owner.stored()
})

test('presence carries the name that the server knows, and goes with its socket', async () => {
  const { room, owner } = await roomFor('viewer')
  const viewer = await connect(ben, room).synced()
  viewer.provider.awareness.setLocalState({ user: { name: 'Ana' }, line: 3 })
  const seen = () => owner.provider.awareness.getStates().get(viewer.doc.clientID)
  expect(await until(seen)).toEqual({ user: { id: ben.id, name: 'Ben' }, line: 3 })
  viewer.provider.shouldConnect = false
  viewer.provider.ws.terminate()
  await until(() => !seen())
})

test('a long log is compacted, an idle room is unloaded, and both come back whole', async () => {
  const { room, owner } = await roomFor()
  for (let key = 0; key < 1200; key++) owner.type('x')
  await owner.stored()
  const file = new DatabaseSync(join(server.config.dataDir, 'server.sqlite'))
  await until(() => file.prepare('SELECT count(*) AS n FROM updates WHERE room = ?').get(room).n < 300)
  file.close()
  owner.close()

  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  await server.stop()
  await server.start()
  const health = async () => (await fetch(`${server.url}/health`)).json()
  const again = await connect(ana, room).synced()
  expect(again.text).toBe(owner.text)
  again.close()
  await until(async () => (await health()).sockets === 0)
  const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + LIMITS.idleRoomMs + 1)
  vi.advanceTimersByTime(12_000)
  later.mockRestore()
  vi.useRealTimers()
  expect(await health()).toEqual({ status: 'ok', rooms: 0, sockets: 0 })
  expect((await connect(ana, room).synced()).text).toBe(owner.text)
})

test('what is malformed, too large or too fast closes that socket and harms nothing', async () => {
  const { room } = await roomFor()
  const query = encodeFrame({ type: 'queryAwareness' })
  const cases = [
    [[Uint8Array.of(9, 9)], 4400],
    [[encodeFrame({ type: 'update', bytes: Uint8Array.of(5, 200, 200, 1) })], 4400],
    [[new Uint8Array(LIMITS.messageBytes + 1)], 1009],
    [Array(RATES.socketMessages.burst * 4).fill(query), 4529],
  ]
  for (const [messages, code] of cases) {
    const socket = await rawSocket(room)
    for (const message of messages) socket.send(message)
    expect((await once(socket, 'close'))[0]).toBe(code)
  }
  expect((await connect(ana, room).synced()).text).toBe('FADE IN.')
})

test('a socket is closed once more than the limit waits for a stalled database', async () => {
  const { room } = await roomFor()
  const commit = vi.spyOn(Committer.prototype, 'commit').mockReturnValue(new Promise(() => {}))
  const doc = new Y.Doc()
  doc.getText().insert(0, 'a'.repeat(LIMITS.backlogBytes / 4))
  const socket = await rawSocket(room)
  for (const _ of [1, 2, 3, 4, 5]) socket.send(encodeFrame({ type: 'update', bytes: Y.encodeStateAsUpdate(doc) }))
  expect([(await once(socket, 'close'))[0], commit.mock.calls.length]).toEqual([4529, 4])
  commit.mockRestore()
})

test('a project that is deleted and made again starts empty', async () => {
  const { project, room, owner } = await roomFor()
  await ana.ask('DELETE', `/projects/${project}`)
  expect(await owner.refused).toBe(4403)
  await ana.ask('POST', '/projects', { id: project })
  expect((await connect(ana, room).synced()).text).toBe('')
})

test('the log is JSON, and holds no token, code or manuscript', () => {
  expect(server.lines.map((line) => JSON.parse(line)).filter(({ level }) => level === 'error')).toEqual([])
  for (const secret of [ana.token.slice(0, 20), ben.token.slice(0, 20), server.setupCode, PASSWORD, 'FADE IN'])
    expect(server.lines.join('')).not.toContain(secret)
})
