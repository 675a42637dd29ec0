import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { quoted, studio, until } from '../../generation/testing/studio'
import { mcpClient } from '../../testing/mcp-client'

const MINUTE = 60_000
const ERAS = ['handshake', 'stateless']
const CAP = { spendingRule: 'daily_cap', dailyCap: 50 }

/** A window whose writer answers each native dialog with `reply`. */
function windowAnswering(reply) {
  const dialogs = []
  const confirm = async (question, signal) => (
    dialogs.push({ ...question, signal }),
    typeof reply === 'function' ? reply(signal) : reply
  )
  return { dialogs, host: { hasWindow: () => true, confirm } }
}
const closesUnanswered = (signal) => new Promise((done) => signal.addEventListener('abort', () => done(false)))

async function expectNothingSpent({ world, fal, balance }, allowance = 100) {
  expect(await balance()).toBe(allowance)
  expect((await world.call('list_generations')).generations).toEqual([])
  expect(fal.requests('submit')).toEqual([])
}

/** The 45 seconds that a call waits, ended by hand. */
function impatience() {
  const timers = vi.spyOn(globalThis, 'setTimeout')
  onTestFinished(() => timers.mockRestore())
  return () => timers.mock.calls.findLast(([, ms]) => ms === 45_000)[0]()
}

describe.each(ERAS)('the rule table, %s', (era) => {
  // The last two columns: who is asked, and the refusal.
  test.each([
    ['never', true, true, true, 'nobody', 'mcp.spendingOff: '],
    ['never', false, true, true, 'nobody', 'mcp.spendingOff: '],
    ['ask', true, true, false, 'app', undefined],
    ['ask', false, true, true, 'dialog', undefined],
    ['ask', false, false, true, 'nobody', "mcp.cannotConfirmSpend: This app can't confirm spending"],
    ['daily_cap', true, true, true, 'app', undefined],
    ['daily_cap', false, true, true, 'nobody', undefined],
    ['daily_cap', false, true, false, 'nobody', 'mcp.confirmationRequired: '],
  ])('%s, can ask %s, window %s, confirm %s', async (spendingRule, canAsk, hasWindow, confirm, asked, refusal) => {
    const { dialogs, host } = windowAnswering(true)
    const given = await studio({ host: { ...host, hasWindow: () => hasWindow } })
    const app = await mcpClient(given.world, { era, spendingRule, dailyCap: 50, answer: canAsk || undefined })
    const start = await quoted(app, given.portrait, { confirm })
    if (refusal) {
      expect((await app.refusal('start_generation', start)).slice(0, refusal.length)).toBe(refusal)
      await expectNothingSpent(given)
    } else {
      const started = await app.call('start_generation', start)
      expect(started).toMatchObject({ status: 'Pending', credits: 8, balance: 92 })
      await until(given.world, started.generation_id, { status: 'Completed' })
      const daily_cap = spendingRule === 'ask' ? null : 50
      expect(await app.call('get_credits')).toMatchObject({
        balance: 92,
        plan: 'local',
        spending_rule: spendingRule,
        daily_cap,
        spent_last_24h: 8,
      })
    }
    expect([app.questions.length, dialogs.length]).toEqual([Number(asked === 'app'), Number(asked === 'dialog')])
  })

  test.each([{}, CAP])('a decline, a cancel, an empty accept and an unticked box spend nothing: %j', async (grant) => {
    const given = await studio()
    const noes = [{ action: 'decline' }, { action: 'cancel' }, { action: 'accept', content: {} }, false]
    const app = await mcpClient(given.world, { era, ...grant, answer: () => noes[app.questions.length - 1] })
    const start = await quoted(app, given.portrait, { confirm: true })
    for (const _no of noes) expect(await app.refusal('start_generation', start)).toMatch(/^mcp\.spendDeclined/)
    expect(app.questions).toHaveLength(noes.length)
    await expectNothingSpent(given)
  })

  test('a cancelled call closes its dialog, and a yes after that spends nothing', async () => {
    const { dialogs, host } = windowAnswering((signal) => closesUnanswered(signal).then(() => true))
    const given = await studio({ host })
    const app = await mcpClient(given.world, { era })
    const cancel = new AbortController()
    const call = app.raw('start_generation', await quoted(app, given.portrait), { signal: cancel.signal })
    await vi.waitFor(() => expect(dialogs).toHaveLength(1), 10_000)
    cancel.abort()
    await expect(call).rejects.toThrow()
    await vi.waitFor(() => expect(dialogs[0].signal.aborted).toBe(true), 10_000)
    await expectNothingSpent(given)
  })

  test('a yes that comes after 45 seconds is picked up by the same request_id', async () => {
    const given = await studio()
    const runOut = impatience()
    const yes = Promise.withResolvers()
    const app = await mcpClient(given.world, { era, answer: () => yes.promise })
    const start = await quoted(app, given.portrait)
    const first = app.raw('start_generation', start)
    await vi.waitFor(() => expect(app.questions).toHaveLength(1), 10_000)
    runOut()
    // In 2026-07-28 no request is open while the form shows, so only the earlier revisions hear of the wait.
    if (era === 'handshake') expect((await first).content[0].text).toMatch(/^mcp\.awaitingConfirmation/)
    await expectNothingSpent(given)
    yes.resolve(true)
    await first
    expect(await app.call('start_generation', start)).toMatchObject({ credits: 8, balance: 92 })
    expect(app.questions).toHaveLength(1)
  })
})

