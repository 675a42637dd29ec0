import { spawn, type SpawnOptions } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { CommandError } from './command-error'
import { dataDir } from './data-dir'
import { ensureElectron } from './electron-runtime'

const APP_ROOT = join(import.meta.dirname, '../..')
const START_TIMEOUT_MS = 50_000

const hasDisplay = () => process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
const electronPath = () => (process.versions.electron ? process.execPath : ensureElectron(APP_ROOT))

/** This Node, for AI apps to run the sidecar on. A package manager's link outlasts the upgrade that moves its target. */
function lastingNodePath(): string | undefined {
  if (process.versions.electron) return undefined
  const links = ['/opt/homebrew/bin/node', '/home/linuxbrew/.linuxbrew/bin/node', '/usr/local/bin/node']
  return links.find((link) => existsSync(link) && realpathSync(link) === process.execPath) ?? process.execPath
}

function spawnApp(args: string[], options: SpawnOptions) {
  const { ELECTRON_RUN_AS_NODE: _asNode, SCENALOOM_TOKEN: _token, SCENALOOM_LAUNCHER: launcher, ...env } = process.env
  const switches = [
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...(hasDisplay() ? [] : ['--ozone-platform=headless', '--disable-gpu']),
  ]
  // A packaged app knows where its own code is.
  const code = APP_ROOT.endsWith('.asar') ? [] : [APP_ROOT]
  // Its launcher finds it also after an update, and mounts an AppImage anew, so that the app outlives this command.
  const [command, ...first] = launcher ? ['/bin/sh', launcher, '--app'] : [electronPath(), ...code]
  return spawn(command!, [...first, ...switches, ...args], {
    ...options,
    env: { ...env, SCENALOOM_DATA_DIR: dataDir(), SCENALOOM_NODE: lastingNodePath() },
  })
}

/** Why a start failed, without the lines that Chromium adds on its way out, unless those are all there is. */
function ownWords(log: string): string {
  return log.replace(/^\[\d+:.*?:ERROR:.*$/gm, '').trim() || log.trim()
}

/** Starts the app without a window, and gives the first thing that `attempt` finds. */
export async function startInBackground<T>(attempt: () => Promise<T | undefined>): Promise<T> {
  mkdirSync(dataDir(), { recursive: true, mode: 0o700 })
  const logPath = join(dataDir(), 'launch.log')
  let failure: string | undefined
  let startAt = 0
  const start = () => {
    startAt = Infinity
    const log = openSync(logPath, 'w', 0o600)
    const child = spawnApp(['--background'], { detached: true, cwd: dataDir(), stdio: ['ignore', 'ignore', log] })
    closeSync(log)
    child.unref()
    child.on('error', (error) => (failure = error.message))
    child.on('exit', (code, signal) => {
      // A clean exit means that another copy holds the lock. It will either answer soon or finish quitting.
      if (code === 0) startAt = Date.now() + 1500
      else failure = ownWords(readFileSync(logPath, 'utf8')).slice(-1000) || `It ended with ${signal ?? code}.`
    })
  }
  start()
  for (const deadline = Date.now() + START_TIMEOUT_MS; Date.now() < deadline; await sleep(20)) {
    const found = await attempt()
    if (found) return found
    if (failure) throw new CommandError(`Scenaloom could not start. ${failure}`)
    if (Date.now() >= startAt) start()
  }
  throw new CommandError(`Scenaloom did not answer within ${START_TIMEOUT_MS / 1000} seconds. See ${logPath}.`)
}

async function follow(child: ReturnType<typeof spawn>): Promise<void> {
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal))
  const [code] = (await once(child, 'exit')) as [number | null]
  process.exitCode = code ?? 1
}

export function openWindow(targets: string[]): Promise<void> {
  const missing = targets.find((target) => !/^(scenaloom|file):/i.test(target) && !existsSync(target))
  if (missing !== undefined)
    throw new CommandError(`"${missing}" is neither a command nor a file. See "scenaloom --help".`)
  if (hasDisplay()) return follow(spawnApp(targets, { stdio: 'inherit' }))
  if (targets.length > 0)
    throw new CommandError('There is no display to open it on. "scenaloom import FILE" needs none.')
  console.error('There is no display, so Scenaloom runs without a window. AI apps can still connect.')
  return follow(spawnApp(['--background'], { stdio: 'inherit' }))
}

/** Runs this same command on the Node inside Electron, which has node:sqlite. */
export function runOnElectronNode(): Promise<void> {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' }
  return follow(spawn(electronPath(), process.argv.slice(1), { env, stdio: 'inherit' }))
}
