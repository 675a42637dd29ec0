import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { generatedScript } from '@core/fountain/testing/generated-script'
import { startDisplay } from '../e2e/support/display'
import { openScript } from '../e2e/support/editor'
import { Scenaloom } from '../e2e/support/scenaloom'
import { time, type Benchmark, type Row } from './measure'

const FEATURE = 3_000
const ONCE = { runs: 1, warmUps: 0 }

/** Until the frame that shows it has been drawn. */
function press(page: Page, key: string): Promise<number> {
  return time(async () => {
    await page.keyboard.press(key)
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))))
  })
}

async function measure(app: Scenaloom, blocks: number): Promise<Row[]> {
  const { page } = app
  const path = join(app.folder, `${blocks}.fountain`)
  writeFileSync(path, generatedScript(blocks))
  const { project_id } = await app.call('import_file', { path })
  await openScript(app, project_id)
  const open = (view: string, first: string) =>
    time(async () => {
      await page.locator(`header button[aria-label="${view}"]`).click()
      await page.waitForSelector(first)
    }, ONCE)

  const times: Record<string, number> = { 'open the board': await open('Board', '[data-card] textarea') }
  await page.focus('[data-card] textarea')
  times['type on a card'] = await press(page, 'a')
  await page.focus('[data-handle]')
  times['move a card'] = await press(page, 'Alt+ArrowRight')
  times['open the bible'] = await open('Bible', 'main li button b')
  await page.click('main li button')
  await page.focus('main textarea')
  times['type in an entry'] = await press(page, 'a')

  const [{ entity_id }] = (await app.call('list_entities', { project_id, kind: 'character' })).entities
  const { hits } = await app.call<{ hits: { key: string }[] }>('find_name', { project_id, entity_id })
  const rename = { project_id, entity_id, name: 'Zed', keys: hits.map(({ key }) => key) }
  times[`rename in ${hits.length} places`] = await time(() => app.call('rename_everywhere', rename), ONCE)
  return Object.entries(times).map(([name, ours]) => ({ name: `${name}, ${blocks} blocks`, unit: 'ms', ours }))
}

export default (async () => {
  const display = await startDisplay()
  const app = new Scenaloom(display.env)
  try {
    await app.launch()
    return [...(await measure(app, FEATURE)), ...(await measure(app, 10 * FEATURE))]
  } finally {
    await app.dispose()
    display.stop()
  }
}) satisfies Benchmark
