import { describe, expect, test, vi } from 'vitest'
import { mcpClient } from '../testing/mcp-client'
import { testRuntime } from '../testing/runtime'

const QUESTION = { subject: 'quote 1', message: 'Spend 8 credits?', agreement: 'Yes, spend them' }
const WAYS = ['socket', 'http'].flatMap((over) => ['handshake', 'stateless'].map((era) => ({ over, era })))

/** These tests are of what the adapters give an operation, so one that asks stands behind a real tool's name. */
function worldAsking(operation) {
  const world = testRuntime()
  const { run } = world.runtime
  world.runtime.run = async (name, input, caller) =>
    name === 'list_projects'
      ? { ok: true, value: { projects: [], ...(await operation(caller)) } }
      : run(name, input, caller)
  return world
}
const askOnce = async ({ ask }) => ({ answer: ask ? await ask(QUESTION) : 'cannot ask' })

describe.each(WAYS)('over $over, $era', (way) => {
  test('only a ticked box is a yes', async () => {
    const world = worldAsking(askOnce)
    const noes = [false, { action: 'accept', content: {} }, { action: 'decline' }, { action: 'cancel' }]
    const replies = [true, ...noes, { action: 'accept', content: { confirm: 'true' } }]
    const app = await mcpClient(world, { ...way, answer: () => replies[app.questions.length - 1] })
    for (const reply of replies) expect((await app.call('list_projects')).answer).toBe(reply === true)
    expect(app.questions[0].message).toBe(QUESTION.message)
    expect(app.questions[0].requestedSchema).toEqual({
      type: 'object',
      properties: { confirm: { type: 'boolean', title: QUESTION.agreement } },
      required: ['confirm'],
    })
    expect((await (await mcpClient(world, way)).call('list_projects')).answer).toBe('cannot ask')
  })

  test('cancelling a call reaches its operation', async () => {
    let signal
    const world = worldAsking(
      (caller) => new Promise((done) => (signal = caller.signal).addEventListener('abort', () => done({}))),
    )
    const app = await mcpClient(world, { ...way, answer: true })
    const cancel = new AbortController()
    const call = app.raw('list_projects', {}, { signal: cancel.signal })
    await vi.waitFor(() => expect(signal).toBeDefined(), 10_000)
    cancel.abort()
    await expect(call).rejects.toThrow()
    await vi.waitFor(() => expect(signal.aborted).toBe(true), 10_000)
  })

  test('a question that outlasts its call is answered to the next', async () => {
    const [shown, stoppedWaiting] = [Promise.withResolvers(), Promise.withResolvers()]
    let open
    const world = worldAsking(async ({ ask }) => {
      if (open) return { answer: await open }
      open = ask(QUESTION, new AbortController().signal)
      await shown.promise
      setTimeout(() => stoppedWaiting.resolve(), 20)
      return { answer: 'still waiting' }
    })
    const answer = () => (shown.resolve(), stoppedWaiting.promise.then(() => true))
    const app = await mcpClient(world, { ...way, answer })
    await app.call('list_projects')
    expect((await app.call('list_projects')).answer).toBe(true)
    expect(app.questions).toHaveLength(1)
  })

  test('a picture goes beside the result', async () => {
    const image = { mimeType: 'image/png', data: 'aGk=' }
    const app = await mcpClient(
      worldAsking(() => ({ images: [image] })),
      way,
    )
    const { content, structuredContent } = await app.raw('list_projects')
    expect(structuredContent).toEqual({ projects: [] })
    expect(content).toEqual([
      { type: 'text', text: '{"projects":[]}' },
      { type: 'image', ...image },
    ])
  })
})

test('in 2026-07-28, an answer counts only with the signed state of its own question', async () => {
  const world = worldAsking(askOnce)
  const [app, other] = [await mcpClient(world), await mcpClient(world)]
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientCapabilities': { elicitation: { form: {} } },
  }
  const send = async ({ token }, more) => {
    const params = { name: 'list_projects', arguments: {}, _meta, ...more }
    const response = await fetch(world.runtime.bridge.status().http.url, {
      method: 'POST',
      headers: {
        Authorization: `Bearer ${token}`,
        Accept: 'application/json, text/event-stream',
        'Content-Type': 'application/json',
        'MCP-Protocol-Version': '2026-07-28',
        'Mcp-Method': 'tools/call',
        'Mcp-Name': 'list_projects',
      },
      body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params }),
    })
    const { result, error } = await response.json()
    return result ?? error
  }
  const inputResponses = { confirm: { action: 'accept', content: { confirm: true } } }
  const asksAgain = { resultType: 'input_required' }

  const { requestState, ...unasked } = await send(app, { inputResponses })
  expect(unasked).toMatchObject(asksAgain)
  expect(await send(app, { inputResponses })).toMatchObject(asksAgain)
  expect(await send(app, { inputResponses, requestState: `${requestState}x` })).toMatchObject({ code: -32602 })
  expect(await send(app, { inputResponses, requestState, arguments: { query: 'other' } })).toMatchObject(asksAgain)
  expect(await send(other, { inputResponses, requestState })).toMatchObject(asksAgain)
  expect(await send(app, { inputResponses, requestState })).toMatchObject({ structuredContent: { answer: true } })
  expect(await send(app, { inputResponses, requestState })).toMatchObject(asksAgain)
})
