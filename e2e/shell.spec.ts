import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { addApp, mcpClient } from './support/mcp'
import type { Scenaloom } from './support/scenaloom'
import { expect, test } from './support/test'

const NO_DISPLAY = { DISPLAY: '', WAYLAND_DISPLAY: '' }

function script(app: Scenaloom, title: string): string {
  const path = join(app.folder, `${title}.fountain`)
  writeFileSync(path, `Title: ${title}\n\nINT. ${title.toUpperCase()} - DAY\n\nRain on the roof.\n`)
  return path
}

const status = async (app: Scenaloom) => JSON.parse((await app.command(['status', '--json'])).stdout)
const windowCount = (app: Scenaloom) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)
const closeWindow = (app: Scenaloom) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.close())
const menuNames = (app: Scenaloom) =>
  app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu()!.items.map(({ label }) => label))

test('the window is shut in, Chromium calls nobody, and the writer’s settings last', async ({ app }) => {
  let requests = 0
  const outside = createServer((_, response) => response.end(String(++requests))).listen(0, '127.0.0.1')
  await once(outside, 'listening')
  app.beforeDispose.push(async () => void outside.close())
  const url = `http://127.0.0.1:${(outside.address() as { port: number }).port}/`
  const netLog = join(app.folder, 'net.json')
  let page = await app.launch({ args: [`--log-net-log=${netLog}`] })

  await test.step('no Node, no script but its own, no permissions, no way out', async () => {
    const found = await page.evaluate(async (address) => {
      document.head.append(Object.assign(document.createElement('script'), { text: 'window.injected = true' }))
      const result = {
        globals: ['require', 'process', 'injected', 'scenaloom'].filter((name) => name in window),
        fetched: await fetch(address, { mode: 'no-cors' }).then(Boolean, () => false),
        outsideItsFolder: (await fetch('/..%2Fmain%2Findex.js')).ok,
        opened: window.open(address) !== null,
        notifications: await Notification.requestPermission(),
      }
      location.href = address
      return result
    }, url)
    expect(found).toEqual({
      globals: ['scenaloom'],
      fetched: false,
      outsideItsFolder: false,
      opened: false,
      notifications: 'denied',
    })
    await expect(app.call('constructor')).rejects.toThrow(/no such tool/)
    expect([await page.evaluate(() => location.protocol), await windowCount(app)]).toEqual(['scenaloom-app:', 1])
    app.errors.splice(0, Infinity, ...app.errors.filter((error) => !/Content Security Policy|404/.test(error)))
  })

  await test.step('the native menu runs commands and follows the language', async () => {
    await app.clickMenu('theme.dark')
    await expect.poll(() => page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches)).toBe(true)
    expect(await menuNames(app)).toContain('File')
    await app.call('set_preferences', { language: 'ko' })
    expect(await menuNames(app)).toContain('파일')
  })

  const bounds = { x: 40, y: 60, width: 900, height: 640 }
  await app.electron.evaluate(
    ({ BrowserWindow }, wanted) => BrowserWindow.getAllWindows()[0]!.setBounds(wanted),
    bounds,
  )
  await expect.poll(() => page.evaluate(() => innerWidth)).toBe(bounds.width)
  page = await app.restart()
  expect(await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.getBounds())).toEqual(
    bounds,
  )
  expect(await app.call('get_preferences')).toMatchObject({ theme: 'dark', locale: 'ko' })

  const { events } = JSON.parse(readFileSync(netLog, 'utf8'))
  expect(events.flatMap(({ params }) => params?.url ?? params?.host ?? [])).toEqual([])
  expect(requests).toBe(0)
  // System libraries keep caches of their own there.
  expect(
    readdirSync(app.env.HOME!, { recursive: true }).filter((path) => /scenaloom|electron/i.test(String(path))),
  ).toEqual([])
})

test('files and links open in the one window, which outlives a crash and will not drop unsaved text', async ({
  app,
}) => {
  const page = await app.launch({ args: [script(app, 'Attic')] })
  const manuscript = page.locator('.ProseMirror')
  await expect(manuscript).toContainText('INT. ATTIC')
  const [attic] = (await app.call('list_projects', { query: 'Attic' })).projects

  await test.step('a second start hands over a file or a link, and leaves', async () => {
    expect((await app.command([script(app, 'Cellar')])).code).toBe(0)
    await expect(manuscript).toContainText('INT. CELLAR')
    await app.command([attic.app_url])
    await expect(manuscript).toContainText('INT. ATTIC')
    await app.command([`${attic.app_url}/delete`])
    await expect(page.getByText('This link leads to no project')).toBeVisible()
    expect(await windowCount(app)).toBe(1)
  })

  await test.step('while saving fails, closing and quitting ask first', async () => {
    const otherProgram = new DatabaseSync(join(app.dataDir, 'scenaloom.sqlite'), { timeout: 10_000 })
    otherProgram.exec('BEGIN IMMEDIATE')
    await manuscript.getByText('Rain on the roof.').click()
    await page.keyboard.press('End')
    await page.keyboard.insertText(' It leaks.')
    for (const [asked, leave] of [() => closeWindow(app), () => app.clickMenu('app.quit')].entries()) {
      await app.answerMessageBox(1)
      await leave()
      await expect.poll(async () => (await app.answeredDialogs())[asked]?.message).toContain('not saved')
    }
    otherProgram.close()
    expect(await app.call('retry_saving')).toEqual({ saved: true })
  })

  await test.step('a crashed page comes back with its text', async () => {
    const textAfterCrash = await app.electron.evaluate(async ({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]!
      process.kill(webContents.getOSProcessId(), 'SIGKILL')
      await new Promise<void>((loaded) => webContents.once('did-finish-load', loaded))
      return webContents.executeJavaScript(`new Promise(function look(found) {
        const text = document.querySelector('.ProseMirror')?.textContent
        if (text) found(text); else setTimeout(look, 50, found)
      })`)
    })
    expect(textAfterCrash).toContain('Rain on the roof. It leaks.')
  })
})

test('a copy without a window serves AI apps, and makes way when the writer opens Scenaloom', async ({ app }) => {
  test.skip(process.platform !== 'linux', 'Only Linux can be without a display.')
  await app.command(['import', script(app, 'Attic')], NO_DISPLAY)
  const ai = await mcpClient(app, await addApp(app))
  const titles = async () => (await ai.call('list_projects', { query: 'Attic' })).projects.map(({ title }) => title)
  expect(await titles()).toEqual(['Attic'])
  const headless = await status(app)

  const page = await app.launch()
  await expect(page.getByRole('link', { name: 'Attic' })).toBeVisible()
  expect((await status(app)).pid).not.toBe(headless.pid)
  expect(await titles()).toEqual(['Attic'])

  await test.step('with an app connected, closing the window leaves Scenaloom running', async () => {
    await closeWindow(app)
    await expect.poll(() => windowCount(app)).toBe(0)
    expect(await titles()).toEqual(['Attic'])
    await app.command([])
    await expect((await app.waitForWindow()).getByRole('link', { name: 'Attic' })).toBeVisible()
  })

  await test.step('with none, it ends it', async () => {
    await ai.close()
    await expect.poll(async () => (await app.call('get_bridge_status')).live_app_ids).toEqual([])
    const exited = once(app.electron.process(), 'exit')
    await closeWindow(app)
    expect(await exited).toEqual([0, null])
  })
})
