import { generatedScript } from '@core/fountain/testing/generated-script'
import { startDisplay } from '../e2e/support/display'
import { importScript } from '../e2e/support/editor'
import { addApp, mcpClient } from '../e2e/support/mcp'
import { Scenaloom } from '../e2e/support/scenaloom'
import { median, time, type Benchmark, type Row } from './measure'

const EPISODES = 20
const BLOCKS = 1_500
const FEATURE_BLOCKS = 3_000
/** Once in each episode, and in one line of every fifteen. */
const [RARE, COMMON] = ['rings 42 times', 'bell']
const RUNS = 51

type Client = Awaited<ReturnType<typeof mcpClient>>

async function addSeries(client: Client): Promise<string> {
  const { project_id } = await client.call('create_project', {
    title: 'Series',
    type: 'screenplay',
    series: true,
    request_id: 'series',
  })
  const fountain = generatedScript(BLOCKS).replace(/^Title:.*\n\n/, '')
  for (let number = 1; number <= EPISODES; number++) {
    const made = number > 1 ? await client.call('create_episode', { project_id, request_id: `${number}` }) : {}
    const place = { project_id, episode_id: made.episode_id }
    const { document_hash } = await client.call('read_script', place)
    const edits = [{ op: 'insert_blocks', position: 'start', fountain }]
    const { proposal_id } = await client.call('propose_script_edits', { ...place, document_hash, edits })
    await client.call('apply_script_edits', { proposal_id })
  }
  return project_id
}

/** Timed in the page, so that the test driver's own round trip is left out. */
function inWindow(app: Scenaloom, project_id: string, text: string, runs: number): Promise<number[]> {
  return app.page.evaluate(
    async ({ input, count }) => {
      const times: number[] = []
      while (times.length < count) {
        const start = performance.now()
        const { value } = await Reflect.get(window, 'scenaloom').call('find_in_project', input)
        times.push(performance.now() - start)
        if (value.groups.length === 0) throw new Error('Nothing was found')
      }
      return times
    },
    { input: { project_id, query: { text }, limit: 50 }, count: runs },
  )
}

async function mainCpu(app: Scenaloom): Promise<number> {
  const { user, system } = await app.electron.evaluate(() => process.threadCpuUsage())
  return (user + system) / 1000
}

/** The most CPU time that main spent between two turns of its timers while `job` ran. */
async function longestStall(app: Scenaloom, job: () => Promise<unknown>): Promise<number> {
  const stop = await app.electron.evaluateHandle(() => {
    let [last, longest] = [process.threadCpuUsage(), 0]
    const timer = setInterval(() => {
      const { user, system } = process.threadCpuUsage(last)
      ;[last, longest] = [process.threadCpuUsage(), Math.max(longest, (user + system) / 1000)]
    })
    return () => (clearInterval(timer), longest)
  })
  await job()
  return stop.evaluate((read) => read())
}

export default (async () => {
  const display = await startDisplay()
  const app = new Scenaloom(display.env)
  const rows: Row[] = []
  const row = (name: string, ours: number, atMost: number) => rows.push({ name, unit: 'ms', ours, target: { atMost } })
  try {
    await app.launch()
    const connection = await addApp(app)
    const project_id = await addSeries(await mcpClient(app, connection))

    for (const over of ['stdio', 'http'] as const) {
      await app.restart()
      const client = await mcpClient(app, connection, { over })
      const search = async (query: string) => {
        const { total } = await client.call('search_project', { project_id, query })
        if (total < EPISODES) throw new Error(`Only ${total} hits`)
      }
      row(`Search 20 episodes over ${over}: cold`, await time(() => search(RARE), { runs: 1, warmUps: 0 }), 1000)
      row(`Search 20 episodes over ${over}: a rare phrase`, await time(() => search(RARE), { runs: RUNS }), 10)
      row(`Search 20 episodes over ${over}: a common word`, await time(() => search(COMMON), { runs: RUNS }), 10)
      await client.close()
    }

    await app.restart()
    const before = await mainCpu(app)
    row('Search 20 episodes in the window: cold', median(await inWindow(app, project_id, RARE, 1)), 1000)
    row('Search 20 episodes in the window: main’s CPU time for that', (await mainCpu(app)) - before, 1000)
    row('Search 20 episodes in the window: a rare phrase', median(await inWindow(app, project_id, RARE, RUNS)), 10)
    row('Search 20 episodes in the window: a common word', median(await inWindow(app, project_id, COMMON, RUNS)), 10)

    const feature = { project_id: await importScript(app, generatedScript(FEATURE_BLOCKS)) }
    const everywhere = () => app.call('replace_in_project', { ...feature, query: { text: 'e' }, replacement: 'é' })
    row('Replace every “e” in a feature from Search: main’s longest stall', await longestStall(app, everywhere), 50)

    const { page } = app
    await page.keyboard.press('ControlOrMeta+Alt+F')
    await page.getByLabel('Find', { exact: true }).last().fill('o')
    await page.getByLabel('Replace with').fill('ô')
    const inBar = async () => {
      await page.getByText('Replace all').click()
      await page.getByText('matches replaced').waitFor({ timeout: 120_000 })
      await app.call('get_project', feature)
    }
    row('Replace every “o” from the find bar: main’s longest stall', await longestStall(app, inBar), 50)
  } finally {
    await app.dispose()
    display.stop()
  }
  return rows
}) satisfies Benchmark
