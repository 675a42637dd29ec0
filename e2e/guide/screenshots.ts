import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import UPNG from 'upng-js'
import { openScript, scriptEditor, typeKeys } from '../support/editor'
import { aiPanel, clickAtEnd } from '../support/edits'
import { addApp, mcpClient } from '../support/mcp'
import { APP_ROOT } from '../support/scenaloom'
import { expect, test } from '../support/test'
import { propose, seedLibrary } from './library'

const WINDOW = { width: 1280, height: 780, deviceScaleFactor: 2, mobile: false }

test('the pictures in docs/images', async ({ app }) => {
  const page = await app.launch()
  // Playwright's own viewport and screenshots are held to the screen's density.
  const devTools = await page.context().newCDPSession(page)
  const resize = (height = WINDOW.height) => devTools.send('Emulation.setDeviceMetricsOverride', { ...WINDOW, height })
  await resize()
  await expect(page.getByRole('link', { name: 'Ninety Days' })).toBeVisible()
  const ai = await mcpClient(app, await addApp(app, 'Script doctor'))
  const { script, novel } = await seedLibrary(app, ai)

  const main = page.getByRole('main')
  const line = (words: string) => scriptEditor(page).locator('[data-chunk] > [data-kind]', { hasText: words }).first()
  const menu = (id: string) =>
    expect(() =>
      app.electron.evaluate(({ Menu }, itemId) => {
        const item = Menu.getApplicationMenu()!.getMenuItemById(itemId)!
        if (!item.enabled) throw new Error(`${itemId} is greyed out`)
        item.click()
      }, id),
    ).toPass({ timeout: 10_000 })
  const scrollTo = (words: string) =>
    line(words).evaluate((block) => {
      let desk: Element = block
      while (getComputedStyle(desk).overflowY !== 'auto') desk = desk.parentElement!
      desk.scrollTop += block.getBoundingClientRect().top - desk.getBoundingClientRect().top - 24
    })
  async function shoot(name: string, colorScheme: 'light' | 'dark' = 'light') {
    await page.emulateMedia({ colorScheme })
    await page.mouse.move(2, 2)
    await expect(page.getByText('Saving…')).toHaveCount(0)
    await page.evaluate(async () => {
      await document.fonts.ready
      await Promise.allSettled(document.getAnimations().map((animation) => animation.finished))
    })
    const { data } = await devTools.send('Page.captureScreenshot')
    const shot = UPNG.decode(new Uint8Array(Buffer.from(data, 'base64')).buffer)
    const withPalette = UPNG.encode(UPNG.toRGBA8(shot), shot.width, shot.height, 256)
    writeFileSync(join(APP_ROOT, 'docs/images', `${name}.png`), Buffer.from(withPalette))
  }

  await openScript(app, script)
  await typeKeys(page, '{Mod+Shift+S}')
  await page.getByRole('textbox', { name: 'Name' }).fill('Before the notes')
  await typeKeys(page, '{Enter}')
  await expect(page.getByText('is kept in the history')).toBeVisible()
  await openScript(app, script)

  const summary = 'Let Otto give himself away early, so that Marit has a reason to watch him on the tram.'
  const proposal = await propose(ai, script, summary, (find) => [
    { ...find('green glove'), op: 'replace_text', find: 'lays down', replace: 'unwraps' },
    {
      ...find('I found this'),
      op: 'insert_blocks',
      position: 'after',
      fountain: 'MARIT\nJust the one?\n\nOTTO\nShe always loses the left.\n(too late)\nOne imagines.',
    },
    { ...find('eleventh find'), op: 'replace_text', find: 'your eleventh find', replace: 'eleven finds' },
  ])
  await expect(aiPanel(page).getByText(summary)).toBeVisible()
  await expect(scriptEditor(page).getByText('One imagines.')).toBeVisible()
  await scrollTo('FADE IN:')
  await shoot('proposal')

  await ai.call('apply_script_edits', proposal)
  const comment = (quote: string, text: string) =>
    ai.call('add_comment', { project_id: script, anchor: { quote }, text, request_id: quote })
  await comment('He watches until he is sure where it is.', 'This is the whole film in one look. Hold on it.')
  await comment('for one full stop', 'Could read as punctuation. “From one stop to the next”?')
  await menu('comments.panel')
  const thread = page.getByRole('tabpanel').getByRole('article').filter({ hasText: 'Could read as' })
  await thread.getByRole('button', { name: 'Reply' }).click()
  await expect(thread.getByRole('textbox')).toBeFocused()
  await typeKeys(page, 'I like that it does. Keeping it.{Enter}')
  await expect(thread).toContainText('Keeping it.')
  await scrollTo('I found this')
  await shoot('comments')

  await menu('view.inspector')
  await menu('go.history')
  await page.getByRole('listbox', { name: 'Versions' }).getByRole('option', { name: 'Before the notes' }).click()
  await expect(main.getByText('One imagines.')).toBeVisible()
  await shoot('history')

  await menu('go.board')
  await expect(main.getByRole('textbox', { name: /^Summary of/ })).toHaveCount(5)
  await resize(600)
  await shoot('board')
  await resize()

  await menu('go.bible')
  await main.getByText('Relations', { exact: true }).click()
  await expect(main.getByText('widower of').first()).toBeVisible()
  await shoot('bible')

  await menu('go.reports')
  await expect(main.getByText('Scene lengths')).toBeVisible()
  await shoot('reports', 'dark')

  await openScript(app, script)
  await scrollTo('CUT TO:')
  await clickAtEnd(line('on the back of the form'))
  await shoot('script', 'dark')

  await menu('production.panel')
  const production = page.getByRole('tabpanel', { name: 'Production' })
  await production.getByText('Lock scene numbers').click()
  await production.getByText('Lock pages').click()
  await production.getByRole('button', { name: 'Start Blue' }).click()
  await expect(page.getByRole('button', { name: 'Marking changes as Blue' })).toBeVisible()
  await clickAtEnd(line('She lifts the flap'))
  await typeKeys(page, ' He reads the tag, and sits.')
  await typeKeys(page, '{Enter}int. no. 9 tram - dusk{Escape}{Enter}Six rows back, two empty seats go home together.')
  await scrollTo('The left arm')
  await shoot('production')

  await menu('view.inspector')
  await openScript(app, novel)
  await expect(scriptEditor(page)).toContainText('green ledger')
  await shoot('novel')

  await menu('go.library')
  await expect(page.getByRole('link', { name: 'Night Ferry' })).toBeVisible()
  await resize(600)
  await shoot('library')
})
