import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { addApp } from '../e2e/support/mcp'
import { APP_ROOT, type Scenaloom } from '../e2e/support/scenaloom'
import { ensureElectron } from '../src/cli/electron-runtime'
import { median, type Benchmark, type Row } from './measure'
import { FILESYSTEM, filesystemServer } from './peers'
import { withApp } from './stage'

const LAUNCHES = 15
const CALLS = 500
const HELLO = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'bench', version: '1' } }

interface Server {
  command: string
  args: string[]
  env?: Record<string, string>
  /** Its cheapest tool. */
  tool: string
}

/** A bare client, so that the times are the server's. */
async function session({ command, args, env, tool }: Server, calls: number) {
  const start = performance.now()
  const child = spawn(command, args, { env, stdio: ['pipe', 'pipe', 'ignore'] })
  const lines = createInterface(child.stdout)
  const send = (message: object) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)
  let id = 0
  async function ask(method: string, params: object) {
    send({ id: ++id, method, params })
    const [line] = (await once(lines, 'line')) as [string]
    if (!line.includes('"result"') || line.includes('"isError":true')) throw new Error(line)
  }

  await ask('initialize', HELLO)
  const launch = performance.now() - start
  send({ method: 'notifications/initialized' })
  const callTimes: number[] = []
  while (callTimes.length < calls) {
    const before = performance.now()
    await ask('tools/call', { name: tool, arguments: {} })
    callTimes.push(performance.now() - before)
  }
  child.stdin.end()
  await once(child, 'exit')
  return { launch, call: median(callTimes) }
}

async function measure(app: Scenaloom): Promise<Row[]> {
  const { stdio } = await addApp(app)
  const configured = { ...stdio, env: { ...stdio.env, HOME: app.env.HOME! }, tool: 'get_editor_context' }
  const packaged = {
    ...configured,
    command: ensureElectron(APP_ROOT),
    env: { ...configured.env, ELECTRON_RUN_AS_NODE: '1' },
  }
  const peer = { ...filesystemServer(app.folder), env: {}, tool: 'list_allowed_directories' }

  // They take turns, so that they meet the same load.
  const servers = [configured, packaged, peer]
  const launches = servers.map((): number[] => [])
  for (let run = 0; run < LAUNCHES; run++)
    for (const [index, server] of servers.entries()) launches[index]!.push((await session(server, 0)).launch)
  const [ours, oursPackaged, theirs] = launches.map(median) as [number, number, number]
  const [call, peerCall] = [(await session(configured, CALLS)).call, (await session(peer, CALLS)).call]

  const cold: number[] = []
  for (let run = 0; run < 3; run++) {
    await app.command(['quit'])
    cold.push((await session(configured, 0)).launch)
  }

  const beside = { unit: 'ms', peer: { name: FILESYSTEM, value: theirs }, target: { times: 2 } }
  return [
    { name: 'Sidecar: launch to first answer', ours, ...beside },
    { name: 'Sidecar: the same on Electron’s Node, as when packaged', ours: oursPackaged, ...beside },
    { name: 'Sidecar: the same with Scenaloom closed', unit: 'ms', ours: median(cold) },
    { name: 'Sidecar: the cheapest tool call', unit: 'ms', ours: call, peer: { name: FILESYSTEM, value: peerCall } },
  ]
}

export default (() => withApp(measure, { window: false })) satisfies Benchmark
