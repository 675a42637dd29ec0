import { once } from 'node:events'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'
import { dirname, join } from 'node:path'
import { unzipSync } from 'fflate'
import { mcpClient } from './support/mcp'
import { expect, test } from './support/test'

test('the writer connects AI apps, narrows what they may do, and disconnects them', async ({ app }) => {
  const otherProgram = createServer().listen(0, '127.0.0.1')
  await once(otherProgram, 'listening')
  app.beforeDispose.push(async () => void otherProgram.close())
  const { port } = otherProgram.address() as AddressInfo

  const page = await app.launch({ env: { SCENALOOM_HTTP_PORT: String(port) } })
  const dialog = page.getByRole('dialog')
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click()
  const tick = (label: string) => dialog.locator('label').getByText(label, { exact: true }).click()
  const flip = (name: string) => page.getByRole('switch', { name }).press('Space')
  const connect = (stdio) => mcpClient(app, { stdio, token: '', http: null })
  const look = async (name: string) => {
    await app.screenshot(name)
    await app.checkAccessibility()
  }
  const { project_id } = await app.call('new_project', { title: 'Low Tide', type: 'screenplay' })
  await app.call('new_project', { title: 'The Diary', type: 'novel' })
  await press('Connected apps')

  await test.step('a busy port is reported, and taken once it is free', async () => {
    await expect(page.getByText(`Another program is using port ${port}`)).toBeVisible()
    otherProgram.close()
  })

  const gemini = await test.step('one click adds to an app’s settings, and the check turns green', async () => {
    const path = join(app.env.HOME!, '.gemini/settings.json')
    mkdirSync(dirname(path))
    writeFileSync(path, JSON.stringify({ theme: 'mine' }))
    await press('Gemini CLI')
    await tick('Edit')
    await tick('Only the ones that I choose')
    await tick('Low Tide')
    await app.checkDialog()

    await press('Continue')
    await press('Add to Gemini CLI')
    await expect(dialog).toContainText(`Added to ${path}`)
    await expect(dialog).toContainText('Waiting for Gemini CLI')
    await look('connections-setup')

    const settings = JSON.parse(readFileSync(path, 'utf8'))
    expect(settings.theme).toBe('mine')
    const client = await connect(settings.mcpServers.scenaloom)
    await expect(dialog).toContainText('Gemini CLI is connected.')
    await press('Done')
    return client
  })
  const titles = async () => (await gemini.call('list_projects')).projects.map(({ title }) => title)
  expect(await titles()).toEqual(['Low Tide'])

  await test.step('the bundle for Claude Desktop runs as its manifest says', async () => {
    await app.electron.evaluate(({ shell }) => {
      shell.openPath = async (path) => (Reflect.set(globalThis, 'opened', path), '')
    })
    await press('Claude Desktop')
    await press('Continue')
    await press('Add to Claude Desktop')
    await expect(dialog).toContainText('Confirm in Claude Desktop')
    const folder = join(app.folder, 'extension')
    const bundle = readFileSync(await app.electron.evaluate(() => Reflect.get(globalThis, 'opened')))
    for (const [name, bytes] of Object.entries(unzipSync(bundle))) {
      mkdirSync(dirname(join(folder, name)), { recursive: true })
      writeFileSync(join(folder, name), bytes)
    }
    const { command, args } = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8')).server.mcp_config
    const claude = await connect({ command, args: args.map((arg) => arg.replace('${__dirname}', folder)), env: {} })
    expect((await claude.call('get_project', { project_id })).title).toBe('Low Tide')
    await expect(dialog).toContainText('Claude Desktop is connected.')
    await press('Done')
  })

  await test.step('changes hold from the next call, and the log shows calls without their text', async () => {
    await press('Manage Gemini CLI')
    await tick('The Diary')
    await tick('Edit')
    await tick('Approve in Scenaloom only')
    await expect
      .poll(async () => (await app.call('list_apps')).apps[0].grant)
      .toMatchObject({ scopes: ['projects:read'], approveInAppOnly: true })
    expect((await titles()).toSorted()).toEqual(['Low Tide', 'The Diary'])
    await gemini.call('read_script', { project_id })
    const creation = { title: 'A secret', type: 'novel', request_id: 'r' }
    expect(await gemini.refusal('create_project', creation)).toMatch(/^mcp.insufficientScope/)
    await look('connections-manage')
    await tick('Activity')
    await expect(dialog.getByRole('row', { name: /create_project/ })).toContainText('Refused')
    await expect(dialog.getByRole('row', { name: /read_script/ })).toContainText('Low Tide')
    await expect(dialog).not.toContainText('A secret')
    await look('connections-activity')
    await page.keyboard.press('Escape')

    await flip('Hide The Diary from AI apps')
    await expect.poll(titles).toEqual(['Low Tide'])
  })

  await test.step('HTTP can be turned off', async () => {
    const url = `http://127.0.0.1:${port}/mcp`
    await expect(page.getByText(url)).toBeVisible()
    await expect(page.getByRole('group', { name: 'Gemini CLI' })).toContainText(/Connected.*2 projects.*Last used/)
    await look('connections')
    expect((await fetch(url, { method: 'POST' })).status).toBe(401)
    await flip('Accept connections over HTTP')
    await expect(page.getByText(url)).toBeHidden()
    await expect(fetch(url)).rejects.toThrow()
  })

  await test.step('a new key ends the old one, and its copied configuration works until Disconnect', async () => {
    await press('Actions for Gemini CLI')
    await page.getByRole('menuitem', { name: 'Set up again' }).click()
    await app.checkDialog()

    await press('Continue')
    await expect(dialog).toContainText('Waiting for Gemini CLI')
    await expect(titles()).rejects.toThrow()
    await dialog.getByRole('button', { name: 'Copy' }).click()
    await expect(dialog).toContainText('Copied')
    const copied = JSON.parse(await app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    const renewed = await connect(copied.mcpServers.scenaloom)
    await expect(dialog).toContainText('Gemini CLI is connected.')
    await press('Done')

    await press('Actions for Gemini CLI')
    await page.getByRole('menuitem', { name: 'Disconnect' }).click()
    await app.checkDialog()

    await press('Disconnect')
    await expect(page.getByRole('group', { name: 'Gemini CLI' })).toBeHidden()
    await expect(renewed.call('list_projects')).rejects.toThrow()
  })
})
