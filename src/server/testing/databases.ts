import { execFile, execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, globSync, mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { until } from './client'

// Debian keeps PostgreSQL's programs off the PATH.
const [postgresFolder = ''] = globSync('/usr/lib/postgresql/*/bin')
const runs = (program) => spawnSync(program, ['--version']).status === 0
export const hasDatabases = runs(join(postgresFolder, 'initdb')) && runs('redis-server')

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address()
  await new Promise((resolve) => probe.close(resolve))
  return port
}

async function launch(program, args, ready, options = {}) {
  const child = spawn(program, args, options)
  const exited = once(child, 'exit')
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk))
  await until(() => {
    if (child.exitCode !== null) throw new Error(output)
    return ready.test(output)
  })
  return (signal) => child.kill(signal) && exited
}

export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'scenaloom-postgres-'))
  const options = { cwd: folder }
  // PostgreSQL does not run as root.
  if (process.getuid?.() === 0) {
    const id = (flag) => Number(execFileSync('id', [flag, 'postgres']))
    Object.assign(options, { uid: id('-u'), gid: id('-g') })
    chownSync(folder, options.uid, options.gid)
  }
  const setUp = ['-D', folder, '-U', 'test', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync']
  await promisify(execFile)(join(postgresFolder, 'initdb'), setUp, options)
  const port = await freePort()
  const args = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', folder]
  const start = () => launch(join(postgresFolder, 'postgres'), args, /ready to accept connections/, options)
  let kill = await start()
  return {
    url: `postgres://test@127.0.0.1:${port}/postgres`,
    stop: () => kill('SIGINT'),
    start: async () => (kill = await start()),
    async dispose() {
      await kill('SIGQUIT')
      rmSync(folder, { recursive: true, force: true })
    },
  }
}

export async function startRedis() {
  const port = await freePort()
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', '']
  const start = () => launch('redis-server', args, /Ready to accept connections/, { cwd: tmpdir() })
  let kill = await start()
  return { url: `redis://127.0.0.1:${port}`, stop: () => kill('SIGKILL'), start: async () => (kill = await start()) }
}
