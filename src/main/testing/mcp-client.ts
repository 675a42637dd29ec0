import { readFileSync } from 'node:fs'
import { connect } from 'node:net'
import { join } from 'node:path'
import { once } from 'node:events'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { onTestFinished } from 'vitest'
import { ADDRESS_FILE } from '@core/protocol/local-socket'
import { unwrap } from '@core/protocol/refusal'
import { startBridge } from '../mcp/bridge'
import { httpTransport, openClient } from './sdk-client'

const bridges = new WeakMap()

/** The real bridge on a test runtime. It is started once, and again after `world.restart()`. */
export function bridgeOf({ runtime }, options = {}) {
  if (!bridges.has(runtime)) {
    const started = startBridge({ runtime, appRoot: '.', version: '0.0.0', quit() {}, httpPort: '0', ...options })
    bridges.set(
      runtime,
      started.then((bridge) => (runtime.lifetime.onClose(() => bridge.close()), bridge)),
    )
  }
  return bridges.get(runtime)
}

async function socketTransport(dataDir, token) {
  const { path, key } = JSON.parse(readFileSync(join(dataDir, ADDRESS_FILE), 'utf8'))
  const socket = connect(path).on('error', () => {})
  socket.write(`${JSON.stringify({ type: 'mcp', token, key })}\n`)
  unwrap(JSON.parse(String(await once(socket, 'data'))))
  // Despite its name, this is the SDK's plain transport of one message a line.
  const transport = new StdioServerTransport(socket, socket)
  socket.on('close', () => void transport.close())
  return transport
}

/**
 * A real SDK client on the runtime of `testRuntime()`, as a new app with every scope.
 *
 * - `scopes`, or any other field of a Grant, narrows that; `name` names the app.
 * - `app` connects as an app from before instead, say after `world.restart()`: pass the earlier client.
 * - `answer` lets the client show questions: true, false, or a function from the question to either or to a whole reply.
 * - `over` is 'socket' or 'http'. `era` is 'handshake' (the 1.x client) or 'stateless' (2.x, pinned to 2026-07-28).
 */
export async function mcpClient(world, { app, name, answer, over = 'socket', era = 'handshake', ...grant } = {}) {
  await bridgeOf(world)
  const { appId, token } = app ?? (await world.addApp(grant, name))
  const http = { url: world.runtime.bridge.status().http.url, headers: { Authorization: `Bearer ${token}` } }
  const transport = over === 'http' ? await httpTransport(http, era) : await socketTransport(world.dataDir, token)
  const client = await openClient(transport, { era, answer })
  onTestFinished(() => client.close())
  return { ...client, appId, token }
}
