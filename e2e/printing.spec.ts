import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { generatedScript } from '../src/core/fountain/testing/generated-script'
import { pdfLines } from '../src/formats/pdf/testing/poppler'
import { importScript, openScript, typeKeys } from './support/editor'
import type { Scenaloom } from './support/scenaloom'
import { expect, test } from './support/test'

/** Answers the next print dialog. What Chromium would have sent to the printer goes to `path`. */
function answerPrintDialog(app: Scenaloom, path: string, failure?: string): Promise<void> {
  return app.electron.evaluate(
    ({ app: electronApp }, answer) => {
      // Any release whose dialog works.
      Object.defineProperty(process.versions, 'electron', { value: '45.0.0' })
      electronApp.once('web-contents-created', (_, contents) => {
        contents.print = (_options, done) =>
          void contents.printToPDF({}).then((pdf) => {
            process.getBuiltinModule('node:fs').writeFileSync(answer.path, pdf)
            done!(!answer.failure, answer.failure ?? '')
          })
      })
    },
    { path, failure },
  )
}

test('a script and a novel print the pages of their PDFs, and Help shows the licences', async ({ app }) => {
  const page = await app.launch()
  const [printed, exported] = [join(app.folder, 'printed.pdf'), join(app.folder, 'exported.pdf')]
  const windowCount = () => app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)
  const expectSamePages = async (project_id: string, path: string) => {
    await app.answerSaveDialog(exported)
    await app.call('export_file', { project_id, format: '.pdf' })
    const pages = pdfLines(readFileSync(exported))
    expect(pages.length).toBeGreaterThan(1)
    expect(pdfLines(readFileSync(path))).toEqual(pages)
    expect(await windowCount()).toBe(1)
  }

  const script = await importScript(app, generatedScript(100))
  await answerPrintDialog(app, printed)
  await typeKeys(page, '{Mod+P}')
  await expect(page.getByText('Sent to the printer.')).toBeVisible()
  await expectSamePages(script, printed)

  await test.step('with no printer, the PDF goes to another app', async () => {
    const book = join(app.folder, 'book.md')
    writeFileSync(book, '# One\n\nThe tide came in.\n\n# Two\n\nThe tide went out.\n')
    const { project_id } = await app.call('import_file', { path: book, type: 'novel' })
    await openScript(app, project_id)
    await answerPrintDialog(app, printed, 'No printers available on the network')
    await app.electron.evaluate(({ shell }) => {
      shell.openPath = async (path) => (Reflect.set(globalThis, 'opened', path), '')
    })
    await typeKeys(page, '{Mod+P}')
    await expect(page.getByText('Print them from there.')).toBeVisible()
    await expectSamePages(project_id, printed)
    await expectSamePages(project_id, await app.electron.evaluate(() => Reflect.get(globalThis, 'opened')))
  })

  await test.step('licences', async () => {
    const opened = app.electron.waitForEvent('window')
    await app.clickMenu('licences.bundled')
    const licences = await opened
    await licences.getByText('dictionary-fr', { exact: true }).click()
    await expect(licences.getByText('Mozilla Public License').and(licences.locator('[open] pre'))).toBeVisible()
    expect(await licences.evaluate(() => 'scenaloom' in window)).toBe(false)
    await licences.screenshot({ path: 'test-results/screenshots/licences.png' })
  })
  // The PDF viewer's own frames report that they have no preload script.
  app.errors.splice(
    0,
    Infinity,
    ...app.errors.filter((error) => !/sandboxed_renderer|object null is not iterable/.test(error)),
  )
})
