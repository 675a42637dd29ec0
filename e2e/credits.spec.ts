import { execFile, spawn, spawnSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { promisify } from 'node:util'
import { FAL_KEY, falServer } from '../src/main/generation/testing/fal-server'
import { loudness } from '../src/main/generation/testing/media'
import { startDisplay } from './support/display'
import { addApp, mcpClient } from './support/mcp'
import { expect, test } from './support/test'

const PROGRAMS = ['openbox', 'xdotool', 'espeak-ng']

test('a writer sets an allowance and a provider, and answers an app in the real native dialog', async ({ app }) => {
  test.skip(
    PROGRAMS.some((program) => spawnSync(program, ['--version']).error),
    `Needs ${PROGRAMS.join(', ')}`,
  )
  // A display of its own, since a native dialog takes keys only under a window manager.
  const display = await startDisplay()
  const env = { ...app.env, ...display.env }
  const manager = spawn('openbox', { env, stdio: 'ignore' })
  const xdotool = async (...args: string[]) => (await promisify(execFile)('xdotool', args, { env })).stdout.trim()
  const fal = await falServer()
  app.beforeDispose.push(
    () => app.kill(),
    () => manager.kill(),
    () => display.stop(),
    fal.close,
  )
  mkdirSync(app.dataDir, { recursive: true })
  fal.serve(app.dataDir)
  const page = await app.launch({ env: display.env })
  const claude = await mcpClient(app, await addApp(app, 'Claude'))
  const balance = page.getByRole('region', { name: 'Balance' })

  await test.step('the allowance, a key and the app’s rule', async () => {
    await page.getByRole('button', { name: 'Credits' }).click()
    await expect(balance).toContainText('0 credits')
    await page.getByRole('button', { name: 'Set allowance…' }).click()
    await page.keyboard.type('500')
    await expect(page.getByRole('dialog')).toContainText('Allows $5.00')
    await app.checkDialog()

    await page.keyboard.press('Enter')
    await expect(balance).toContainText('Allows $5.00')

    await page.getByRole('button', { name: 'Set up fal.ai' }).click()
    await page.keyboard.type('wrong\n')
    await expect(page.getByRole('alert')).toHaveText('fal did not accept that key.')
    await app.checkDialog()

    await page.getByLabel('API key').fill(FAL_KEY)
    await page.keyboard.press('Enter')
    await expect(page.getByRole('button', { name: 'Change fal.ai' })).toBeVisible()

    expect(await claude.refusal('get_credits')).toMatch(/^mcp\.insufficientScope/)
    await page.getByRole('group', { name: 'Claude' }).getByText('Ask each time').click()
    await expect.poll(async () => (await claude.raw('get_credits')).structuredContent?.spending_rule).toBe('ask')
  })

  const [{ project_id }] = (await claude.call('list_projects')).projects
  const [{ node_id }] = (await claude.call('list_scenes', { project_id })).scenes
  const [{ entity_id }] = (await claude.call('list_entities', { project_id, kind: 'character' })).entities
  let requests = 0
  const quote = async (request: object) => ({
    quote_id: (await claude.call('quote_generation', { project_id, ...request })).quote_id,
    request_id: String(requests++),
    confirm: true,
  })
  const ended = async (generation_id: string) => {
    await expect
      .poll(async () => (await claude.call('get_generation', { generation_id })).status)
      .toMatch(/Completed|Failed/)
    return claude.raw('get_generation', { generation_id })
  }
  const portrait = { kind: 'character_portrait', entity_id }

  await test.step('Cancel is the default, and the other button spends', async () => {
    const activeWindow = () => xdotool('getactivewindow').catch(() => '')
    await expect.poll(activeWindow).not.toBe('')
    const mainWindow = await activeWindow()
    const start = await quote(portrait)
    const answer = async (...keys: string[]) => {
      const result = claude.raw('start_generation', start)
      await expect.poll(async () => ['', mainWindow].includes(await activeWindow())).toBe(false)
      await xdotool('key', ...keys)
      await result
      await expect.poll(activeWindow).toBe(mainWindow)
      return result
    }
    expect((await answer('Return')).content[0].text).toMatch(/^mcp\.spendDeclined/)
    expect(fal.requests('submit')).toEqual([])
    const { generation_id } = (await answer('Tab', 'space')).structuredContent
    await expect(balance).toContainText('492 credits')

    const { structuredContent, content } = await ended(generation_id)
    expect(Buffer.from(await (await fetch(structuredContent.result_url)).arrayBuffer())).toEqual(fal.jobs[0]!.bytes)
    const sizeOfPreview = await app.electron.evaluate(
      ({ nativeImage }, data) => nativeImage.createFromBuffer(Buffer.from(data, 'base64')).getSize(),
      content[1].data,
    )
    expect(sizeOfPreview).toEqual({ width: 384, height: 216 })
  })

  await test.step('under a cap, a table read is audible and a lost reply is settled', async () => {
    await page.getByRole('group', { name: 'Claude' }).getByText('Daily cap').click()
    await expect.poll(async () => (await claude.call('get_credits')).daily_cap).toBe(100)
    const run = async (request: object) =>
      ended((await claude.call('start_generation', await quote(request))).generation_id)

    const { result_url } = (await run({ kind: 'table_read', node_id })).structuredContent
    expect(loudness(Buffer.from(await (await fetch(result_url)).arrayBuffer()), 0, 5)).toBeGreaterThan(0.02)

    fal.inject('submit', 'lost')
    await run({ kind: 'video_shot', node_id })
    await expect(balance).toContainText('450 credits')
    await app.checkAccessibility()
    await page.getByRole('button', { name: 'No, refund it' }).click()
    await expect(balance).toContainText('492 credits')
    await expect(page.getByRole('figure', { name: 'Credits by app' })).toHaveText('Claude8')
    await expect(page.getByRole('row').nth(1)).toContainText('Refund')
  })

  await test.step('a server of the writer’s own', async () => {
    await page.getByRole('button', { name: 'Set up OpenAI-compatible server' }).click()
    await page.getByLabel('Address').fill(fal.address)
    await page.getByLabel('Picture model').fill('painter')
    await page.getByLabel('US$ a picture').fill('0.04')
    await app.checkDialog()

    await page.keyboard.press('Enter')
    await page.getByRole('button', { name: 'Change painter' }).click()
    await page.getByLabel('US$ a picture').fill('0.05')
    await app.checkDialog()

    await page.keyboard.press('Enter')
    await expect(page.getByText('$0.05 a picture')).toBeVisible()
    expect(await claude.call('quote_generation', { project_id, ...portrait, model: 'painter' })).toMatchObject({
      credits: 5,
    })
  })
})
