import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { importScript, scriptEditor, shownBlocks, typeKeys } from './support/editor'
import { aiPanel, clickAtEnd, readAll, shownLine } from './support/edits'
import { addApp, mcpClient } from './support/mcp'
import { expect, test } from './support/test'

const SCRIPT = `Title: Low Water

INT. MILL - DAY

The *old* belt snaps. Dust rises through the floorboards.

WREN
We are late, and the tide will not wait for us.

TAM
It never has.

Nobody says anything for a while.

EXT. PIER - NIGHT

Tam waits under the one lamp that works, counting the boats as they come in, and then counting them again, because the number is wrong and he would rather be a fool than be right.

TAM
Eleven went out this morning. I stood here and I watched eleven go, and I wrote it on my hand.

INT. BOAT - DAWN

Oars.`

test('the writer goes back to earlier words, carries the project away and outlives a damaged library', async ({
  app,
}) => {
  let page = await app.launch()
  const ai = await mcpClient(app, await addApp(app, 'Quill'))
  const project_id = await importScript(app, SCRIPT)
  const original = await shownBlocks(page)
  const command = async (name: string) => {
    await typeKeys(page, '{Mod+K}')
    await page.getByRole('combobox').fill(name)
    await expect(page.getByRole('option', { selected: true })).toContainText(name)
    await typeKeys(page, '{Enter}')
  }

  await typeKeys(page, '{Mod+Shift+S}')
  await page.getByRole('textbox', { name: 'Name' }).fill('First draft')
  await app.checkDialog()

  await typeKeys(page, '{Enter}')
  await expect(page.getByText('“First draft” is kept in the history.')).toBeVisible()

  // An app's edit, typing in its line, and a deletion of two paragraphs.
  const { document_hash, lines } = await readAll(ai, project_id)
  const edits = [{ ...lines[3], op: 'rewrite_line', text: 'We are late, and the river will not wait for you.' }]
  const { proposal_id } = await ai.call('propose_script_edits', {
    project_id,
    document_hash,
    edits,
    summary: 'Sharper',
  })
  await ai.call('apply_script_edits', { proposal_id })
  await clickAtEnd(shownLine(page, 3))
  await page.keyboard.type(' Move.')
  await clickAtEnd(shownLine(page, 7))
  await page.keyboard.down('Shift')
  await clickAtEnd(shownLine(page, 10))
  await page.keyboard.up('Shift')
  await typeKeys(page, '{Backspace}')
  await expect(scriptEditor(page)).not.toContainText('Eleven')

  await typeKeys(page, '{Mod+Shift+A}')
  await aiPanel(page).getByRole('button', { name: 'Undo' }).click()
  await page.getByRole('button', { name: 'Show the version' }).click()
  const versions = page.getByRole('listbox', { name: 'Versions' }).getByRole('option')
  const comparison = page.getByRole('region', { name: 'Comparison' })
  await page.getByRole('button', { name: /inspector/i }).click()
  await expect(versions).toHaveText([/Before a deletion/, /Before an AI edit.*Quill · Sharper/, /First draft/])
  await expect(versions.nth(1)).toHaveAttribute('aria-selected', 'true')
  await expect(comparison.locator('del')).toHaveText(['tide', 'us', /^Tam waits/, 'TAM', /^Eleven/])
  await app.checkAccessibility()
  await app.screenshot('history')

  await comparison.getByRole('button', { name: 'Restore scene' }).last().click()
  await expect(comparison.locator('del')).toHaveText(['tide', 'us'])
  await page.getByRole('button', { name: 'Undo' }).click()
  await expect(comparison.locator('del')).toHaveCount(5)

  await versions.last().click()
  await page.getByRole('button', { name: /With$/ }).click()
  await page
    .getByRole('listbox', { name: 'With' })
    .getByRole('option', { name: /Before a deletion/ })
    .click()
  await expect(comparison.locator('del')).toHaveText(['tide', 'us'])
  await page.getByRole('button', { name: 'Restore this version' }).click()
  await expect(page.getByText('These two read the same.')).toBeVisible()
  await page.getByRole('navigation', { name: 'Views' }).getByRole('button', { name: 'Script' }).click()
  await expect.poll(() => shownBlocks(page)).toEqual(original)

  const file = join(app.folder, 'Low Water.scenaloom')
  await app.answerSaveDialog(file)
  await command('Export project file')
  await expect(page.getByText('Low Water.scenaloom').last()).toBeVisible()
  await expect.poll(() => readdirSync(app.folder)).toContain('Low Water.scenaloom')
  const copy = JSON.parse((await app.command(['import', file, '--json'])).stdout)
  const listed = async (id: string) =>
    (await ai.call('list_versions', { project_id: id })).versions.map(({ reason }: { reason: string }) => reason)
  expect(await listed(copy.project_id)).toEqual(await listed(project_id))
  await ai.close()

  await command('Backups')
  await page.getByRole('button', { name: 'Back up now' }).click()
  await expect(page.getByText('Your library is backed up.')).toBeVisible()
  await page.getByRole('button', { name: 'Restore…' }).first().click()
  await page.getByRole('dialog').getByText('Low Water').first().click()
  await app.checkAccessibility()
  await app.screenshot('backups-restore')
  await page.getByRole('button', { name: 'Restore as a copy' }).click()
  await expect(page.getByText('The copy is in your library.')).toBeVisible()
  await app.screenshot('backups')
  await app.checkAccessibility()
  await page
    .getByRole('button', { name: /^Actions for/ })
    .first()
    .click()
  await page.getByRole('menuitem', { name: 'Delete for good' }).click()
  await app.checkDialog()

  // The copy is in no backup, and the database loses its first page.
  await app.quit()
  const database = join(app.dataDir, 'scenaloom.sqlite')
  writeFileSync(database, readFileSync(database).fill(0, 0, 4096))
  page = await app.launch()
  await expect(page.getByText('All of your writing could be read from it.')).toBeVisible()
  await typeKeys(page, '{Mod+Shift+L}')
  await expect(page.getByRole('link', { name: /Low Water \(backup of/ })).toBeVisible()
  await app.screenshot('repaired')
  expect(readdirSync(join(app.dataDir, 'damaged'))).not.toEqual([])
})
