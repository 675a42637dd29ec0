import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { readConfig } from '../config'
import { createLog } from '../log'
import { startServer } from '../server'

/** A real server in this process, on SQLite in a folder of its own. */
export async function testServer(env = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), 'scenaloom-server-'))
  const lines = []
  const log = createLog((line) => lines.push(line))
  const config = readConfig({ PORT: '0', SCENALOOM_DATA_DIR: dataDir, ...env })
  let running = await startServer(config, log)
  const { url, setupCode } = running
  const server = {
    url,
    setupCode,
    config,
    log,
    lines,
    async stop() {
      await running?.close()
      running = undefined
    },
    async start() {
      running = await startServer({ ...config, port: Number(new URL(url).port) }, log)
    },
    async dispose() {
      await server.stop()
      rmSync(dataDir, { recursive: true, force: true })
    },
  }
  return server
}
