import { setTimeout as sleep } from 'node:timers/promises'
import { expect, type Page } from '@playwright/test'
import { openScript } from '../e2e/support/editor'
import type { Scenaloom } from '../e2e/support/scenaloom'
import { Jobs } from './holds'
import { median, time, timeOnce, type Benchmark, type Row } from './measure'
import { importText, LEADS, NOVELS, script, SCRIPTS, withApp, type Text } from './stage'

/** Nearly as long as one table read may be. */
const LONGEST_READ = script(600)
const UPKEEP_MS = 2_500

/** Until the frame that shows it has been drawn. */
function press(page: Page, key: string): Promise<number> {
  return time(async () => {
    await page.keyboard.press(key)
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))))
  })
}

/** From the key that turns to the next chapter until the frame that shows its text is drawn. It runs in the window. */
async function turnChapter(): Promise<number> {
  const text = () => document.querySelector('[data-paper] [data-kind]')
  const [before, start] = [text(), performance.now()]
  const modifier = navigator.userAgent.includes('Macintosh') ? 'metaKey' : 'ctrlKey'
  dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown', code: 'PageDown', [modifier]: true }))
  do await new Promise(requestAnimationFrame)
  while (!text() || text() === before)
  await new Promise((drawn) => setTimeout(drawn))
  const ms = performance.now() - start
  await new Promise((idle) => requestIdleCallback(idle))
  return ms
}

async function chapters(app: Scenaloom, jobs: Jobs, project_id: string): Promise<void> {
  const { parts } = await app.call<{ parts: { number: number }[] }>('list_parts', { project_id })
  const turns: number[] = []
  while (turns.length < parts.at(-1)!.number - 1) turns.push(await app.page.evaluate(turnChapter))
  jobs.time('open a chapter', median(turns))
  jobs.time(`open a chapter, slowest of ${turns.length}`, Math.max(...turns))
}

async function searchAndHistory(app: Scenaloom, jobs: Jobs, project_id: string, lead: string): Promise<void> {
  const [{ part_id }] = (await app.call('list_parts', { project_id })).parts
  const { version_id } = await jobs.call('name a version', 'name_version', { project_id, part_id, name: 'First' })
  const query = { text: lead }
  for (const name of ['search, the first time', 'search'])
    await jobs.call(name, 'find_in_project', { project_id, query, limit: 50 })
  await jobs.call('replace the lead’s name', 'replace_in_project', { project_id, query, replacement: 'Zed' })
  await jobs.call('restore the version', 'restore_version', { project_id, version_id })
}

async function renameAndReplace(app: Scenaloom, jobs: Jobs, project_id: string): Promise<void> {
  const [{ entity_id }] = (await app.call('list_entities', { project_id, kind: 'character' })).entities
  const { hits } = await jobs.call('find the lead’s name', 'find_name', { project_id, entity_id })
  const keys = hits.map(({ key }: { key: string }) => key)
  await jobs.call('rename everywhere', 'rename_everywhere', { project_id, entity_id, name: 'Ivo', keys })

  const { page } = app
  await page.keyboard.press('ControlOrMeta+Alt+F')
  await page.getByLabel('Find', { exact: true }).last().fill('bell')
  await page.getByLabel('Replace with').fill('gong')
  await jobs.measure('replace a word in every scene, from the find bar', async () => {
    await page.locator('[data-find-bar]').getByText('Replace all').click()
    await page.locator('[aria-label=Notifications]').getByText('matches replaced').waitFor()
  })
  await page.keyboard.press('Escape')
}

/** The log is compacted in the first round of upkeep after its thousandth update. */
async function compaction({ page }: Scenaloom, jobs: Jobs): Promise<void> {
  await page.keyboard.press('End')
  await jobs.measure('type 1,000 keys, then compact the log', async () => {
    await page.keyboard.type(' and on it goes, and on and on, and on again, on.\n'.repeat(20))
    await sleep(UPKEEP_MS)
  })
}

async function production(jobs: Jobs, project_id: string): Promise<void> {
  await jobs.call('lock scenes and pages', 'lock_script', { project_id, scenes: true, pages: true })
  await jobs.call('start a revision', 'mark_revisions', { project_id, on: true })
  await jobs.call('issue it', 'issue_revision', { project_id })
  await jobs.call('unlock', 'unlock_script', { project_id, scenes: true, pages: true })
}

async function planning({ page }: Scenaloom, jobs: Jobs): Promise<void> {
  const open = (view: string, first: string) =>
    timeOnce(async () => {
      await page.locator(`header button[aria-label="${view}"]`).click()
      await page.waitForSelector(first)
    })
  jobs.time('open the board', await open('Board', '[data-card] textarea'))
  await page.focus('[data-card] textarea')
  jobs.time('type on a card', await press(page, 'a'))
  await page.focus('[data-handle]')
  jobs.time('move a card', await press(page, 'Alt+ArrowRight'))
  jobs.time('open the bible', await open('Bible', 'main li button b'))
  await page.click('main li button')
  await page.focus('main textarea')
  jobs.time('type in an entry', await press(page, 'a'))
}

async function measure(app: Scenaloom, text: Text): Promise<Row[]> {
  const jobs = new Jobs(app, `The window, ${text.name}`)
  const project_id = await importText(app, text)
  jobs.time('load the window on it', await timeOnce(() => openScript(app, project_id)))
  if (text.type === 'novel') await chapters(app, jobs, project_id)
  await searchAndHistory(app, jobs, project_id, LEADS[text.type])
  if (text.type === 'novel') return jobs.rows
  await compaction(app, jobs)
  await renameAndReplace(app, jobs, project_id)
  await production(jobs, project_id)
  await planning(app, jobs)
  return jobs.rows
}

/** With the system's own voice, where there is one. */
async function tableRead(app: Scenaloom): Promise<Row[]> {
  const { kinds } = await app.call<{ kinds: { kind: string; models: unknown[] }[] }>('get_credits')
  if (kinds.find(({ kind }) => kind === 'table_read')!.models.length === 0) return []
  const jobs = new Jobs(app, `A table read of ${LONGEST_READ.name}`)
  const request = { project_id: await importText(app, LONGEST_READ), kind: 'table_read' }
  const { quote_id } = await jobs.call('quote', 'quote_generation', request)
  await jobs.measure('speak, join and store', async () => {
    const { generation_id } = await app.call('start_generation', { quote_id, request_id: 'read', confirm: true })
    const status = async () => (await app.call('get_generation', { generation_id })).status
    await expect.poll(status, { timeout: 300_000, intervals: [250] }).toBe('Completed')
  })
  return jobs.rows
}

export default (() =>
  withApp(async (app) => {
    const rows = await tableRead(app)
    for (const text of [SCRIPTS[0], NOVELS[0], NOVELS[1], SCRIPTS[1]]) rows.push(...(await measure(app, text)))
    return rows
  })) satisfies Benchmark
