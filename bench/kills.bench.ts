// SIGKILLs the built app while a writer types, an AI app edits and comments, and files are imported.
// SCENALOOM_KILLS and SCENALOOM_SEED choose how many times, and which moments.
import { once } from 'node:events'
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { setTimeout as pause } from 'node:timers/promises'
import { expect } from '@playwright/test'
import { create, real53 } from 'lib0/prng'
import { startDisplay } from '../e2e/support/display'
import { importScript, scriptEditor } from '../e2e/support/editor'
import { addApp } from '../e2e/support/mcp'
import { Scenaloom } from '../e2e/support/scenaloom'
import { httpTransport, openClient } from '../src/main/testing/sdk-client'
import { SCRIPT, Work } from './kills/work'
import type { Benchmark } from './measure'

const KILLS = Number(process.env.SCENALOOM_KILLS ?? 200)
const SEED = Number(process.env.SCENALOOM_SEED ?? 1)
/** The library stays, but a new script keeps the check after each kill short. */
const KILLS_PER_SCRIPT = 25
/** Longer than the pause between rounds of upkeep, so that kills meet that too. */
const LONGEST_WORK_MS = 3_000

async function freePort(): Promise<string> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return String(port)
}

/** On a copy, so that the app itself meets the files as the kill left them. */
function damageIn(app: Scenaloom): string[] {
  const folder = mkdtempSync(join(app.folder, 'copy-'))
  for (const name of ['scenaloom.sqlite', 'scenaloom.sqlite-wal'])
    if (existsSync(join(app.dataDir, name))) cpSync(join(app.dataDir, name), join(folder, name))
  const db = new DatabaseSync(join(folder, 'scenaloom.sqlite'))
  try {
    const rows = [...db.prepare('PRAGMA integrity_check').all(), ...db.prepare('PRAGMA foreign_key_check').all()]
    const found = rows.filter((row) => row.integrity_check !== 'ok').map((row) => JSON.stringify(row))
    if (!db.prepare('SELECT 1 FROM updates').get()) found.push('The library is empty')
    if (existsSync(join(app.dataDir, 'damaged'))) found.push('The app had to repair the library')
    return found
  } finally {
    db.close()
    rmSync(folder, { recursive: true })
  }
}

export default (async () => {
  const moments = create(SEED)
  const display = await startDisplay()
  const app = new Scenaloom(display.env)
  app.env.SCENALOOM_HTTP_PORT = await freePort()
  const answered = { words: 0, applies: 0, undos: 0, comments: 0, imports: 0 }
  const faults: string[] = []
  let [kills, early] = [0, 0]
  const note = (found: string[]) => {
    for (const fault of found) console.error(`After kill ${kills}: ${fault}`)
    faults.push(...found)
  }
  try {
    await app.launch()
    const { http } = await addApp(app)
    let work: Work | undefined
    let link = ''
    for (;;) {
      const ai = await openClient(await httpTransport(http!, 'handshake'))
      if (work) note(await work.check(ai))
      if (kills === KILLS) break
      if (!work || kills % KILLS_PER_SCRIPT === 0) {
        const project_id = await importScript(app, SCRIPT)
        link = (await ai.call('get_project', { project_id })).app_url
        work = new Work(app, project_id, answered, create(SEED + kills))
      }
      await expect(scriptEditor(app.page)).toBeFocused({ timeout: 60_000 })
      const stop = new AbortController()
      const working = work.run(ai, stop.signal)
      await Promise.race([working, pause(real53(moments) * LONGEST_WORK_MS)])
      stop.abort()
      await app.kill()
      await Promise.all([ai.close(), working])
      kills++
      note(damageIn(app))
      if (kills % 10 === 0) {
        // Once more, while it starts and recovers.
        await app.start()
        await pause(real53(moments) * 500)
        await app.kill()
        early++
        note(damageIn(app))
        console.error(`${kills} kills, ${faults.length} faults; answered: ${JSON.stringify(answered)}`)
      }
      await app.launch({ args: [link] })
      await expect.poll(() => fetch(http!.url).then(Boolean, () => false), { timeout: 60_000 }).toBe(true)
    }
  } finally {
    await app.dispose()
    display.stop()
  }
  if (faults.length > 0) process.exitCode = 1
  return [
    {
      name: `Lost or damaged in ${kills} kills at work and ${early} at launch`,
      unit: '',
      ours: faults.length,
      target: { atMost: 0 },
    },
    ...Object.entries(answered).map(([what, ours]) => ({ name: `Acknowledged ${what} checked`, unit: '', ours })),
  ]
}) satisfies Benchmark
