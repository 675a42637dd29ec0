import { createHash } from 'node:crypto'
import { expect, test, vi } from 'vitest'
import { bridgeOf, mcpClient } from '../../testing/mcp-client'
import { testRuntime } from '../../testing/runtime'

const REDIRECT = 'http://127.0.0.1:7777/back'
const VERIFIER = 'v'.repeat(50)

async function setUp(host = {}) {
  const world = testRuntime({ showWindow: () => true, ...host })
  await bridgeOf(world)
  const { url } = world.runtime.bridge.status().http
  const at = (path) => new URL(path, url)
  const register = (metadata = {}) =>
    fetch(at('/register'), {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ client_name: 'Muse', redirect_uris: [REDIRECT], ...metadata }),
    })
  const { client_id } = await (await register()).json()
  const post = (path, fields) =>
    fetch(at(path), { method: 'POST', body: new URLSearchParams({ client_id, ...fields }) })
  const token = async (fields) => (await post('/token', fields)).json()

  const authorize = (fields = {}) => {
    const code_challenge = createHash('sha256').update(VERIFIER).digest('base64url')
    const query = { client_id, response_type: 'code', code_challenge, code_challenge_method: 'S256', state: 'mine' }
    return fetch(at(`/authorize?${new URLSearchParams({ ...query, resource: url, ...fields })}`), {
      redirect: 'manual',
    })
  }
  /** Where the browser is sent once the writer has answered. */
  async function consent(grant) {
    const page = await authorize({ scope: 'projects:read scripts:write ai:use' })
    const [{ consent_id }] = (await world.call('list_consent_requests')).requests
    const waiting = fetch(at(page.headers.get('refresh').split('url=')[1]), { redirect: 'manual' })
    await world.call('answer_consent_request', { consent_id, grant })
    return Object.fromEntries(new URL((await waiting).headers.get('location')).searchParams)
  }
  const exchange = (code, fields = {}) =>
    token({ grant_type: 'authorization_code', code, code_verifier: VERIFIER, ...fields })
  const connect = async () => exchange((await consent({ scopes: ['projects:read'] })).code)
  const refresh = ({ refresh_token }, fields = {}) => token({ grant_type: 'refresh_token', refresh_token, ...fields })
  /** Whether the MCP endpoint lets this token in. */
  const opens = async (bearer, address = url) =>
    (await fetch(address, { method: 'DELETE', headers: { Authorization: `Bearer ${bearer}` } })).status !== 401
  return { world, url, register, post, authorize, consent, exchange, connect, refresh, opens }
}

test('a client gets what the writer ticked, not what it asked for', async () => {
  const { world, connect } = await setUp()
  const { access_token, scope } = await connect()
  expect(scope).toBe('projects:read')
  const app = await mcpClient(world, { over: 'http', app: { token: access_token } })
  expect(await app.call('list_projects')).toEqual({ projects: [] })
  expect(await app.refusal('create_project', { title: 'A', type: 'novel', request_id: '1' })).toMatch(
    /^mcp.insufficientScope/,
  )
  expect((await world.call('list_apps')).apps).toMatchObject([{ name: 'Muse', grant: { scopes: ['projects:read'] } }])
})

test('a no from the writer connects nothing', async () => {
  const { world, consent } = await setUp()
  expect(await consent(undefined)).toEqual({ error: 'access_denied', state: 'mine' })
  expect(await world.call('list_apps')).toEqual({ apps: [] })
  expect(await world.call('list_consent_requests')).toEqual({ requests: [] })
})

test('the page shows the window’s code, keeps the name as text, and has nothing to click', async () => {
  const { world, register, authorize } = await setUp()
  const { client_id } = await (await register({ client_name: '<b>Muse</b>\u202e\n{x}' })).json()
  const html = await (await authorize({ client_id })).text()
  const [request] = (await world.call('list_consent_requests')).requests
  expect(request).toMatchObject({ name: '<b>Muse</b> {x}', destination: '127.0.0.1:7777' })
  expect(html).toContain(`<code>${request.code}</code>`)
  expect(html).not.toMatch(/<(b|a|form|button|script)\b/)
})

