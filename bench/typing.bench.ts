import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { _electron, expect, type Page } from '@playwright/test'
import { build } from 'vite'
import * as Y from 'yjs'
import { idMaker } from '@core/document/ids'
import { seedDocument } from '@core/document/stored-meta'
import { parseFountain } from '@core/fountain/parse'
import { generatedScript } from '@core/fountain/testing/generated-script'
import { openScript } from '../e2e/support/editor'
import { APP_ROOT, type Scenaloom } from '../e2e/support/scenaloom'
import { ensureElectron } from '../src/cli/electron-runtime'
import { median, type Benchmark, type Row } from './measure'
import { importText, script, withApp } from './stage'

const SIZES = [
  { blocks: 3_000, times: 3 },
  { blocks: 30_000, times: 20 },
]
const COMMENTS = 200
/** The first ones also pay for compiling, and for collecting what loading left behind. */
const PASSAGES = { warmUp: 2, counted: 3 }
/** Enough to wrap lines, add blocks and move page breaks. */
const TYPED =
  '\nShe counts the lamps along the harbour wall, and then she counts them all again.\nOne of them is out.\nNobody moves.'
/** A hundred words a minute. */
const KEY_GAP_MS = 120
/** What was put off until a pause in the typing is counted too. */
const SETTLE_MS = 1_000

/** The CPU time of the page's main thread for each key, from the key event to the painted frame and all that follows. */
async function cpuPerKey(page: Page, blocks: number): Promise<number> {
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' })
  const cpu = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime')!.value * 1000
  const type = async (text: string) => {
    for (const key of text) await Promise.all([page.keyboard.press(key), pause(KEY_GAP_MS)])
    await pause(SETTLE_MS)
  }

  // An action line in the middle of the script.
  await page.evaluate(
    (text) => {
      const line = [...document.querySelectorAll('[data-kind]')].find((block) => block.textContent === text)!
      line.scrollIntoView({ block: 'center' })
      getSelection()!.collapse(line.lastChild, text.length)
    },
    `The bell rings ${Math.floor(blocks / 30)} times.`,
  )
  await pause(SETTLE_MS)
  const spent: number[] = []
  for (let passage = -PASSAGES.warmUp; passage < PASSAGES.counted; passage++) {
    const before = await cpu()
    await type(TYPED)
    if (passage >= 0) spent.push((await cpu()) - before)
  }
  expect(await page.evaluate(() => getSelection()!.anchorNode!.textContent)).toBe(TYPED.split('\n').at(-1))
  return median(spent) / TYPED.length
}

/** With comments throughout, one of them on screen beside what is typed, scenes and pages locked, and changes marked. */
async function openInProduction(app: Scenaloom, blocks: number): Promise<void> {
  const project_id = await importText(app, script(blocks))
  const scenes = blocks / 15
  for (let scene = scenes; scene > 0; scene -= scenes / COMMENTS) {
    const quote = `hole number ${scene} in`
    await app.call('add_comment', { project_id, anchor: { quote }, text: 'Why?', request_id: quote })
  }
  await app.call('lock_script', { project_id, scenes: true, pages: true })
  await app.call('mark_revisions', { project_id, on: true })
  await openScript(app, project_id)
}

/** An Electron app of one window, as large as ours, that holds stock y-prosemirror. */
async function writeStockApp(folder: string, size: number[]): Promise<string> {
  await build({
    configFile: false,
    logLevel: 'warn',
    resolve: { alias: { '@core': resolve('src/core') } },
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: folder,
      emptyOutDir: false,
      lib: { entry: 'bench/stock-editor/page.ts', formats: ['iife'], name: 'stock', fileName: () => 'page.js' },
    },
  })
  const fonts = ['400', '400-italic'].map(
    (face) =>
      `<link rel="stylesheet" href="${pathToFileURL(resolve(`node_modules/@fontsource/courier-prime/${face}.css`)).href}">`,
  )
  writeFileSync(
    join(folder, 'page.html'),
    `<!doctype html>${fonts.join('')}<div data-paper></div><script src="page.js"></script>`,
  )
  const options = { width: size[0], height: size[1], useContentSize: true, webPreferences: { spellcheck: false } }
  writeFileSync(
    join(folder, 'main.cjs'),
    `const { app, BrowserWindow } = require('electron')
     app.whenReady().then(() => new BrowserWindow(${JSON.stringify(options)}).loadFile(${JSON.stringify(join(folder, 'page.html'))}))`,
  )
  return join(folder, 'main.cjs')
}

async function measureStock(app: Scenaloom, size: number[], blocks: number): Promise<number> {
  const doc = new Y.Doc()
  seedDocument(doc, parseFountain(generatedScript(blocks)).blocks, 'action', idMaker(Math.random))
  const electron = await _electron.launch({
    executablePath: ensureElectron(APP_ROOT),
    args: [await writeStockApp(app.folder, size), '--disable-gpu', '--disable-background-networking'],
    env: app.env,
    chromiumSandbox: process.getuid?.() !== 0,
  })
  try {
    const page = await electron.firstWindow()
    await page.waitForFunction(() => 'openDocument' in window)
    await page.evaluate(
      (update) => Reflect.get(window, 'openDocument')(update),
      Buffer.from(Y.encodeStateAsUpdate(doc)).toString('base64'),
    )
    return await cpuPerKey(page, blocks)
  } finally {
    await electron.close()
  }
}

export default (async () => {
  const rows: Row[] = []
  for (const { blocks, times } of SIZES) {
    await withApp(async (app) => {
      const { page } = app
      await openInProduction(app, blocks)
      const ours = await cpuPerKey(page, blocks)
      const size = await page.evaluate(() => [innerWidth, innerHeight])
      await app.quit()
      const peer = { name: 'stock y-prosemirror', value: await measureStock(app, size, blocks) }
      const name = `Main-thread CPU per key, ${blocks.toLocaleString('en')} blocks`
      rows.push({ name, unit: 'ms', ours, peer, target: { times } })
    })
  }
  return rows
}) satisfies Benchmark
