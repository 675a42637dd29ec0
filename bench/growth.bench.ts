import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { expect } from '@playwright/test'
import { generatedScript } from '@core/fountain/testing/generated-script'
import { linkTo } from '@core/project/links'
import { importScript, scriptEditor } from '../e2e/support/editor'
import type { Scenaloom } from '../e2e/support/scenaloom'
import type { Benchmark, Row } from './measure'
import { withApp } from './stage'

/** With the Backspaces that take it away, 98 keys. The script stays the same size, so what grows is not text. */
const TYPED = '\nShe counts the lamps along the old harbour wall.'
const EDITS_PER_ROUND = 2 * TYPED.length + 2
const PROJECTS = 8
/** The window keeps a closed screen's results for ten seconds. */
const SETTLE_MS = 12_000
const MB = 2 ** 20

/** What is still held after a full collection. */
async function held(app: Scenaloom) {
  await pause(SETTLE_MS)
  const main = await app.electron.evaluate(() => {
    process.getBuiltinModule('v8').setFlagsFromString('--expose-gc')
    const collect = process.getBuiltinModule('vm').runInNewContext('gc') as () => void
    collect()
    collect()
    const { heapUsed, external } = process.memoryUsage()
    return heapUsed + external
  })
  const devtools = await app.page.context().newCDPSession(app.page)
  for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage')
  const { usedSize, embedderHeapUsedSize } = await devtools.send('Runtime.getHeapUsage')
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters')
  await devtools.detach()
  return { main: main / MB, window: (usedSize + embedderHeapUsedSize) / MB, nodes, listeners: jsEventListeners }
}

/** The first tenth is not counted: it compiles code and fills caches. */
async function growth(app: Scenaloom, name: string, rounds: number, round: (at: number) => Promise<void>) {
  for (let at = 0; at < rounds / 10; at++) await round(at)
  const samples = [await held(app)]
  for (let at = 0; at < rounds; at++) {
    await round(at)
    if ((at + 1) % (rounds / 2) === 0) samples.push(await held(app))
  }
  console.error(name)
  console.table(samples)
  const grown = (what: keyof (typeof samples)[0]) => samples.at(-1)![what] - samples[0]![what]
  return [
    { name: `Growth of main, ${name}`, unit: 'MB', ours: grown('main'), target: { atMost: 2 } },
    { name: `Growth of the window, ${name}`, unit: 'MB', ours: grown('window'), target: { atMost: 2 } },
    { name: `The same in the second half, ${name}`, unit: 'MB', ours: samples[2]!.window - samples[1]!.window },
    { name: `More DOM nodes, ${name}`, unit: '', ours: grown('nodes'), target: { atMost: 100 } },
    { name: `More listeners, ${name}`, unit: '', ours: grown('listeners'), target: { atMost: 20 } },
  ] satisfies Row[]
}

async function edits(app: Scenaloom): Promise<Row[]> {
  const project_id = await importScript(app, `${generatedScript(3000)}\n\nThe end.`)
  const { keyboard } = app.page
  await keyboard.press('ControlOrMeta+End')
  return growth(app, '20,000 edits', 20_000 / EDITS_PER_ROUND, async (at) => {
    // Sent without waiting for each, as a held key is.
    await Promise.all([...TYPED].map((key) => keyboard.press(key)))
    await Promise.all([...TYPED].map(() => keyboard.press('Backspace')))
    const { document_hash, blocks } = await app.call('read_script', { project_id, from_index: 15 * at + 1, limit: 1 })
    const edit = { ...blocks[0], op: 'rewrite_line', text: `The roof has held for ${at} days.` }
    const proposal = await app.call('propose_script_edits', { project_id, document_hash, edits: [edit] })
    await app.call('undo_script_edits', await app.call('apply_script_edits', proposal))
    expect(await app.page.evaluate(() => getSelection()!.anchorNode!.textContent)).toBe('The end.')
  })
}

/** Between features and novels, with a key typed in each. */
async function switches(app: Scenaloom): Promise<Row[]> {
  const ids: string[] = []
  for (let at = 0; at < PROJECTS; at++) {
    const path = join(app.folder, at % 2 ? 'novel.md' : 'script.fountain')
    const novel = `# One\n\nBook ${at}.\n\n${'Rain found the roof, and nobody listened.\n\n'.repeat(200)}# Two\n\nDawn.`
    writeFileSync(path, at % 2 ? novel : `!Book ${at}.\n\n${generatedScript(3000)}`)
    ids.push((await app.call('import_file', { path })).project_id)
  }
  const open = async (at: number) => {
    const link = linkTo({ projectId: ids[at]! })
    await app.electron.evaluate((electron, url) => electron.app.emit('open-url', { preventDefault() {} }, url), link)
    await app.page.waitForFunction(
      (text) => document.activeElement?.querySelector('[data-kind]')?.textContent?.includes(text),
      `Book ${at}.`,
      { polling: 50 },
    )
    await app.page.keyboard.press('q')
    await app.page.keyboard.press('Backspace')
  }
  // In pairs, so that every sample is taken with a novel open.
  return growth(app, '200 project switches', 100, async (at) => {
    await open((2 * at) % PROJECTS)
    await open((2 * at + 1) % PROJECTS)
  })
}

export default (async () => {
  const rows: Row[] = []
  for (const part of [switches, edits]) {
    await withApp(async (app) => {
      rows.push(...(await part(app)))
      await expect(scriptEditor(app.page)).toBeVisible()
      expect(app.errors).toEqual([])
    })
  }
  return rows
}) satisfies Benchmark