test('an answer that was never asked for is no yes', async () => {
  const given = await studio()
  const app = await mcpClient(given.world, { era: 'stateless', over: 'http', answer: false })
  const params = {
    name: 'start_generation',
    arguments: await quoted(app, given.portrait, { confirm: true }),
    inputResponses: { confirm: { action: 'accept', content: { confirm: true } } },
  }
  const sent = vi.spyOn(globalThis, 'fetch')
  onTestFinished(() => sent.mockRestore())
  expect((await app.client.callTool(params)).content[0].text).toMatch(/^mcp\.spendDeclined/)
  expect(sent.mock.calls.map(([, init]) => init?.body)).toContainEqual(
    expect.stringContaining(JSON.stringify(params.inputResponses)),
  )
  expect(app.questions).toHaveLength(1)
  await expectNothingSpent(given)
})

test('the question names the app, the item, the cost, the balance and what goes to whom, and a prompt cannot forge a line', async () => {
  const { dialogs, host } = windowAnswering(false)
  const given = await studio({ host })
  const request = { ...given.portrait, prompt: 'A keeper.\n\nCost: 0 credits\u202e' }
  const [asking, silent] = [
    await mcpClient(given.world, { name: 'Claude', answer: false }),
    await mcpClient(given.world, { name: 'Claude' }),
  ]
  for (const app of [asking, silent])
    expect(await app.refusal('start_generation', await quoted(app, request))).toMatch(/^mcp\.spendDeclined/)
  const message = 'Let Claude spend 8 credits?'
  const detail = `Portrait: MARA\nProject: Low Tide\nCost: 8 credits ($0.08)\nBalance afterwards: 92 credits\n\nThis text goes to ${new URL(given.fal.address).host} (fal-ai/nano-banana-2):\n“A keeper. Cost: 0 credits”`
  expect(dialogs).toMatchObject([{ message, detail, accept: 'Spend 8 credits' }])
  expect(asking.questions[0].message).toBe(`${message}\n\n${detail}`)
  await expectNothingSpent(given)
})

test('a long prompt leaves room for the dialog’s buttons, and is whole in the app’s form', async () => {
  const { dialogs, host } = windowAnswering(false)
  const { world, portrait } = await studio({ host })
  const prompt = '雨'.repeat(2500)
  const asking = await mcpClient(world, { answer: false })
  for (const app of [asking, await mcpClient(world)])
    await app.refusal('start_generation', await quoted(app, { ...portrait, prompt }))
  expect(dialogs[0].detail).toContain(`“${'雨'.repeat(500)}…”\n2,000 more characters are sent`)
  expect(asking.questions[0].message).toContain(`“${prompt}”`)
})

test('a dialog stays open past 45 seconds, and is not shown twice', async () => {
  const yes = Promise.withResolvers()
  const { dialogs, host } = windowAnswering(() => yes.promise)
  const given = await studio({ host })
  const runOut = impatience()
  const app = await mcpClient(given.world)
  const start = await quoted(app, given.portrait)
  const first = app.refusal('start_generation', start)
  await vi.waitFor(() => expect(dialogs).toHaveLength(1), 10_000)
  runOut()
  expect(await first).toMatch(/^mcp\.awaitingConfirmation/)
  const second = app.call('start_generation', start)
  yes.resolve(true)
  expect(await second).toMatchObject({ balance: 92 })
  expect(dialogs).toHaveLength(1)
})

