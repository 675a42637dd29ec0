import { describe, expect, test } from 'vitest'
import { ROLES, SCOPES } from '@core/access/permissions'
import { plainBlock } from '@core/document/block'
import { setRole } from '../store/shared-projects'
import { mcpClient } from '../testing/mcp-client'
import { testRuntime } from '../testing/runtime'
import { listPrompts } from './material/prompts'
import { RESOURCE_TEMPLATES } from './material/resources'
import { SECRET } from './testing/access-table'
import { TOOL_CONTRACTS } from './tools'

const ROWS = Object.assign(
  {},
  ...Object.values(import.meta.glob('./testing/access-rows/*.ts', { eager: true, import: 'default' })),
)

const LEAST_ROLES = {
  'projects:read': 'viewer',
  'comments:write': 'commenter',
  'scripts:write': 'editor',
  'ai:use': 'editor',
}

async function setUp() {
  const world = testRuntime({ hasWindow: () => true })
  const title = `${SECRET} nights`
  const script = world.addScreenplay(`INT. ${SECRET} - DAY\n\nRain on ${SECRET}.\n\nMARA\n${SECRET} again.\n`, {
    title,
    series: true,
  })
  const chapters = [{ title, blocks: [plainBlock('paragraph', `She came to ${SECRET}.`)] }]
  const novel = world.addManuscript({ type: 'novel', novel: { chapters } }, { title })
  return { world, script, novel, app: await mcpClient(world, { answer: true }) }
}

/** Every table but the call log. A version is written out in the background, so only its presence counts. */
function stored({ runtime: { db, documents } }) {
  documents.save()
  const tables = db.all("SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'app_calls'")
  return tables.map(({ name }) => [name, db.all(`SELECT ${name === 'versions' ? 'id' : '*'} FROM "${name}"`)])
}

/** `attempt` gives the answer as text, or throws the refusal. */
async function checkAccess({ world, script, novel, app }, { scope, reach }, attempt) {
  const grant = (changes) => world.call('update_app', { app_id: app.appId, grant: changes })
  const hide = (hidden) =>
    Promise.all([script, novel].map((project_id) => world.call('hide_project_from_apps', { project_id, hidden })))
  async function expectNothing(refusal) {
    const before = stored(world)
    const answer = await attempt(app).then(
      (result) => `answered ${JSON.stringify(result)}`,
      (error) => `refused ${error.message}`,
    )
    expect(answer).toMatch(refusal)
    for (const secret of [SECRET, script, novel]) expect(answer.toLowerCase()).not.toContain(secret.toLowerCase())
    expect(stored(world)).toEqual(before)
  }

  await grant({ scopes: SCOPES.filter((other) => other !== scope) })
  await expectNothing(/^refused .*mcp\.insufficientScope: Insufficient scope/)
  await grant({ scopes: [...SCOPES] })

  if (reach !== 'unbound') {
    const closed = reach === 'listing' ? /^answered/ : /^refused .*mcp\.notFound: Not found/
    await grant({ projectIds: [] })
    await expectNothing(closed)
    await grant({ projectIds: null })
    await hide(true)
    await expectNothing(closed)
    await hide(false)

    // Each lower role is refused. The least one stays, for the call that goes through below.
    for (const role of ROLES) {
      for (const project of [script, novel]) setRole(world.runtime.db, project, role)
      if (role === LEAST_ROLES[scope]) break
      await expectNothing(/^refused .*mcp\.roleTooLow/)
    }
  }

  const { token } = await world.call('renew_app_token', { app_id: app.appId })
  await expectNothing(/^refused/)

  // Only access was lacking: the same request now goes through.
  const renewed = await mcpClient(world, { app: { appId: app.appId, token }, answer: true })
  const result = JSON.stringify(await attempt(renewed))
  if (reach === 'listing') expect([SECRET, script, novel].some((secret) => result.includes(secret))).toBe(true)
}

describe('without its scope or role, in an ungranted or hidden project, or with a revoked token, nothing is read or changed', () => {
  test.each([...TOOL_CONTRACTS])('tool %s', async (name, { scope }) => {
    const row = ROWS[name]
    expect(row, `Give ${name} a row in src/main/mcp/testing/access-rows/`).toBeDefined()
    const given = await setUp()
    const input = await row(given)
    await checkAccess(given, { scope, reach: row.reach }, (app) => app.call(name, input))
  })

  const scope = 'projects:read'
  const uriFor = ({ world, script, novel }, { name, uriTemplate }) =>
    uriTemplate
      .replace('{project_id}', name === 'chapter' ? novel : script)
      .replace('{episode_id}', world.partKey(script).documentId)
      .replace('{number}', '1')

  describe.each(['readResource', 'subscribeResource'])('%s', (method) => {
    test.each(RESOURCE_TEMPLATES)('$name', async (template) => {
      const given = await setUp()
      await checkAccess(given, { scope }, ({ client }) => client[method]({ uri: uriFor(given, template) }))
    })
  })

  test('the list of resources', async () => {
    await checkAccess(await setUp(), { scope, reach: 'listing' }, ({ client }) => client.listResources())
  })

  test.each(listPrompts('en'))('prompt $name', async ({ name }) => {
    const given = await setUp()
    const request = { name, arguments: { project_id: given.script, scene: '1' } }
    await checkAccess(given, { scope }, ({ client }) => client.getPrompt(request))
  })

  test.each(['project_id', 'episode_id', 'scene', 'number'])('completion of %s', async (name) => {
    const given = await setUp()
    const request = {
      ref: { type: 'ref/prompt', name: 'revise_scene' },
      argument: { name, value: '' },
      context: { arguments: { project_id: name === 'number' ? given.novel : given.script } },
    }
    await checkAccess(given, { scope, reach: name === 'project_id' && 'listing' }, ({ client }) =>
      client.complete(request),
    )
  })
})

// The least role has gone through above.
test.each([...TOOL_CONTRACTS])('every higher role can use %s', async (name, { scope, effect }) => {
  let given
  for (const role of ROLES.slice(ROLES.indexOf(LEAST_ROLES[scope]) + 1)) {
    if (!given || effect !== 'read') {
      given = await setUp()
      given.input = await ROWS[name](given)
    }
    for (const project of [given.script, given.novel]) setRole(given.world.runtime.db, project, role)
    await expect(given.app.call(name, given.input), role).resolves.toBeTypeOf('object')
  }
})
