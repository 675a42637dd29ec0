import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { _electron, expect, type ElectronApplication } from '@playwright/test'
import { generatedScript } from '@core/fountain/testing/generated-script'
import { startDisplay } from '../e2e/support/display'
import { APP_ROOT, Scenaloom } from '../e2e/support/scenaloom'
import { ensureElectron } from '../src/cli/electron-runtime'
import { median, type Benchmark, type Row } from './measure'

const RUNS = 7
/** Memory is read once what a launch puts off has been done, such as spelling. */
const SETTLE_MS = 4_000
/** No Electron app can start faster or be smaller than this one. */
const EMPTY_APP = `const { app, BrowserWindow } = require('electron')
app.whenReady().then(() => new BrowserWindow({ width: 1360, height: 900 }).loadURL('data:text/html,<p contenteditable autofocus>'))`

/** Over all of the app's processes, each shared page counted once. Linux only. */
async function megabytes(electron: ElectronApplication): Promise<number> {
  if (process.platform !== 'linux') return NaN
  const pids = await electron.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => pid))
  const kilobytes = pids.map((pid) =>
    Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))![1]),
  )
  return kilobytes.reduce((sum, size) => sum + size) / 1024
}

/** From the start of the process until a typed letter is in the text. */
async function launch(app: Scenaloom, args: string[]) {
  const start = performance.now()
  const electron = await _electron.launch({ executablePath: ensureElectron(APP_ROOT), args, env: app.env })
  const page = await electron.firstWindow()
  await page.waitForFunction(() => (document.activeElement as HTMLElement | null)?.isContentEditable)
  await page.keyboard.press('q')
  const typed = await page.evaluate(() => getSelection()!.anchorNode!.textContent)
  const ms = performance.now() - start
  expect(typed).toContain('q')
  await pause(SETTLE_MS)
  const memory = await megabytes(electron)
  await electron.close()
  return { ms, MB: memory }
}

export default (async () => {
  const display = await startDisplay()
  const app = new Scenaloom(display.env)
  try {
    const [script, emptyApp] = [join(app.folder, 'feature.fountain'), join(app.folder, 'empty.cjs')]
    writeFileSync(script, generatedScript(3000))
    writeFileSync(emptyApp, EMPTY_APP)
    // Later launches open where this one was left.
    await launch(app, [APP_ROOT, '--disable-gpu', script])

    const runs: Record<'ours' | 'empty', { ms: number; MB: number }>[] = []
    for (let run = 0; run < RUNS; run++) {
      const ours = await launch(app, [APP_ROOT, '--disable-gpu'])
      runs.push({ ours, empty: await launch(app, [emptyApp, '--disable-gpu']) })
    }
    const row = (name: string, unit: 'ms' | 'MB', within: number): Row => ({
      name,
      unit,
      ours: median(runs.map(({ ours }) => ours[unit])),
      peer: { name: 'an empty Electron window', value: median(runs.map(({ empty }) => empty[unit])) },
      target: { within },
    })
    return [row('Launch to typing in a feature', 'ms', 2), row('Memory with a feature open', 'MB', 1.4)]
  } finally {
    await app.dispose()
    display.stop()
  }
}) satisfies Benchmark
