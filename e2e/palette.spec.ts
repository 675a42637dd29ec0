import { join } from 'node:path'
import { scriptEditor, shownBlocks } from './support/editor'
import { expect, test } from './support/test'

test('the palette, the keys and the menu reach everything, in the writer’s language', async ({ app }) => {
  const page = await app.launch({ env: { LANGUAGE: 'fr_FR' } })
  const navigator = page.getByRole('navigation', { name: 'Navigator' })
  const menuLabel = (id) =>
    app.electron.evaluate(({ Menu }, item) => Menu.getApplicationMenu().getMenuItemById(item).label, id)
  const go = async (query, option) => {
    await page.keyboard.press('ControlOrMeta+k')
    await page.getByRole('combobox').fill(query)
    await expect(page.getByRole('option', { selected: true })).toContainText(option)
    await page.keyboard.press('Enter')
  }
  const chooseLanguage = async (label, name) => {
    await page.getByRole('button', { name: label }).click()
    await page.getByRole('option', { name }).click()
  }

  await test.step('the language follows the system, and changes at once, menus too', async () => {
    await expect(page.getByRole('heading', { name: 'Bibliothèque' })).toBeVisible()
    await go('reglages', 'Réglages')
    await expect(page.getByRole('heading', { name: 'Raccourcis clavier' })).toBeVisible()
    await app.screenshot('settings-fr')
    await app.checkAccessibility()
    await chooseLanguage('Langue', '한국어')
    await expect(page.getByRole('heading', { name: '설정' })).toBeVisible()
    await expect(page.locator('html')).toHaveAttribute('lang', 'ko')
    await expect.poll(() => menuLabel('file')).toBe('파일')
    await chooseLanguage('언어', 'English')
    await page.getByText('Dark', { exact: true }).click()
    await expect.poll(() => page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches)).toBe(true)
  })

  await test.step('the palette opens a project, then a scene', async () => {
    await go('ninety', 'Ninety Days')
    await expect(scriptEditor(page)).toBeFocused()
    await page.keyboard.press('ControlOrMeta+k')
    await expect(page.getByRole('option', { name: 'New project…' })).toContainText(/(Ctrl|⌘)N/)
    await app.screenshot('palette')
    await app.checkAccessibility()
    await page.keyboard.press('Escape')
    await go('depot dusk', 'EXT. TRAM DEPOT - DUSK')
    await expect(page.getByText('One lit window')).toBeInViewport()
    await expect(scriptEditor(page)).toBeFocused()
    await page.keyboard.press('End')
    await page.keyboard.type('!')
    expect(await shownBlocks(page)).toContain('scene_heading: EXT. TRAM DEPOT - DUSK!')
    await go('undo', 'Undo')
    await expect.poll(() => shownBlocks(page)).toContain('scene_heading: EXT. TRAM DEPOT - DUSK')
  })

  await test.step('a command runs once, from its keys or the menu, and never inside a composition', async () => {
    await page.keyboard.press('ControlOrMeta+Backslash')
    await expect(navigator).toBeHidden()
    await app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('view.navigator').click())
    await expect(navigator).toBeVisible()

    const cdp = await page.context().newCDPSession(page)
    await cdp.send('Input.imeSetComposition', { text: '바', selectionStart: 1, selectionEnd: 1 })
    await page.keyboard.press('ControlOrMeta+Backslash')
    await cdp.send('Input.insertText', { text: '바다' })
    await expect(scriptEditor(page)).toContainText('바다')
    await expect(navigator).toBeVisible()
  })

  await test.step('F6 leaves the page, and a small window shows one side pane at a time', async () => {
    await page.keyboard.press('F6')
    await expect(page.getByRole('button', { name: 'Show or hide the navigator' })).toBeFocused()
    await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(720, 480))
    await go('details', 'Project details')
    await expect(page.getByRole('complementary', { name: 'Inspector' })).toBeVisible()
    await expect(navigator).toBeHidden()
  })

  await test.step('a dialog shows at once after the window has changed size', async () => {
    await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(1360, 900))
    await expect(navigator).toBeVisible()
    await page.keyboard.press('ControlOrMeta+k')
    expect(await page.getByRole('dialog').evaluate((dialog) => dialog.checkVisibility({ opacityProperty: true }))).toBe(
      true,
    )
    await page.keyboard.press('Escape')
  })

  await test.step('the keyboard goes round the views, and the focus is never lost', async () => {
    await scriptEditor(page).press('Shift+F6')
    await expect(navigator.getByRole('row', { name: 'TRAM DEPOT' })).toBeFocused()
    await page.keyboard.press('Escape')
    await expect(scriptEditor(page)).toBeFocused()

    const file = join(app.folder, 'draft.pdf')
    await app.answerSaveDialog(file)
    await page.keyboard.press('ControlOrMeta+Shift+E')
    await expect(page.getByRole('radio', { name: 'PDF' })).toBeFocused()
    await page.keyboard.press('Enter')
    await expect(page.getByText('Saved as draft.pdf')).toBeVisible()
    await expect(scriptEditor(page)).toBeFocused()

    for (const name of ['Board', 'Outline']) {
      await page.keyboard.press('Control+Tab')
      await expect(page.getByRole('heading', { name, level: 1 })).toBeFocused()
    }
    const beats = page.getByRole('list', { name: 'Beats' }).getByRole('listitem')
    await beats.nth(1).getByRole('button', { name: 'Remove' }).press('Enter')
    await expect(beats).toHaveCount(4)
    await expect(page.getByRole('button', { name: 'Beat 2', exact: true })).toBeFocused()
  })
})
