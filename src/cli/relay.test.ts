import { EventEmitter } from 'node:events'
import { expect, test, vi } from 'vitest'
import { splitLines } from '@core/protocol/local-socket'
import { Relay } from './relay'

/** A relay between a scripted client and copies of an app that answer only when told to. */
async function setUp() {
  const toClient = []
  const copies = []
  const state = { refusal: undefined, starts: 0 }
  const relay = new Relay({
    toClient: (line) => toClient.push(JSON.parse(line)),
    fail: expect.unreachable,
    async greet(start, onLine) {
      if (!start) return undefined
      state.starts++
      const socket = Object.assign(new EventEmitter(), {
        write: (line) => copy.heard.push(JSON.parse(line)),
        destroy() {},
      })
      const copy = { heard: [], say: (message) => onLine(JSON.stringify(message)), crash: () => socket.emit('close') }
      copies.push(copy)
      const welcome = { ok: true, value: { readOnlyTools: ['read_script'] } }
      return { socket, outcome: state.refusal ? { ok: false, refusal: state.refusal } : welcome }
    },
  })
  const settle = () => new Promise((done) => setImmediate(done))
  const send = (message) => (relay.fromClient(JSON.stringify({ jsonrpc: '2.0', ...message })), settle())
  const call = (id, name) => send({ id, method: 'tools/call', params: { name } })
  const crash = () => (copies.at(-1).crash(), settle())
  await send({ id: 0, method: 'initialize' })
  copies[0].say({ id: 0, result: {} })
  await send({ method: 'notifications/initialized' })
  toClient.length = 0
  return { relay, toClient, copies, state, send, call, crash }
}

const interrupted = (id) => ({
  id,
  result: { isError: true, content: [{ text: expect.stringMatching(/^mcp\.notConnected/) }] },
})

test('after a crash the handshake is repeated unseen, a read is sent once more, and a write never', async () => {
  const { toClient, copies, call, crash } = await setUp()
  await call(1, 'read_script')
  await call(2, 'apply_script_edits')
  await crash()
  expect(copies[1].heard).toMatchObject([{ method: 'initialize' }, { method: 'notifications/initialized' }, { id: 1 }])
  copies[1].say({ id: copies[1].heard[0].id, result: {} })
  expect(toClient).toMatchObject([interrupted(2)])
  await crash()
  expect(toClient).toMatchObject([interrupted(2), interrupted(1)])
  expect(copies).toHaveLength(2)
})

test('an app that was quit stays closed until there is a request', async () => {
  const { state, send, call, crash } = await setUp()
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  await crash()
  await send({ method: 'notifications/roots/list_changed' })
  await vi.advanceTimersByTimeAsync(5_000)
  vi.useRealTimers()
  expect(state.starts).toBe(1)
  await call(1, 'read_script')
  expect(state.starts).toBe(2)
})

test('a late yes to the last copy’s question never answers the next copy’s', async () => {
  const { toClient, copies, send, call, crash } = await setUp()
  const question = { id: 0, method: 'elicitation/create' }
  copies[0].say(question)
  const earlier = toClient.at(-1).id
  await crash()
  expect(toClient.at(-1)).toMatchObject({ method: 'notifications/cancelled', params: { requestId: earlier } })
  await call(1, 'start_generation')
  copies[1].say(question)
  await send({ id: earlier, result: 'yes' })
  await send({ id: toClient.at(-1).id, result: 'no' })
  expect(copies[1].heard.filter((message) => message.result)).toMatchObject([{ id: 0, result: 'no' }])
})

test('once disconnected, every call says so and nothing is started', async () => {
  const { toClient, state, call, crash } = await setUp()
  state.refusal = { code: 'mcp.notConnected', message: 'Connect it again.' }
  await crash()
  await call(1, 'read_script')
  await call(2, 'read_script')
  expect(toClient).toMatchObject([interrupted(1), interrupted(2)])
  expect(state.starts).toBe(2)
})

test('a line that is no message gets an error and reaches nobody', async () => {
  const { relay, toClient, copies } = await setUp()
  for (const line of ['{', 'null', '[]', '{"id":7,"method":"ping"}']) relay.fromClient(line)
  expect(toClient.map(({ error }) => error.code)).toEqual([-32700, -32600, -32600, -32600])
  expect(copies[0].heard).toHaveLength(2)
})

test('lines survive any chunking, CRLF, a BOM and U+2028, and one that is too long is dropped alone', () => {
  const text = '\ufeffone\r\n\n雨\u2028two\nfar too long a line\nthree\n'
  for (const size of [1, 3, 100]) {
    const seen = []
    const take = splitLines(
      (line) => seen.push(line),
      10,
      () => seen.push('too long'),
    )
    for (let at = 0; at < text.length; at += size) take(text.slice(at, at + size))
    expect(seen).toEqual(['one', '雨\u2028two', 'too long', 'three'])
  }
})
