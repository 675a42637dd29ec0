import { importScript, scriptEditor, shownBlocks, typeKeys } from './support/editor'
import { expect, test } from './support/test'

const SCRIPT = `INT. KITCHN - DAY

Ysolde opens the door and *recieves* a zorblat. 阿岚走进茶馆。 옥상에서 iPhone을 본다.

YSOLDE
What is this? It is Brannoch's.

${'She waits at the door.\n\n'.repeat(300)}The last wrod.`

test('spell check knows the cast, corrects from the mouse and the keyboard, and follows the language', async ({
  app,
}) => {
  const page = await app.launch()
  await importScript(app, SCRIPT)
  const editor = scriptEditor(page)
  const underlined = editor.locator('[aria-invalid=spelling]')
  const item = (name: string) => page.getByRole('menuitem', { name, exact: true })
  await expect(underlined).toHaveText(['KITCHN', 'recieves', 'zorblat', "Brannoch's"])

  await test.step('a suggestion keeps the emphasis, and is one undo', async () => {
    await underlined.nth(1).click({ button: 'right' })
    await expect(page.getByRole('menuitem').first()).toHaveText('receives')
    const [word, menu] = [(await underlined.nth(1).boundingBox())!, (await page.getByRole('menu').boundingBox())!]
    expect(Math.hypot(menu.x - word.x, menu.y - word.y - word.height)).toBeLessThan(20)
    await app.screenshot('spelling-menu')
    await app.checkAccessibility()
    await item('receives').click()
    await expect(editor.locator('em')).toHaveText('receives')
    await expect(editor).toBeFocused()
    await typeKeys(page, '{Mod+Z}')
    await expect(editor.locator('em')).toHaveText('recieves')
    await typeKeys(page, '{Mod+Shift+Z}')
  })

  await test.step('a word joins the dictionary, and a name the cast', async () => {
    await underlined.getByText('zorblat').click({ button: 'right' })
    await item('Add to dictionary').click()
    await expect(underlined).toHaveText(['KITCHN', "Brannoch's"])
    await editor.getByText('What is this?').click()
    await typeKeys(page, '{End}{Enter}{Tab}Brannoch{Enter}Teh unfinishe')
    await expect(underlined).toHaveText(['KITCHN', 'Teh'])
    await typeKeys(page, 'd.')
  })

  await test.step('F7 goes through the whole script', async () => {
    await typeKeys(page, '{F7}')
    await expect(item('word')).toBeFocused()
    await expect(editor.getByText('wrod')).toBeInViewport()
    await typeKeys(page, '{Enter}')
    await expect.poll(async () => (await shownBlocks(page)).at(-1)).toBe('action: The last word.')
    await typeKeys(page, '{F7}')
    await expect(item('KITCHEN')).toBeFocused()
    await typeKeys(page, '{Enter}{F7}')
    await item('Ignore for now').click()
    await typeKeys(page, '{F7}')
    await expect(page.getByText('No misspelled words.')).toBeVisible()
  })

  await test.step('the project’s language chooses the dictionary', async () => {
    await typeKeys(page, '{Mod+Home}')
    await app.clickMenu('project.details')
    const choose = async (name: string) => {
      await page.getByRole('button', { name: /Written in/ }).click()
      await page.getByRole('option', { name, exact: true }).click()
    }
    await choose('French')
    await expect(underlined.getByText('receives')).toBeVisible()
    await choose('Korean')
    await expect(underlined).toHaveCount(0)
  })

  await test.step('Settings', async () => {
    await typeKeys(page, '{Mod+,}')
    await expect(page.getByRole('list', { name: 'Your dictionary' })).toHaveText('zorblat')
    await app.screenshot('spelling-settings')
    await page.getByRole('button', { name: 'Remove “zorblat”' }).click()
    await page.getByRole('switch', { name: 'Underline misspelled words' }).press('Space')
    await expect.poll(() => app.call('get_preferences')).toMatchObject({ spellCheck: false, ownWords: [] })
  })
})
