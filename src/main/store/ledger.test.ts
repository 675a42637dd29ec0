import { expect, test } from 'vitest'
import { testRuntime } from '../testing/runtime'
import { appendEntry, balanceOf, refundCharge } from './ledger'

const DAY = 24 * 60 * 60_000

async function ledger() {
  const world = testRuntime()
  await world.call('set_allowance', { balance: 100 })
  const { db } = world.runtime
  const charge = (generation_id, credits, more) =>
    appendEntry(db, { at: Date.now(), type: 'charge', credits: -credits, generation_id, ...more })
  return { world, db, charge }
}

test('the database itself refuses a change, a gap, a wrong sum, an overdraft and a second charge or refund', async () => {
  const { db, charge } = await ledger()
  charge('a', 30)
  refundCharge(db, 'a', 0, false)
  charge('b', 10)
  const insert = (values, verb = 'INSERT') =>
    `${verb} INTO ledger (seq, at, type, credits, balance, generation_id) VALUES (${values})`
  for (const [sql, error] of [
    ['UPDATE ledger SET credits = -1 WHERE seq = 2', /only appends/],
    ['DELETE FROM ledger', /only appends/],
    [insert("1, 0, 'allowance', 900, 900, NULL", 'REPLACE'), /only appends/],
    [insert("5, 0, 'charge', -1, 89, 'b'", 'REPLACE'), /only appends/],
    [insert("7, 0, 'allowance', 5, 5, NULL"), /only appends/],
    [insert("5, 0, 'allowance', 5, 500, NULL"), /add up/],
    [insert("5, 0, 'charge', -91, -1, 'c'"), /CHECK/],
    [insert("5, 0, 'charge', 5, 95, 'c'"), /CHECK/],
    [insert("5, 0, 'refund', 30, 120, 'a'"), /only appends/],
    [insert("5, 0, 'refund', 11, 101, 'b'"), /match its charge/],
    [insert("5, 0, 'refund', 10, 100, 'c'"), /match its charge/],
  ])
    expect(() => db.run(sql), sql).toThrow(error)
  expect(balanceOf(db)).toBe(90)
})

test('the history gives what stands by day and by app, and outlives an app', async () => {
  const { world, db, charge } = await ledger()
  const { appId } = await world.addApp({}, 'Claude')
  const claude = { app_id: appId, app_name: 'Claude' }
  charge('old', 1, { at: Date.now() - 40 * DAY })
  charge('a', 20, { ...claude, at: Date.now() - 3 * DAY })
  charge('b', 8, claude)
  charge('c', 5)
  charge('d', 7, claude)
  refundCharge(db, 'd', Date.now(), true)
  await world.call('set_allowance', { balance: 50 })
  expect((await world.call('get_credit_history')).spent_last_24h).toEqual({ [appId]: 15 })
  await world.call('disconnect_app', { app_id: appId })
  const { days, apps, entries, more } = await world.call('get_credit_history', { limit: 2 })
  expect(days.map(({ credits }) => credits).filter(Boolean)).toEqual([20, 13])
  expect(apps).toEqual([{ app_id: appId, name: 'Claude', credits: 28 }, { credits: 5 }])
  expect(entries).toMatchObject([
    { type: 'allowance', credits: -16, balance: 50 },
    { type: 'refund', credits: 7, app: 'Claude', maybe_billed: true },
  ])
  expect(more).toBe(true)
})
