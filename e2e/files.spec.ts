import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { generatedScript } from '../src/core/fountain/testing/generated-script'
import { scriptEditor } from './support/editor'
import { expect, test } from './support/test'

test('files come in and go out, and a failing disk loses nothing', async ({ app }) => {
  const page = await app.launch()
  const button = (name) => page.getByRole('button', { name, exact: true })
  const titles = async () => (await app.call('list_projects')).projects.map(({ title }) => title)
  const file = (name, text) => {
    writeFileSync(join(app.folder, name), text)
    return join(app.folder, name)
  }

  await test.step('an import says what it refused and what it could not carry over', async () => {
    const odd =
      '<FinalDraft><Content><Paragraph Type="Marginalia"><Text>Gulls.</Text></Paragraph></Content></FinalDraft>'
    await app.answerOpenDialog(file('broken.fdx', '<FinalDraft><Content>'), file('odd.fdx', odd))
    await button('Import…').click()
    const report = page.getByRole('dialog', { name: 'About this import' })
    await expect(report.getByRole('heading', { level: 3 })).toHaveText([
      'broken.fdxNot imported',
      'odd.fdxImported with changes',
    ])
    await expect(report.getByRole('listitem')).toHaveText([/damaged/, /custom types/])
    await app.screenshot('import-report')
    await app.checkAccessibility()
    await button('Done').click()
    await expect(scriptEditor(page)).toContainText('Gulls.')
  })

  await test.step('a long import shows progress, and cancelling leaves no project', async () => {
    await app.answerOpenDialog(file('saga.fountain', generatedScript(90_000)))
    await page.keyboard.press('ControlOrMeta+o')
    await expect(page.getByRole('progressbar', { name: 'Importing saga.fountain' })).toBeVisible()
    await button('Cancel').click()
    await expect(page.getByRole('progressbar')).toBeHidden()
    expect(await titles()).toEqual(['odd', 'Ninety Days'])
  })

  await test.step('a file dropped on the page becomes a project', async () => {
    const cdp = await page.context().newCDPSession(page)
    const data = { items: [], files: [file('pier.fountain', 'EXT. PIER - DAY\n\nWaves.')], dragOperationsMask: 1 }
    const drag = (type) => cdp.send('Input.dispatchDragEvent', { type, x: 640, y: 200, data })
    await drag('dragEnter')
    await drag('dragOver')
    await expect(page.getByText('Drop to import')).toBeVisible()
    await drag('drop')
    await expect(scriptEditor(page)).toContainText('Waves.')
    await expect(page.getByText('Drop to import')).toBeHidden()
  })

  await test.step('export', async () => {
    await page.keyboard.press('ControlOrMeta+Shift+e')
    await expect(page.getByRole('textbox', { name: 'Watermark' })).toBeVisible()
    await app.screenshot('export')
    await app.checkAccessibility()
    await page.getByText('Final Draft', { exact: true }).click()
    await app.answerSaveDialog(join(app.folder, 'out.fdx'))
    await page.getByRole('dialog').getByRole('button', { name: 'Export…' }).click()
    await expect(page.getByText('Saved as out.fdx.')).toBeVisible()
    expect(readFileSync(join(app.folder, 'out.fdx'), 'utf8')).toContain('<Text>Waves.</Text>')
  })

  await test.step('a failed write is loud, offers a copy, and recovers', async () => {
    const saved = page.getByText('Saved', { exact: true })
    const db = new DatabaseSync(join(app.dataDir, 'scenaloom.sqlite'), { timeout: 30_000 })
    db.exec("CREATE TRIGGER full BEFORE INSERT ON updates BEGIN SELECT RAISE(ABORT, 'database or disk is full'); END")
    await page.getByText('Waves.').click()
    await page.keyboard.press('End')
    await page.keyboard.type(' Spray.')
    const banner = page.getByRole('alert').filter({ hasText: 'Your latest writing is not saved.' })
    await expect(banner).toContainText('disk is full')
    await expect(saved).toBeHidden()
    await app.screenshot('save-failure')
    await app.checkAccessibility()
    await button('Try again').click()
    await expect(page.getByText('Saving still fails.')).toBeVisible()

    await app.answerSaveDialog(join(app.folder, 'copy.fountain'))
    await button('Save a copy elsewhere…').click()
    await expect(page.getByText('Saved as copy.fountain.')).toBeVisible()
    expect(readFileSync(join(app.folder, 'copy.fountain'), 'utf8')).toContain('Waves. Spray.')

    db.exec('DROP TRIGGER full')
    db.close()
    await expect(saved).toBeVisible({ timeout: 30_000 })
    await expect(banner).toBeHidden()
  })
})
