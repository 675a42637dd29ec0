import { randomUUID } from 'node:crypto'
import { expect, onTestFinished, vi } from 'vitest'
import { readBible } from '@core/project/bible/entities'
import { testRuntime } from '../../testing/runtime'
import { FAL_KEY, falServer } from './fal-server'

export const SCRIPT = `INT. LIGHTHOUSE - NIGHT

Rain hammers the glass. [[Cut this?]]

MARA
(quietly)
The lamp has gone out again.

TOM
Then we light it by hand.

EXT. HARBOUR - DAY

Gulls circle the boats.
`

/** A runtime that no key of the developer's can reach. */
export function worldWithoutKeys(host = {}) {
  vi.stubEnv('SCENALOOM_FAL_KEY', '').stubEnv('SCENALOOM_OPENAI_KEY', '')
  onTestFinished(() => void vi.unstubAllEnvs())
  return testRuntime(host)
}

export async function setUpFal(world, balance = 100) {
  const fal = await falServer()
  onTestFinished(fal.close)
  fal.serve(world.dataDir)
  await world.call('set_up_fal', { key: FAL_KEY })
  await world.call('set_allowance', { balance })
  return fal
}

/** Waits, with none of a job's pauses, until a generation matches. By default: until it has ended. */
export function until(world, generation_id, wanted = { status: expect.stringMatching(/Completed|Failed|Cancelled/) }) {
  const look = async () => {
    world.runtime.jobs.wake()
    const generation = await world.call('get_generation', { generation_id })
    expect(generation).toMatchObject(wanted)
    return generation
  }
  return vi.waitFor(look, { timeout: 30_000, interval: 5 })
}

/** Every entry follows from the one before, and each generation is charged once and refunded at most once. */
export function checkLedger(db) {
  let balance = 0
  for (const entry of db.all('SELECT * FROM ledger ORDER BY seq'))
    expect(entry.balance).toBe((balance += entry.credits))
  for (const { id, credits, status, outcome_unknown } of db.all('SELECT * FROM generations')) {
    const entries = db
      .all('SELECT credits FROM ledger WHERE generation_id = ? ORDER BY seq', id)
      .map((entry) => entry.credits)
    if (credits === 0) expect(entries).toEqual([])
    else if (status === 'Cancelled') expect(entries).toEqual([-credits, credits])
    else if (status === 'Failed' && !outcome_unknown) expect(entries[0]).toBe(-credits)
    else expect(entries).toEqual([-credits])
  }
  return balance
}

/** A project, a loopback fal and an allowance. The ledger is checked when the test ends. */
export async function studio({ balance = 100, host = {}, script = SCRIPT, info = {} } = {}) {
  const world = worldWithoutKeys(host)
  const fal = await setUpFal(world, balance)
  const project_id = world.addScreenplay(script, { title: 'Low Tide', ...info })
  const node_id = world.blocks(project_id)[0].id
  const { sightings } = await world.call('list_sightings', { project_id })
  const [character] = readBible(world.projectDoc(project_id), sightings).entities.filter(
    ({ kind }) => kind === 'character',
  )
  /** 8 credits. */
  const portrait = { project_id, kind: 'character_portrait', entity_id: character?.id }
  onTestFinished(() => void checkLedger(world.runtime.db))
  return {
    world,
    fal,
    project_id,
    node_id,
    portrait,
    balance: async () => (await world.call('get_credits')).balance,
    spent: async () => (await world.call('get_credits')).spent_last_24h,
    /** Quotes and starts as the writer, and gives the generation's id. */
    start: async (request = portrait) => {
      const { quote_id } = await world.call('quote_generation', { project_id, ...request })
      return (await world.call('start_generation', { quote_id, request_id: randomUUID(), confirm: true })).generation_id
    },
  }
}

/** The arguments that start a new quote of this app's. */
export async function quoted(app, request, more = {}) {
  const { quote_id } = await app.call('quote_generation', request)
  return { quote_id, request_id: randomUUID(), ...more }
}
