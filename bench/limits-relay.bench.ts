// Takes the built server up to each limit of docs/limits.md and just past it, under a cap on memory and time.
import assert from 'node:assert/strict'
import { hash, randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { setTimeout } from 'node:timers/promises'
import { WebSocket } from 'ws'
import * as Y from 'yjs'
import { CLOSE, decodeFrame, encodeFrame } from '@core/sync/frames'
import { MAX_ASSET_BYTES } from '@core/sync/server-api'
import { LIMITS, RATES, type Rate } from '../src/server/limits'
import { PASSWORD, Person, until } from '../src/server/testing/client'
import { startMailbox } from '../src/server/testing/mailbox'
import { startNode } from '../src/server/testing/node'
import { timeOnce, type Benchmark, type Row } from './measure'
import { withFolder } from './stage'

const HEAP_MEGABYTES = 512
const SECONDS = 30
const WEBSOCKET_TOO_LARGE = 1009
const STORED = 'stored'

const several = <T>(count: number, make: (at: number) => T) => Array.from({ length: count }, (_, at) => make(at))
const socketsAt = async (url: string) => ((await (await fetch(`${url}/health`)).json()) as { sockets: number }).sockets

async function open({ url, token }: Person, path: string) {
  const socket = new WebSocket(url.replace('http', 'ws') + path, { headers: { authorization: `Bearer ${token}` } })
  const closed = new Promise<number>((resolve) => socket.on('error', () => {}).on('close', resolve))
  await once(socket, 'open')
  return Object.assign(socket, { closed })
}

const roomOf = async (owner: Person) => `/sync/${await owner.createProject()}/script`

/** Sends messages, and gives STORED or the code that the socket was closed with. */
function send(socket: Awaited<ReturnType<typeof open>>, messages: Uint8Array[]): Promise<string | number> {
  for (const message of [...messages, encodeFrame({ type: 'receipt', token: 1, seq: 0 })]) socket.send(message)
  const stored = new Promise<string>((resolve) =>
    socket.on('message', (message: Buffer) => decodeFrame(message).type === 'receipt' && resolve(STORED)),
  )
  return Promise.race([stored, socket.closed])
}

/** A message of just so many bytes that adds text to a document. */
function textOf(bytes: number): Uint8Array {
  const doc = new Y.Doc()
  const { clientID } = doc
  const frame = (length: number) => {
    const writer = Object.assign(new Y.Doc(), { clientID })
    writer.getText().insert(0, 'a'.repeat(length))
    return encodeFrame({ type: 'update', bytes: Y.encodeStateAsUpdate(writer) })
  }
  return frame(2 * bytes - frame(bytes).length)
}

/** The whole burst gets through, and then no more than the time since allows. */
async function tryRate({ burst, perSecond }: Rate, request: (at: number) => Promise<Response>, atOnce = 1) {
  const start = performance.now()
  for (let sent = 0, allowed = 0; sent === allowed; sent += atOnce) {
    for (const response of await Promise.all(several(atOnce, (at) => request(sent + at)))) {
      await response.arrayBuffer()
      if (response.status !== 429) allowed++
    }
    assert(allowed >= Math.min(burst, sent + atOnce))
    assert(allowed <= burst + ((performance.now() - start) / 1000) * perSecond)
  }
}

async function fillSockets(people: Person[], next: Person) {
  const { url } = next
  const sockets = []
  for (const person of people)
    for (let count = 0; count < LIMITS.socketsPerUser; count += 50)
      sockets.push(...(await Promise.all(several(50, () => open(person, '/notices')))))
  assert.equal(await (await open(next, '/notices')).closed, CLOSE.tooFast)
  assert.equal(await socketsAt(url), people.length * LIMITS.socketsPerUser)
  for (const socket of sockets) socket.terminate()
}

const TRIALS: Record<string, (owner: Person) => Promise<void>> = {
  async 'One message, and a document’s log'(owner) {
    const room = await roomOf(owner)
    assert.equal(await send(await open(owner, room), [textOf(LIMITS.messageBytes + 1)]), WEBSOCKET_TOO_LARGE)
    const socket = await open(owner, room)
    for (let size = 0; size < LIMITS.documentBytes; size += LIMITS.messageBytes)
      assert.equal(await send(socket, [textOf(LIMITS.messageBytes)]), STORED)
    assert.equal(await send(socket, [textOf(100)]), CLOSE.tooLarge)
  },

  async 'Waiting for one socket'(owner) {
    const room = await roomOf(owner)
    const [writer, reader] = [await open(owner, room), await open(owner, room)]
    reader.pause()
    // The system's own buffers hold a few megabytes too.
    const piece = LIMITS.backlogBytes / 4
    for (const _ of [1, 2, 3, 4]) assert.equal(await send(writer, [textOf(piece)]), STORED)
    assert.equal(await socketsAt(owner.url), 2)
    for (const _ of [1, 2]) assert.equal(await send(writer, [textOf(piece)]), STORED)
    await until(async () => (await socketsAt(owner.url)) === 1)
  },

  async 'Messages on one socket'(owner) {
    const socket = await open(owner, await roomOf(owner))
    const queries = (count: number) => several(count, () => encodeFrame({ type: 'queryAwareness' }))
    assert.equal(await send(socket, queries(RATES.socketMessages.burst - 1)), STORED)
    assert.equal(await send(socket, queries(RATES.socketMessages.burst)), CLOSE.tooFast)
  },

  async 'A request, and a picture'(owner) {
    const at = `/projects/${await owner.createProject()}`
    const request = (size: number) =>
      owner.fetch('POST', '/projects', Buffer.from(`{"id":"${randomUUID()}"}`.padEnd(size)))
    assert.deepEqual(
      [(await request(LIMITS.jsonBytes)).status, (await request(LIMITS.jsonBytes + 1)).status],
      [200, 413],
    )
    const picture = Buffer.alloc(MAX_ASSET_BYTES + 1)
    const put = (bytes: Buffer) => owner.fetch('PUT', `${at}/assets/${hash('sha256', bytes)}`, bytes)
    assert.equal((await put(picture.subarray(1))).status, 200)
    // The server may hang up before all of it is sent.
    assert.equal(
      await put(picture).then(
        ({ status }) => status,
        () => 413,
      ),
      413,
    )
    assert.equal((await owner.fetch('GET', `${at}/assets/${hash('sha256', picture)}`)).status, 404)
  },

  'Requests by one account': (owner) => tryRate(RATES.userRequests, () => owner.fetch('GET', '/account'), 50),

  'Sockets of an account': (owner) => fillSockets([owner], owner),

  async 'Sockets of a node'(owner) {
    const accounts = several(LIMITS.socketsPerNode / LIMITS.socketsPerUser, (at) => Person.signUp(owner.url, `W${at}`))
    await fillSockets(await Promise.all(accounts), owner)
  },

  async 'People in a project'(owner) {
    const path = `/projects/${await owner.createProject()}/invitations`
    const invite = async () => (await owner.fetch('POST', path, { role: 'viewer' })).status
    for (let people = 1; people < LIMITS.peoplePerProject; people++) assert.equal(await invite(), 200)
    assert.equal(await invite(), 413)
  },

  async 'Sign-in attempts'({ url }) {
    const signIn = (email: string, address: string) =>
      new Person(url).fetch('POST', '/sign-in', { email, password: PASSWORD }, { 'x-forwarded-for': address })
    await tryRate(RATES.attemptsByEmail, (at) => signIn('nobody@example.com', `network ${at}`))
    await tryRate(RATES.attemptsByAddress, (at) => signIn(`nobody${at}@example.com`, 'one network'))
  },

  async Mails(owner) {
    const path = `/projects/${await owner.createProject()}/invitations`
    await tryRate(RATES.mailsByUser, (at) => owner.fetch('POST', path, { role: 'viewer', email: `w${at}@example.com` }))
  },
}

async function tryOnNewServer(trial: (typeof TRIALS)[string], env: Record<string, string>): Promise<number> {
  const node = await startNode('out/main/scenaloom.js', {
    ...env,
    SCENALOOM_OPEN_SIGNUP: 'true',
    SCENALOOM_BEHIND_PROXY: 'true',
    NODE_OPTIONS: `--max-old-space-size=${HEAP_MEGABYTES}`,
  })
  try {
    const owner = await Person.signUp(node.url, 'Owner', await node.setupCode())
    const giveUp = setTimeout(SECONDS * 2000, undefined, { ref: false }).then(() => assert.fail('It took too long.'))
    const ms = await timeOnce(() => Promise.race([trial(owner), giveUp]))
    // It still serves.
    await socketsAt(node.url)
    return ms / 1000
  } finally {
    await node.stop('SIGKILL')
  }
}

export default (async () => {
  const mailbox = await startMailbox()
  const rows: Row[] = []
  for (const [name, trial] of Object.entries(TRIALS)) {
    try {
      const ours = await withFolder((folder) => tryOnNewServer(trial, { ...mailbox.env, SCENALOOM_DATA_DIR: folder }))
      rows.push({ name, unit: 's', ours, target: { atMost: SECONDS } })
    } catch (error) {
      console.error(name, error)
      process.exitCode = 1
    }
  }
  await mailbox.close()
  return rows
}) satisfies Benchmark
