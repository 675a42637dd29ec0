import { join } from 'node:path'
import { readableExtensions } from '@formats/read'
import { writableExtensions } from '@formats/write'
import type { Scenaloom } from '../e2e/support/scenaloom'
import { Jobs } from './holds'
import type { Benchmark, Row } from './measure'
import { importText, NOVELS, SCRIPTS, withApp, type Text } from './stage'

const VERSIONS = 20

/** The window's exports and imports in every format, the command's import, and a backup of all that has come in. */
async function measure(app: Scenaloom, text: Text): Promise<Row[]> {
  const jobs = new Jobs(app, `Files, ${text.name}`)
  const project_id = await importText(app, text)
  for (const format of writableExtensions(text.type)) {
    const path = join(app.folder, `exported${format}`)
    await app.answerSaveDialog(path)
    await jobs.call(`export ${format}`, 'export_file', { project_id, format })
    if (readableExtensions(text.type).includes(format))
      await jobs.call(`import ${format}`, 'import_file', { path, type: text.type })
  }
  const source = text.file(app.folder)
  await jobs.measure('scenaloom import', async () => {
    const { code, stderr } = await app.command(['import', source])
    if (code !== 0) throw new Error(stderr)
  })

  const [{ part_id }] = (await app.call('list_parts', { project_id })).parts
  for (let count = 0; count < VERSIONS; count++) await app.call('name_version', { project_id, part_id, name: 'Draft' })
  const path = join(app.folder, 'exported.scenaloom')
  await app.answerSaveDialog(path)
  await jobs.call(`export .scenaloom with ${VERSIONS} versions`, 'export_project', { project_id })
  await jobs.call(`import .scenaloom with ${VERSIONS} versions`, 'import_file', { path })
  await jobs.call('back up', 'back_up_now')
  return jobs.rows
}

export default (() =>
  withApp(async (app) => {
    const rows: Row[] = []
    for (const text of [SCRIPTS[0], NOVELS[0], SCRIPTS[1], NOVELS[1]]) rows.push(...(await measure(app, text)))
    return rows
  })) satisfies Benchmark
