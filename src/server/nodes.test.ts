import { hash, randomBytes } from 'node:crypto'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { bundleProgram } from '../main/testing/bundle'
import { Person, until } from './testing/client'
import { hasDatabases, startPostgres, startRedis } from './testing/databases'
import { startMailbox } from './testing/mailbox'
import { startNode } from './testing/node'

let folder
const nodes = []
const clients = []
const connect = (person, room) => clients[clients.push(person.connect(room)) - 1]
const start = async (env, port) => nodes[nodes.push(await startNode(join(folder, 'program.mjs'), env, port)) - 1]

/** Types without pause, kills the node in mid-flow, and returns what it had acknowledged. */
async function typeUntilKilled(client, node) {
  let acknowledged = ''
  for (let word = 0; acknowledged.length < 300; word++) {
    client.type(`w${word} `)
    const { text } = client
    void client.stored().then(() => (acknowledged = text))
    await (word % 100 === 99 ? client.stored() : setImmediate())
  }
  await node.stop('SIGKILL')
  // Gone before it could send anything again.
  client.close()
  return acknowledged
}

beforeAll(async () => {
  folder = await bundleProgram('src/server/index.ts')
})
afterEach(() => clients.splice(0).forEach((client) => client.close()))
afterAll(async () => {
  await Promise.all(nodes.map((node) => node.stop('SIGKILL')))
  rmSync(folder, { recursive: true, force: true })
})

test('on SQLite, SIGKILL loses no acknowledged edit, and SIGTERM ends cleanly', async () => {
  const env = { SCENALOOM_DATA_DIR: join(folder, 'data') }
  const first = await start(env)
  const ana = await Person.signUp(first.url, 'Ana', await first.setupCode())
  const room = `${await ana.createProject()}/script`
  const acknowledged = await typeUntilKilled(await connect(ana, room).synced(), first)
  const second = await start(env)
  expect((await connect(ana.at(second.url), room).synced()).text).toContain(acknowledged)
  expect(await second.stop()).toBe(0)
  expect(second.output()).not.toContain('Set-up code')
})