test('without a window, nobody is asked', async () => {
  const { world, authorize } = await setUp({ showWindow: () => false })
  expect(await (await authorize()).text()).toContain('Open Scenaloom first')
  expect(await world.call('list_consent_requests')).toEqual({ requests: [] })
})

test('a code needs its verifier, its client and its redirect URI, works once, and expires', async () => {
  const { world, register, consent, exchange, opens } = await setUp()
  const { code } = await consent({})
  const other = await (await register()).json()
  for (const wrong of [
    { code_verifier: 'w'.repeat(50) },
    { client_id: other.client_id },
    { redirect_uri: `${REDIRECT}2` },
  ])
    expect(await exchange(code, wrong)).toMatchObject({ error: 'invalid_grant' })
  const { access_token } = await exchange(code)
  expect(await opens(access_token)).toBe(true)
  expect(await exchange(code)).toMatchObject({ error: 'invalid_grant' })
  expect(await opens(access_token)).toBe(false)

  const late = await consent({})
  world.advanceClock(61_000)
  expect(await exchange(late.code)).toMatchObject({ error: 'invalid_grant' })
})

test('tokens are good for one URL and one use each', async () => {
  const { world, url, register, authorize, connect, refresh, opens } = await setUp()
  const elsewhere = { resource: `${url}/other` }
  expect((await authorize(elsewhere)).headers.get('location')).toContain('error=invalid_target')
  expect((await authorize({ redirect_uri: `${REDIRECT}2` })).status).toBe(400)
  expect((await register({ redirect_uris: ['http://example.test/back'] })).status).toBe(400)
  const tokens = await connect()
  expect(await refresh(tokens, elsewhere)).toMatchObject({ error: 'invalid_target' })
  expect(await opens(tokens.access_token, url.replace('127.0.0.1', 'localhost'))).toBe(false)
  expect(await opens(tokens.refresh_token)).toBe(false)
  expect(await refresh({ refresh_token: tokens.access_token })).toMatchObject({ error: 'invalid_grant' })
  await expect(mcpClient(world, { app: { token: tokens.access_token } })).rejects.toThrow('not connected')
})

test('a clock that is set back a year ends an access token, and the app renews it', async () => {
  const { world, connect, refresh, opens } = await setUp()
  const first = await connect()
  world.advanceClock(-365 * 86_400_000)
  expect(await opens(first.access_token)).toBe(false)
  expect(await opens((await refresh(first)).access_token)).toBe(true)
})

test('refresh tokens rotate, and one that comes back disconnects the app', async () => {
  const { world, connect, refresh, opens } = await setUp()
  const first = await connect()
  world.advanceClock(first.expires_in * 1000)
  expect(await opens(first.access_token)).toBe(false)
  const second = await refresh(first)
  expect(await opens(second.access_token)).toBe(true)
  expect(await refresh(first)).toMatchObject({ error: 'invalid_grant' })
  expect(await opens(second.access_token)).toBe(false)
  expect(await world.call('list_apps')).toEqual({ apps: [] })
})

test.each(['revoke', 'disconnect_app', 'renew_app_token'])('%s ends the tokens and the session', async (how) => {
  const { world, post, connect, refresh, opens } = await setUp()
  const tokens = await connect()
  await mcpClient(world, { over: 'http', app: { token: tokens.access_token } })
  const [app_id] = (await world.call('get_bridge_status')).live_app_ids
  await (how === 'revoke' ? post('/revoke', { token: tokens.refresh_token }) : world.call(how, { app_id }))
  expect(await opens(tokens.access_token)).toBe(false)
  expect(await refresh(tokens)).toMatchObject({ error: 'invalid_grant' })
  await vi.waitFor(async () => expect((await world.call('get_bridge_status')).live_app_ids).toEqual([]))
})
