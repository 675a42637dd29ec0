import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { expect, onTestFinished, test, vi } from 'vitest'
import { MAX_MESSAGE_BYTES } from '@core/protocol/local-socket'
import { bridgeOf, mcpClient } from '../../testing/mcp-client'
import { testRuntime } from '../../testing/runtime'

const INITIALIZE = {
  jsonrpc: '2.0',
  id: 1,
  method: 'initialize',
  params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'test', version: '1' } },
}
const PING = { jsonrpc: '2.0', id: 2, method: 'ping' }

async function setUp() {
  const world = testRuntime()
  const bridge = await bridgeOf(world)
  const { token } = await world.addApp()
  const { url, port } = world.runtime.bridge.status().http
  async function post(body, headers = {}, path = '/mcp') {
    const usual = {
      Authorization: `Bearer ${token}`,
      Accept: 'application/json, text/event-stream',
      'Content-Type': 'application/json',
    }
    const sent = request(new URL(path, url), { method: 'POST', headers: { ...usual, ...headers } })
    const [response] = await once(sent.end(typeof body === 'string' ? body : JSON.stringify(body)), 'response')
    await once(response.resume(), 'end')
    return response
  }
  const status = async (...args) => (await post(...args)).statusCode
  const open = async () => ({ 'Mcp-Session-Id': (await post(INITIALIZE)).headers['mcp-session-id'] })
  return { world, bridge, port, post, status, open }
}

test('a foreign Host or Origin is refused, even with a good token', async () => {
  const { port, status } = await setUp()
  const foreign = [
    { Host: `example.test:${port}` },
    { Host: 'localhost.example.test' },
    { Origin: 'https://example.test' },
    { Origin: 'http://127.0.0.1.example.test' },
    { Origin: 'null' },
  ]
  for (const headers of foreign)
    for (const path of ['/mcp', '/register']) expect(await status(INITIALIZE, headers, path)).toBe(403)
  expect(await status(INITIALIZE, { Host: `localhost:${port}`, Origin: `http://localhost:${port}` })).toBe(200)
})

test('a wrong token is told where to get one', async () => {
  const { post } = await setUp()
  for (const Authorization of ['', 'Bearer wrong', 'Basic wrong']) {
    const { statusCode, headers } = await post(INITIALIZE, { Authorization })
    expect([statusCode, headers['www-authenticate']]).toEqual([401, expect.stringContaining('resource_metadata=')])
  }
})

test('a body that is too large or not JSON is refused, and leaves no session', async () => {
  const { bridge, status } = await setUp()
  expect(await status(' '.repeat(MAX_MESSAGE_BYTES + 1))).toBe(413)
  for (const body of ['{"jsonrpc":', 'null', PING, ' '.repeat(MAX_MESSAGE_BYTES)]) expect(await status(body)).toBe(400)
  expect(await status('{', {}, '/register')).toBe(400)
  expect(bridge.clientCount()).toBe(0)
})

test('a session is its app’s alone, and the oldest makes room for a new one', async () => {
  const { world, bridge, status, open } = await setUp()
  const first = await open()
  expect(await status(PING, { ...first, Authorization: `Bearer ${(await world.addApp()).token}` })).toBe(404)
  expect(await status(PING, first)).toBe(200)
  for (let count = 0; count < 32; count++) await open()
  expect(await status(PING, first)).toBe(404)
  expect(bridge.clientCount()).toBe(32)
  // Clients that left without a word do not keep the app alive.
  world.advanceClock(61_000)
  expect(bridge.clientCount()).toBe(0)
})

test('turning HTTP off closes the port and its sessions, and leaves the socket', async () => {
  const { world, status, open } = await setUp()
  const app = await mcpClient(world)
  const session = await open()
  const state = (wanted) => vi.waitFor(() => expect(world.runtime.bridge.status().http.state).toBe(wanted), 10_000)
  await world.call('set_preferences', { httpTransport: false })
  await state('off')
  await expect(status(PING, session)).rejects.toThrow()
  expect(await app.call('list_projects')).toEqual({ projects: [] })
  await world.call('set_preferences', { httpTransport: true })
  await state('on')
  expect(await status(PING, session)).toBe(404)
})

test('a busy port is reported, and taken once it is free', async () => {
  const other = createServer().listen(0, '127.0.0.1')
  await once(other, 'listening')
  const { port } = other.address()
  const world = testRuntime()
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  await bridgeOf(world, { httpPort: String(port) })
  expect((await world.call('get_bridge_status')).http).toMatchObject({ state: 'busy', port })
  await once(other.close(), 'close')
  vi.advanceTimersByTime(3_000)
  await vi.waitFor(() => expect(world.runtime.bridge.status().http).toMatchObject({ state: 'on', port }))
})

test.each(['eighty', '70000', '-1'])('a port of "%s" leaves the socket working', async (httpPort) => {
  const world = testRuntime()
  await bridgeOf(world, { httpPort })
  expect((await world.call('get_bridge_status')).http.state).toBe('failed')
  expect(await (await mcpClient(world)).call('list_projects')).toEqual({ projects: [] })
})