describe.skipIf(!hasDatabases)('two nodes on PostgreSQL and Redis', () => {
  let postgres, redis, mailbox, env, a, b, ana, ben

  async function pair(role = 'editor') {
    const project = await ana.createProject()
    await ana.add(ben, project, role)
    const room = `${project}/script`
    const member = `/projects/${project}/members/${ben.id}`
    return { project, room, member, onA: await connect(ana, room).synced(), onB: await connect(ben, room).synced() }
  }

  beforeAll(async () => {
    ;[postgres, redis, mailbox] = await Promise.all([startPostgres(), startRedis(), startMailbox()])
    env = { ...mailbox.env, DATABASE_URL: postgres.url, REDIS_URL: redis.url, SCENALOOM_OPEN_SIGNUP: 'true' }
    ;[a, b] = await Promise.all([start(env), start(env)])
    ana = await Person.signUp(a.url, 'Ana', await b.setupCode())
    await expect(Person.signUp(b.url, 'Cy', await a.setupCode())).rejects.toThrow('badCode')
    ben = await Person.signUp(b.url, 'Ben')
  })
  afterAll(() => Promise.all([postgres?.dispose(), redis?.stop(), mailbox?.close()]))

  test('edits and presence cross nodes, through a compaction', async () => {
    const { room, onA, onB } = await pair()
    onA.provider.awareness.setLocalState({ line: 1 })
    for (let key = 0; key < 700; key++) {
      onA.type('a')
      onB.type('b')
      if (key % 50 === 0) await Promise.all([onA.stored(), onB.stored()])
    }
    await until(() => onA.text.length === 1400 && onA.text === onB.text)
    await until(() => onB.provider.awareness.getStates().get(onA.doc.clientID)?.user.name === 'Ana')
    expect((await connect(ben, room).synced()).text).toBe(onA.text)
  })

  test('pictures and comments sent to both nodes at once get one order, and a mention is mailed once', async () => {
    const { project } = await pair()
    const path = `/projects/${project}`
    const bytes = randomBytes(300_000)
    const asset = hash('sha256', bytes)
    const record = (id, type, body) => ({ id, type, created_at: new Date().toISOString(), body })
    const note = (id) => record(id, 'comment', { type: 'add', surface: 'script', text: '@Ben 海', mentions: [ben.id] })
    await ana.ask('PUT', `${path}/assets/${asset}`, bytes)
    await Promise.all([
      ben.ask('POST', `${path}/records`, record(asset, 'asset', { asset, mediaType: 'image/png' })),
      ...['one', 'two'].flatMap((id) => [a, b].map(({ url }) => ana.at(url).ask('POST', `${path}/records`, note(id)))),
    ])
    const { records } = await ben.ask('GET', `${path}/records`)
    expect(records.map(({ seq }) => seq)).toEqual([1, 2, 3])
    expect(records.find(({ id }) => id === 'one')).toMatchObject({ author: { name: 'Ana' }, body: { text: '@Ben 海' } })
    expect(bytes.equals(await (await ben.fetch('GET', `${path}/assets/${asset}`)).bytes())).toBe(true)

    const mention = (node, event_id) => ana.at(node.url).ask('POST', `${path}/mentions`, { event_id, title: event_id })
    const subjects = () => mailbox.mails.map(({ raw }) => /^Subject: .*/m.exec(raw)[0])
    await Promise.all([mention(a, 'one'), mention(b, 'one')])
    await until(() => mailbox.mails.length > 0)
    await mention(a, 'two')
    await until(() => mailbox.mails.length > 1)
    expect(new Set(subjects()).size).toBe(mailbox.mails.length)
  })

  test('roles hold on the other node', async () => {
    const { room, member, onB } = await pair('viewer')
    onB.type('Not mine to write.')
    expect(await onB.refused).toBe(4403)
    expect(await connect(new Person(b.url), room).refused).toBe(4401)
    const reader = await connect(ben, room).synced()
    await ana.ask('DELETE', member)
    expect([await reader.refused, reader.text, await connect(ben, room).refused]).toEqual([4403, '', 4403])
  })

  test('automatic versions are thinned', async () => {
    const at = `/projects/${await ana.createProject()}`
    const assets = []
    for (let count = 0; count < 51; count++) {
      const asset = hash('sha256', `${count}`)
      assets.push(`${at}/assets/${asset}`)
      await ana.ask('PUT', assets[count], Buffer.from(`${count}`))
      const body = { documentId: 'one', name: '', reason: 'automatic', app: '', asset }
      await ana.ask('POST', `${at}/records`, {
        id: `v${count}`,
        type: 'version',
        created_at: '2026-01-01T10:00:00Z',
        body,
      })
    }
    expect([(await ana.fetch('GET', assets[0])).status, (await ana.fetch('GET', assets[1])).status]).toEqual([404, 200])
  })

  test('without Redis, edits still flow and a role that was taken away still holds', async () => {
    const { member, onA, onB } = await pair()
    await redis.stop()
    onA.type('One. ')
    await until(() => onB.text === 'One. ')
    onB.type('Two. ')
    await until(() => onA.text === 'One. Two. ')
    await ana.ask('PUT', member, { role: 'viewer' })
    onB.type('Three.')
    expect([await onB.refused, onA.text]).toEqual([4403, 'One. Two. '])
    await redis.start()
    await until(() => [a, b].every((node) => node.output().match(/redis\.connected/g).length === 2))
  })

  test('while PostgreSQL is away nothing is passed on, and afterwards all is', async () => {
    const { room, onA, onB } = await pair()
    const neighbour = await connect(ana, room).synced()
    await postgres.stop()
    onA.type('Kept.')
    await until(() => !onA.provider.synced)
    expect([neighbour.text, (await fetch(`${a.url}/health`)).status]).toEqual(['', 503])
    await postgres.start()
    await until(() => onB.text === 'Kept.' && neighbour.text === 'Kept.')
  })

  test('SIGKILL of a node loses no acknowledged edit', async () => {
    const { onA, onB } = await pair()
    const acknowledged = await typeUntilKilled(onA, a)
    await until(() => onB.text.startsWith(acknowledged))
    for (const token of [ana.token, ben.token]) expect(a.output() + b.output()).not.toContain(token.slice(0, 20))
    expect(await b.stop()).toBe(0)
  })
})