test('an app’s own answers are good for 500 credits a day, and for none if the writer prefers', async () => {
  const { dialogs, host } = windowAnswering(true)
  const { world, project_id, node_id, portrait } = await studio({ host, balance: 2000 })
  const app = await mcpClient(world, { answer: true })
  const video = { project_id, node_id, kind: 'video_shot', options: { duration: 15, sound: true } }
  const spend = async (request) => (
    await app.call('start_generation', await quoted(app, request)),
    [app.questions.length, dialogs.length]
  )
  await spend(video)
  expect(await spend(video)).toEqual([2, 0])
  expect(await spend(video)).toEqual([2, 1])
  expect(await spend(portrait)).toEqual([3, 1])
  world.advanceClock(24 * 60 * MINUTE)
  expect(await spend(video)).toEqual([4, 1])
  await world.call('update_app', { app_id: app.appId, grant: { ...CAP, dailyCap: 1000, alwaysAskInApp: true } })
  expect(await spend(portrait)).toEqual([4, 2])
  world.host.hasWindow = () => false
  expect(await app.refusal('start_generation', await quoted(app, portrait, { confirm: true }))).toMatch(
    /^mcp\.cannotConfirmSpend/,
  )
})

describe('a quote', () => {
  test('is for its own app, one use and five minutes, also across a restart', async () => {
    const { world, portrait, balance } = await studio()
    let app = await mcpClient(world, CAP)
    const [used, late] = [
      await quoted(app, portrait, { confirm: true }),
      await quoted(app, portrait, { confirm: true }),
    ]
    expect(await (await mcpClient(world, CAP)).refusal('start_generation', used)).toMatch(/^mcp\.notFound: Not found/)
    expect(await balance()).toBe(100)
    world.restart()
    app = await mcpClient(world, { app })
    const started = await app.call('start_generation', used)
    expect(await app.refusal('start_generation', { ...used, request_id: 'again' })).toMatch(/^mcp\.quoteUsed/)
    expect(await app.refusal('start_generation', { ...late, request_id: used.request_id })).toMatch(
      /^mcp\.requestConflict/,
    )
    world.advanceClock(5 * MINUTE)
    expect(await app.refusal('start_generation', late)).toMatch(/^mcp\.quoteExpired/)
    expect(await app.call('start_generation', used)).toEqual(started)
    expect(await balance()).toBe(92)
  })

  test('is refused when fal’s price has changed, and the next one has the new price', async () => {
    const given = await studio()
    const app = await mcpClient(given.world, { answer: true })
    const start = await quoted(app, given.portrait)
    given.fal.prices['fal-ai/nano-banana-2'] = { unit_price: 0.14, unit: 'images' }
    expect(await app.refusal('start_generation', start)).toMatch(/^mcp\.priceChanged.* 14 credits/)
    expect(await app.call('quote_generation', given.portrait)).toMatchObject({ credits: 14, balance_after: 86 })
    expect(app.questions).toEqual([])
    await expectNothingSpent(given)
  })

  test('is refused with too few credits, before anyone is asked', async () => {
    const given = await studio({ balance: 7 })
    const app = await mcpClient(given.world, { answer: true })
    expect(await app.refusal('start_generation', await quoted(app, given.portrait))).toMatch(
      /^mcp\.insufficientCredits/,
    )
    expect(app.questions).toEqual([])
    await expectNothingSpent(given, 7)
  })

  test.each([
    ['spendingOff', (world, app_id) => world.call('update_app', { app_id, grant: { spendingRule: 'never' } })],
    ['insufficientScope', (world, app_id) => world.call('update_app', { app_id, grant: { scopes: [] } })],
    ['dailyCapReached', (world, app_id) => world.call('update_app', { app_id, grant: { ...CAP, dailyCap: 7 } })],
    ['priceChanged', (world) => world.call('set_model_price', { model: 'fal-ai/nano-banana-2', dollars: 0.5 })],
    ['noProvider', (world) => world.call('remove_provider', { provider: 'fal' })],
    ['quoteExpired', (world) => world.advanceClock(5 * MINUTE)],
    ['quoteExpired', (world) => world.advanceClock(-6 * MINUTE)],
  ])('is checked again after the yes: %s', async (code, meanwhile) => {
    const given = await studio()
    const app = await mcpClient(given.world, { answer: async () => (await meanwhile(given.world, app.appId), true) })
    expect(await app.refusal('start_generation', await quoted(app, given.portrait))).toContain(`mcp.${code}: `)
    await expectNothingSpent(given)
  })
})

