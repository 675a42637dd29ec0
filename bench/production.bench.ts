import { generatedScript } from '@core/fountain/testing/generated-script'
import { startDisplay } from '../e2e/support/display'
import { importScript } from '../e2e/support/editor'
import { Scenaloom } from '../e2e/support/scenaloom'
import type { Benchmark, Row } from './measure'
import { cpuPerKey } from './typing.bench'

const BLOCKS = 3_000

async function timed(name: string, work: () => Promise<unknown>): Promise<Row> {
  const start = performance.now()
  await work()
  return { name: `${name}, ${BLOCKS.toLocaleString('en')} blocks`, unit: 'ms', ours: performance.now() - start }
}

export default (async () => {
  const display = await startDisplay()
  const app = new Scenaloom(display.env)
  try {
    const page = await app.launch()
    await importScript(app, generatedScript(BLOCKS))
    const free = await cpuPerKey(page, BLOCKS)
    const project_id = await importScript(app, generatedScript(BLOCKS))
    const locking = await timed('Locking scenes and pages', () =>
      app.call('lock_script', { project_id, scenes: true, pages: true }),
    )
    await app.call('mark_revisions', { project_id, on: true })
    const peer = { name: 'the same script, unlocked', value: free }
    const typing: Row = {
      name: 'Main-thread CPU per key, locked and marking',
      unit: 'ms',
      ours: await cpuPerKey(page, BLOCKS),
      peer,
    }
    return [typing, locking, await timed('Issuing a revision', () => app.call('issue_revision', { project_id }))]
  } finally {
    await app.dispose()
    display.stop()
  }
}) satisfies Benchmark
