import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { generatedScript } from '@core/fountain/testing/generated-script'
import { Scenaloom } from '../e2e/support/scenaloom'
import { startDisplay } from '../e2e/support/display'
import type { Benchmark, Row } from './measure'

const VERSIONS = 100

/** How long each job takes in the real app, and the longest that it keeps main from saving a key. */
async function measure(app: Scenaloom, blocks: number): Promise<Row[]> {
  const size = `${blocks.toLocaleString('en')} blocks`
  const [script, file] = [join(app.folder, `${blocks}.fountain`), join(app.folder, `${blocks}.scenaloom`)]
  writeFileSync(script, generatedScript(blocks))
  const { project_id } = await app.call('import_file', { path: script })
  const [{ part_id }] = (await app.call('list_parts', { project_id })).parts
  const { version_id } = await app.call('name_version', { project_id, part_id, name: 'First' })
  for (let count = 1; count < VERSIONS; count++)
    await app.call('name_version', { project_id, part_id, version_id, name: 'Copy' })
  const { document_hash, blocks: lines } = await app.call('read_script', { project_id, scene: 100 })
  const edits = [{ ...lines[1], op: 'rewrite_line', text: 'The roof holds.' }]
  await app.call('apply_script_edits', await app.call('propose_script_edits', { project_id, document_hash, edits }))

  const rows: Row[] = []
  async function timed(name: string, operation: string, input: object = {}) {
    await app.electron.evaluate(() => {
      const delays = process.getBuiltinModule('node:perf_hooks').monitorEventLoopDelay({ resolution: 1 })
      delays.enable()
      Reflect.set(globalThis, 'delays', delays)
    })
    const start = performance.now()
    await app.call(operation, input)
    const ours = performance.now() - start
    const held = await app.electron.evaluate(() => {
      const delays = Reflect.get(globalThis, 'delays')
      delays.disable()
      return delays.max / 1e6
    })
    rows.push({ name: `${name}, ${size}`, unit: 'ms', ours })
    rows.push({ name: `  main held by it`, unit: 'ms', ours: held, target: { atMost: 50 } })
  }
  await timed('compare_versions', 'compare_versions', { project_id, from_version_id: version_id })
  await timed('restore a version', 'restore_version', { project_id, version_id })
  await app.answerSaveDialog(file)
  await timed(`export with ${VERSIONS} versions`, 'export_project', { project_id })
  await timed(`import with ${VERSIONS} versions`, 'import_file', { path: file })
  await timed('back up', 'back_up_now')
  return rows
}

export default (async () => {
  const display = await startDisplay()
  const app = new Scenaloom(display.env)
  try {
    await app.launch()
    return [...(await measure(app, 3_000)), ...(await measure(app, 30_000))]
  } finally {
    await app.dispose()
    display.stop()
  }
}) satisfies Benchmark
