import { SCOPES } from '@core/access/permissions'
import { generatedScript } from '@core/fountain/testing/generated-script'
import { openScript } from '../e2e/support/editor'
import { addApp, mcpClient } from '../e2e/support/mcp'
import type { Scenaloom } from '../e2e/support/scenaloom'
import { FAL_KEY, falServer } from '../src/main/generation/testing/fal-server'
import { Jobs } from './holds'
import type { Benchmark, Row } from './measure'
import { FEATURE_BLOCKS, importText, LEADS, NOVELS, SCRIPTS, withApp, type Text } from './stage'
import { editTour, novelTour, scriptTour } from './tours'

const TRANSPORTS = { stdio: 'stdio', HTTP: 'http' } as const
const EPISODES = 20
/** What each of these needs in memory is not there at its first call. */
const FIRST_CALLS = { get_project: {}, search_project: { query: 'nobody' }, list_entities: { kind: 'character' } }
const FIRST_SCRIPT_CALLS = { read_script: {}, get_script_report: {}, add_comment: { text: 'Why?', request_id: 'why' } }

/** Each is an app of its own, with its own rate limit. It may spend, and says yes when asked. */
async function connect(app: Scenaloom, over: 'stdio' | 'http' = 'stdio') {
  const name = `App ${crypto.randomUUID().slice(0, 8)}`
  const connection = await addApp(app, name)
  const { apps } = await app.call<{ apps: { app_id: string; name: string }[] }>('list_apps')
  await app.call('update_app', { app_id: apps.find((own) => own.name === name)!.app_id, grant: { scopes: SCOPES } })
  const client = await mcpClient(app, connection, { over, answer: true })
  await client.call('list_projects')
  return client
}

/** Every tool over both transports, on the project that the window shows. */
async function everyTool(app: Scenaloom, text: Text, toured: Set<string>): Promise<Row[]> {
  const jobs = new Jobs(app, `Tools, ${text.name}`)
  const project_id = await importText(app, text)
  if (text.type === 'novel') {
    const edits = [{ op: 'add_entity', kind: 'character', name: LEADS.novel }]
    await app.call('apply_project_edits', await app.call('propose_project_edits', { project_id, edits }))
  }
  await openScript(app, project_id)
  const firstCalls = { ...FIRST_CALLS, ...(text.type === 'screenplay' && FIRST_SCRIPT_CALLS) }
  for (const [column, over] of Object.entries(TRANSPORTS)) {
    const client = await connect(app, over)
    const step = (tool: string, input?: object, about?: string) => {
      toured.add(tool)
      return jobs.measure(about ? `${tool}: ${about}` : tool, () => client.call(tool, input), column)
    }
    await (text.type === 'novel' ? novelTour : scriptTour)(step, project_id)
    for (const [tool, input] of over === 'stdio' ? Object.entries(firstCalls) : []) {
      const copy = { project_id: await importText(app, text) }
      await step(tool, { ...copy, ...input }, 'of a closed project')
      for (const removal of ['trash_project', 'delete_project']) await app.call(removal, copy)
    }
    await client.close()
  }
  if (text.type === 'novel') return jobs.rows
  return [...jobs.rows, ...(await whileTyping(app, text, project_id)), ...(await inProduction(app, text, project_id))]
}

/** Keys wait for a long change to end before they join main's copy, which no hold shows. They must be saved all the same. */
async function whileTyping(app: Scenaloom, text: Text, project_id: string): Promise<Row[]> {
  const jobs = new Jobs(app, `Typing during a replacement in every speech, ${text.name}`)
  const client = await connect(app)
  const step = (tool: string, input: object) => jobs.typeDuring(tool, () => client.call(tool, input))
  const { document_hash } = await client.call('read_script', { project_id })
  const edits = [{ op: 'replace_all', find: 'nobody', replace: 'no one' }]
  const { proposal_id } = await step('propose_script_edits', { project_id, document_hash, edits, guard: 'lines' })
  const { batch_id } = await step('apply_script_edits', { proposal_id })
  await step('undo_script_edits', { batch_id })
  await client.close()
  return jobs.rows
}

async function inProduction(app: Scenaloom, text: Text, project_id: string): Promise<Row[]> {
  const jobs = new Jobs(app, `Tools, ${text.name}, locked and with a revision`)
  await app.call('lock_script', { project_id, scenes: true, pages: true })
  await app.call('mark_revisions', { project_id, on: true })
  await openScript(app, project_id)
  const client = await connect(app)
  const step = (tool: string, input?: object, about?: string) =>
    jobs.measure(about ? `${tool}: ${about}` : tool, () => client.call(tool, input), 'stdio')
  await editTour(step, project_id)
  await client.close()
  return jobs.rows
}

async function series(app: Scenaloom): Promise<Row[]> {
  const jobs = new Jobs(app, `Tools, a closed series of ${EPISODES} episodes`)
  const client = await connect(app)
  const series = { title: 'Series', type: 'screenplay', series: true, request_id: 'series' }
  const { project_id } = await client.call('create_project', series)
  const fountain = generatedScript(FEATURE_BLOCKS / 2).replace(/^Title:.*\n\n/, '')
  for (let number = 1; number <= EPISODES; number++) {
    const made = number > 1 ? await client.call('create_episode', { project_id, request_id: `${number}` }) : {}
    const place = { project_id, episode_id: made.episode_id }
    const { document_hash } = await client.call('read_script', place)
    const edits = [{ op: 'insert_blocks', position: 'start', fountain }]
    const step = (tool: string, input: object) =>
      jobs.measure(`${tool}: a whole episode`, () => client.call(tool, input), 'stdio')
    const { proposal_id } = await step('propose_script_edits', { ...place, document_hash, edits })
    await step('apply_script_edits', { proposal_id })
  }
  for (const [tool, input] of Object.entries(FIRST_CALLS)) {
    await app.restart()
    await client.call('list_projects')
    for (const name of [`${tool}: first call`, tool])
      await jobs.measure(name, () => client.call(tool, { project_id, ...input }), 'stdio')
  }
  return jobs.rows
}

/** Each text in an app of its own, so that it does not pay for collecting what the one before left. */
export default (async () => {
  const rows = await withApp(series)
  const toured = new Set<string>()
  for (const text of [SCRIPTS[0], NOVELS[0], SCRIPTS[1], NOVELS[1]]) {
    await withApp(async (app) => {
      const fal = await falServer()
      app.beforeDispose.push(fal.close)
      fal.startsAs = 'IN_QUEUE'
      fal.serve(app.dataDir)
      await app.call('set_up_fal', { key: FAL_KEY })
      await app.call('set_allowance', { balance: 1_000 })
      rows.push(...(await everyTool(app, text, toured)))
      if (text !== NOVELS[1]) return
      const { tools } = (await (await connect(app)).client.listTools()) as { tools: { name: string }[] }
      const missing = tools.map(({ name }) => name).filter((name) => !toured.has(name))
      if (missing.length > 0) throw new Error(`Add these to bench/tours.ts: ${missing.join(', ')}`)
    })
  }
  return rows
}) satisfies Benchmark
