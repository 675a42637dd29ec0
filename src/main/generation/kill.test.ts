import { execFile } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { bundleProgram } from '../testing/bundle'
import { FAL_KEY } from './testing/fal-server'
import { checkLedger, quoted, studio, until } from './testing/studio'

let folder

beforeAll(async () => {
  folder = await bundleProgram('src/main/generation/testing/doomed-app.ts', {
    external: [/in-worker$/],
    noExternal: ['zod', 'yjs', 'lib0', 'y-protocols', 'y-websocket'],
  })
})
afterAll(() => rmSync(folder, { recursive: true, force: true }))

/** Hands the data folder to a process that dies at this step, and takes it back. Gives the step, or '' if it got through. */
async function killedAt(world, step, start) {
  world.runtime.close()
  world.runtime.close = () => {}
  const args = [join(folder, 'program.mjs'), world.dataDir, String(step), JSON.stringify(start)]
  const env = { ...process.env, SCENALOOM_FAL_KEY: FAL_KEY, NODE_COMPILE_CACHE: folder, NODE_NO_WARNINGS: '1' }
  const { error, name, faults } = await new Promise((done) =>
    execFile(process.execPath, args, { env }, (...[failure, out, err]) =>
      done({ error: failure, name: out, faults: err }),
    ),
  )
  world.restart()
  expect([faults, error?.signal]).toEqual(['', name ? 'SIGKILL' : undefined])
  return name
}

// The last column: how each kill ends, once the app has restarted and the caller has repeated its request.
test.each([
  ['a job that succeeds', 1, undefined, /^(Completed ){3}(unknown ){2}(Completed ){6,}$/],
  ['a refund', 7, 'Out of memory', /^(Failed ){4,}$/],
])('SIGKILL at each step of %s sends and charges nothing twice', async (_name, firstStep, error, endings) => {
  const { world, fal, portrait, balance } = await studio({ balance: 1000 })
  const ends = []
  for (let step = firstStep, name = 'start'; name; step++) {
    const [before, sent] = [await balance(), fal.requests('submit').length]
    const start = await quoted(world, portrait, { confirm: true })
    if (error) fal.inject('submit', () => (fal.jobs.at(-1).error = error))
    name = await killedAt(world, step, start)
    checkLedger(world.runtime.db)

    const { generation_id } = await world.call('start_generation', start)
    const { status, outcome_unknown } = await until(world, generation_id)
    ends.push(outcome_unknown ? 'unknown' : status)
    expect(outcome_unknown ? [0, 1] : [1], name).toContain(fal.requests('submit').length - sent)
    expect(checkLedger(world.runtime.db), name).toBe(error ? before : before - 8)
  }
  expect((await world.call('list_generations')).generations).toHaveLength(ends.length)
  expect(`${ends.join(' ')} `).toMatch(endings)
})