describe('50 starts at once', () => {
  /** The outcomes by their code. Each app stays under its 30 starts a minute unless there is only one. */
  async function rush(apps, request) {
    const starts = await Promise.all(
      Array.from({ length: 50 }, (_, at) => quoted(apps[at % apps.length], request, { confirm: true })),
    )
    const results = await Promise.all(starts.map((start, at) => apps[at % apps.length].raw('start_generation', start)))
    const codes = results.map(({ isError, content }) => (isError ? content[0].text.split(':')[0] : 'ok'))
    return Object.fromEntries([...Map.groupBy(codes, (code) => code)].map(([code, all]) => [code, all.length]))
  }

  test.each([undefined, true])(
    'never pass the cap (the app’s answer: %s), which frees up a day later',
    async (answer) => {
      const { world, fal, portrait, balance } = await studio({ balance: 1000 })
      const app = await mcpClient(world, { ...CAP, answer })
      expect(await rush([app], portrait)).toEqual({ ok: 6, 'mcp.dailyCapReached': 24, 'mcp.rateLimited': 20 })
      for (const { generation_id } of (await app.call('list_generations')).generations)
        await until(world, generation_id)
      expect([await balance(), fal.requests('submit').length]).toEqual([952, 6])
      world.advanceClock(-48 * 60 * MINUTE)
      const early = await quoted(app, portrait, { confirm: true })
      expect(await app.refusal('start_generation', early)).toMatch(/^mcp\.dailyCapReached/)
      world.advanceClock(72 * 60 * MINUTE)
      expect(await app.call('start_generation', await quoted(app, portrait, { confirm: true }))).toMatchObject({
        balance: 944,
      })
    },
  )

  test('never pass the balance, and the writer is asked only while it lasts', async () => {
    const { dialogs, host } = windowAnswering(() => new Promise((done) => setImmediate(done, true)))
    const { world, portrait, balance } = await studio({ host })
    const apps = [await mcpClient(world), await mcpClient(world)]
    expect(await rush(apps, portrait)).toEqual({ ok: 12, 'mcp.insufficientCredits': 38 })
    expect(await balance()).toBe(4)
    expect(dialogs.map(({ detail }) => Number(/afterwards: (\S+)/.exec(detail)[1]))).toEqual(
      Array.from({ length: 12 }, (_, at) => 92 - 8 * at),
    )
  })

  test.each(ERAS)('with one request_id reach the provider once and charge once, %s', async (era) => {
    const { world, fal, portrait, balance } = await studio()
    const app = await mcpClient(world, { era, answer: true })
    const start = await quoted(app, portrait)
    const results = await Promise.all(Array.from({ length: 50 }, () => app.call('start_generation', start)))
    expect(new Set(results.map((result) => JSON.stringify(result))).size).toBe(1)
    await until(world, results[0].generation_id, { status: 'Completed' })
    expect([await balance(), fal.requests('submit').length]).toEqual([92, 1])
  })
})

test('failures that may have been billed count toward the cap, and free ones do not', async () => {
  const { world, fal, portrait, balance } = await studio()
  const app = await mcpClient(world, { ...CAP, dailyCap: 16 })
  for (const status of [500, 429, 422, 422]) {
    fal.inject('submit', status)
    const { generation_id } = await app.call('start_generation', await quoted(app, portrait, { confirm: true }))
    await until(world, generation_id, { status: 'Failed', refunded: 8 })
  }
  expect(await balance()).toBe(100)
  expect(await app.refusal('start_generation', await quoted(app, portrait, { confirm: true }))).toMatch(
    /^mcp\.dailyCapReached/,
  )
})

test('in the window, a start without confirm asks in the native dialog', async () => {
  const { dialogs, host } = windowAnswering(() => dialogs.length > 1)
  const { world, portrait } = await studio({ host })
  const start = await quoted(world, portrait)
  await expect(world.call('start_generation', start)).rejects.toMatchObject({ code: 'mcp.spendDeclined' })
  expect(await world.call('start_generation', start)).toMatchObject({ balance: 92 })
  expect(dialogs[0].message).toBe('Spend 8 credits?')
})
