import { scriptEditor, shownBlocks } from './support/editor'
import { expect, test } from './support/test'

test('a writer starts with the sample, runs a series, and keeps the library in order', async ({ app }) => {
  let page = await app.launch()
  const card = (name) => page.getByRole('link', { name })
  const button = (name) => page.getByRole('button', { name, exact: true })
  const episodes = () => page.getByRole('grid', { name: 'Episodes' }).getByRole('row')
  const act = async (name, action, target = card(name)) => {
    await target.hover()
    await button(`Actions for ${name}`).click()
    await page.getByRole('menuitem', { name: action }).click()
  }

  await test.step('the sample opens', async () => {
    await card('Ninety Days').click()
    await expect(scriptEditor(page)).toContainText('I found this on the number nine.')
    await expect(page).toHaveTitle('Ninety Days – Scenaloom')
    await app.screenshot('workspace')
  })

  await test.step('a new series, from the keyboard', async () => {
    await page.keyboard.press('ControlOrMeta+n')
    await page.getByRole('textbox', { name: 'Title' }).fill('Éloïse at Sea')
    await page.keyboard.press('Tab')
    await page.keyboard.press('ArrowRight')
    await app.screenshot('new-project')
    await app.checkAccessibility()
    await page.keyboard.press('Enter')
    await expect(episodes()).toHaveText(['1Episode 1'])
    await expect(scriptEditor(page)).toBeFocused()
  })

  await test.step('episodes are added, renamed, reordered, removed and brought back', async () => {
    await button('New episode').click()
    await expect(episodes().last()).toHaveAttribute('aria-current', 'true')
    await expect(episodes()).toHaveCount(2)
    await scriptEditor(page).click()
    await page.keyboard.type('ext. deck - night')
    await act('Episode 2', 'Rename', episodes().last())
    await expect(page.getByRole('textbox', { name: 'Rename' })).toBeFocused()
    await page.keyboard.type('The Storm')
    await page.keyboard.press('Enter')
    await page.keyboard.press('Alt+ArrowUp')
    await expect(episodes()).toHaveText(['1The Storm', '2Episode 2'])
    await episodes()
      .last()
      .dragTo(episodes().first(), { targetPosition: { x: 60, y: 3 } })
    await expect(episodes()).toHaveText(['1Episode 1', '2The Storm'])

    await act('The Storm', 'Remove', episodes().last())
    await expect(episodes()).toHaveCount(1)
    await button('Undo').click()
    await episodes().filter({ hasText: 'The Storm' }).click()
    await expect(scriptEditor(page)).toContainText(/ext. deck - night/i)
  })

  await test.step('details', async () => {
    await page.keyboard.press('ControlOrMeta+Shift+Backslash')
    await page.getByRole('tab', { name: 'Details' }).click()
    await page
      .getByRole('textbox', { name: 'Logline or description' })
      .fill('A lighthouse keeper takes the lighthouse along.')
    await expect(page.getByText('Saved', { exact: true })).toBeVisible()
    await app.screenshot('details')
    await app.checkAccessibility()
    await button('Share…').click()
    await expect(page.getByRole('dialog')).toContainText('first sign in')
    await app.checkDialog()
    await page.keyboard.press('Escape')
  })

  await test.step('the app reopens where it was left', async () => {
    page = await app.restart()
    await expect(episodes().last()).toHaveAttribute('aria-current', 'true')
    await expect.poll(() => shownBlocks(page)).toEqual([expect.stringMatching(/^scene_heading: ext. deck - night$/i)])
    await expect(page.getByRole('tab', { name: 'Details', selected: true })).toBeVisible()
  })

  await test.step('a project that goes to the trash while it is open says so, and comes back', async () => {
    const [{ project_id }] = (await app.call('list_projects')).projects
    await app.call('trash_project', { project_id })
    await expect(page.getByText('This project is in the trash.')).toBeVisible()
    await button('Restore').click()
    await expect(scriptEditor(page)).toContainText(/ext. deck - night/i)
  })

  await test.step('search and rename', async () => {
    await app.call('new_project', { title: 'The Salt Road', type: 'novel' })
    await button('Library').click()
    await expect(card('')).toHaveCount(3)
    await app.screenshot('library')
    await app.checkAccessibility()
    await page.getByRole('searchbox').fill('ÉLOÏSE lighthouse')
    await expect(card('')).toHaveCount(1)
    await page.keyboard.press('Escape')
    await act('The Salt Road', 'Rename')
    await expect(page.getByRole('textbox', { name: 'Title' })).toBeFocused()
    await page.keyboard.type('Salt')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('link', { name: 'Salt', exact: true })).toBeVisible()
  })

  await test.step('the trash gives back, and deletes only when told twice', async () => {
    await act('Salt', 'Move to trash')
    await expect(card('Salt')).toBeHidden()
    await button('Undo').click()
    await act('Salt', 'Move to trash')
    await act('Ninety Days', 'Move to trash')
    await button('Trash').click()
    await expect(button('Restore')).toHaveCount(2)
    await app.screenshot('trash')
    await app.checkAccessibility()
    await button('Restore').first().click()
    await expect(button('Restore')).toHaveCount(1)
    await button('Delete for good').click()
    await app.checkDialog()
    await page.getByRole('dialog', { name: 'Delete “Salt” for good?' }).getByRole('button', { name: 'Delete' }).click()
    await expect(page.getByText('The trash is empty.')).toBeVisible()
    const { projects } = await app.call('list_projects')
    expect(projects.map(({ title }) => title)).toEqual(['Éloïse at Sea', 'Ninety Days'])
  })

  await test.step('a long shelf scrolls to its end', async () => {
    await Promise.all(
      Array.from({ length: 30 }, (_, n) => app.call('new_project', { title: `Draft ${n}`, type: 'novel' })),
    )
    await button('Library').click()
    await expect(async () => {
      await card('').last().focus()
      expect(await card('').count()).toBe(32)
    }).toPass()
  })
})
