import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { chmodSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { createServer, type Socket } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import {
  ADDRESS_FILE,
  MAX_MESSAGE_BYTES,
  splitLines,
  type AppStatus,
  type Greeting,
  type McpWelcome,
  type SocketAddress,
} from '@core/protocol/local-socket'
import type { Outcome } from '@core/protocol/refusal'
import { notConnected } from '../../operations/authorise'
import type { Runtime } from '../../runtime'
import { writeWholeFileSync } from '../../whole-file'
import { tokenCredential, type LiveSessions } from '../live-sessions'
import { serveSocket } from './socket-session'
import { TOOL_CONTRACTS } from '../tools'

interface SocketOptions {
  runtime: Runtime
  version: string
  sessions: LiveSessions
  quit: () => void
}

/** macOS has room for 104 bytes and Linux for 108. A longer path is cut short without a word. */
const LONGEST_SOCKET_PATH = 100
const SOCKET_NAME = 'socket'

/** A folder for the socket that only this user can enter. */
function privateFolder(dataDir: string): string {
  const fits = (folder: string) => Buffer.byteLength(join(folder, SOCKET_NAME)) <= LONGEST_SOCKET_PATH
  const own = join(dataDir, 'bridge')
  if (!fits(own)) return mkdtempSync(join(fits(join(tmpdir(), 'scenaloom-XXXXXX')) ? tmpdir() : '/tmp', 'scenaloom-'))
  // Only one copy of the app runs on a data folder, so whatever is here was left by a crash.
  rmSync(own, { recursive: true, force: true })
  mkdirSync(own)
  chmodSync(own, 0o700)
  return own
}

/** Listens for the command line and for sidecars. */
export async function listenOnSocket(options: SocketOptions) {
  const { dataDir } = options.runtime
  const key = randomBytes(24).toString('base64url')
  const folder = process.platform === 'win32' ? undefined : privateFolder(dataDir)
  const path = folder ? join(folder, SOCKET_NAME) : `\\\\.\\pipe\\scenaloom-${randomBytes(16).toString('hex')}`
  const sockets = new Set<Socket>()

  const server = createServer((socket) => {
    sockets.add(socket)
    socket.on('close', () => sockets.delete(socket)).on('error', () => {})
    let take = (line: string): void => {
      const greeting = JSON.parse(line) as Greeting & { key?: string }
      if (greeting.key !== key) return void socket.destroy()
      take = answer(greeting, socket, options) ?? (() => {})
    }
    const hangUp = () => socket.destroy()
    const onData = splitLines((line) => take(line), MAX_MESSAGE_BYTES, hangUp)
    socket.setEncoding('utf8').on('data', (chunk: string) => {
      try {
        onData(chunk)
      } catch (error) {
        // The text of a parse error quotes the line, which must stay out of the log.
        if (!(error instanceof SyntaxError)) options.runtime.host.reportFault(error)
        hangUp()
      }
    })
  })
  await once(server.listen(path), 'listening')

  const addressFile = join(dataDir, ADDRESS_FILE)
  writeWholeFileSync(addressFile, JSON.stringify({ path, key } satisfies SocketAddress), { mode: 0o600 })

  return {
    socketCount: () => sockets.size,
    close() {
      rmSync(addressFile, { force: true })
      server.close()
      for (const socket of sockets) socket.destroy()
      if (folder) rmSync(folder, { recursive: true, force: true })
    },
  }
}

/** Answers a greeting. For an MCP session, returns what takes the lines that follow. */
function answer(greeting: Greeting, socket: Socket, { runtime, version, sessions, quit }: SocketOptions) {
  const reply = (outcome: Outcome<unknown>) => void socket.write(`${JSON.stringify(outcome)}\n`)

  if (greeting.type === 'run') {
    const cancel = new AbortController()
    socket.on('close', () => cancel.abort())
    return void runtime.run(greeting.name, greeting.input, { kind: 'cli', signal: cancel.signal }).then(reply)
  }
  if (greeting.type !== 'mcp') {
    const { http } = runtime.bridge.status()
    reply({
      ok: true,
      value: { pid: process.pid, http_url: http.state === 'on' ? http.url : null } satisfies AppStatus,
    })
    if (greeting.type === 'quit') quit()
    return undefined
  }

  const credential = tokenCredential(runtime, greeting.token)
  if (!credential) {
    const { code, message } = notConnected()
    return reply({ ok: false, refusal: { code, message } })
  }
  socket.on('close', sessions.add({ ...credential, isActive: () => true, end: () => socket.destroy() }))
  const readOnlyTools = [...TOOL_CONTRACTS].filter(([, { effect }]) => effect === 'read').map(([name]) => name)
  reply({ ok: true, value: { readOnlyTools } satisfies McpWelcome })
  return serveSocket({ runtime, version, appId: credential.appId }, socket)
}
