import { existsSync, readFileSync } from 'node:fs'
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { importScript, scriptEditor, typeKeys } from './support/editor'
import { aiPanel, clickAtEnd } from './support/edits'
import { addApp, mcpClient } from './support/mcp'
import { expect, test } from './support/test'

const PLACES = ['INT. MILL', 'EXT. PIER', 'INT. FERRY CABIN', 'EXT. SALT MARSH']
const sentences = (count: number) => 'The tide drags at the ropes. '.repeat(count).trim()
const FEATURE = `Title: Low Tide\n\n${Array.from({ length: 150 }, (_, at) =>
  [
    `${PLACES[at % 4]} ${at + 1} - DAY`,
    sentences(4 + (at % 9)),
    `WREN\n${sentences(2 + (at % 5))}`,
    'TAM\nWe wait for the bell.',
    `UMA\nLeft.\n\nNED ^\nRight, ${at + 1}.`,
    sentences(24),
    `End of scene ${at + 1}.`,
  ].join('\n\n'),
).join('\n\n')}\n`

/** Each page's label and its text. */
async function readPdf(path: string): Promise<Map<string, string>> {
  const pdf = await getDocument({ data: new Uint8Array(readFileSync(path)), verbosity: 0 }).promise
  const pages = new Map<string, string>()
  for (const [at, label] of (await pdf.getPageLabels())!.entries()) {
    const { items } = await (await pdf.getPage(at + 1)).getTextContent()
    pages.set(
      label,
      items
        .map((item) => ('str' in item ? item.str : ''))
        .join(' ')
        .replace(/\s+/g, ' '),
    )
  }
  return pages
}

test('a feature goes from a locked white draft through blue and pink revisions', async ({ app }, info) => {
  const page = await app.launch()
  const project_id = await importScript(app, FEATURE)
  const editor = scriptEditor(page)
  const panel = page.getByRole('tabpanel', { name: 'Production' })
  const dialog = page.getByRole('dialog')
  const line = (text: string) =>
    editor.locator('[data-chunk] > [data-kind]').filter({ hasText: new RegExp(`^${text}$`) })
  const report = () => app.call('get_script_report', { project_id, limit: 500 })
  const labels = async () => (await report()).page_starts.map(({ label }: { label: string }) => label) as string[]
  async function exportAs(name: string) {
    const path = info.outputPath(`${name}.pdf`)
    await app.answerSaveDialog(path)
    await dialog.getByRole('button', { name: /^Export/ }).click()
    await expect.poll(() => existsSync(path), { timeout: 60_000 }).toBe(true)
    return readPdf(path)
  }

  // White
  const white = await labels()
  expect(white.length).toBeGreaterThan(90)
  await typeKeys(page, '{Mod+Shift+R}')
  await panel.getByText('Lock scene numbers').click()
  await panel.getByText('Lock pages').click()
  await expect(panel.getByRole('switch', { name: 'Lock pages' })).toBeChecked()
  await panel.getByRole('button', { name: 'Start Blue' }).click()
  await expect(page.getByRole('button', { name: 'Marking changes as Blue' })).toBeVisible()

  // Blue, by the writer
  await clickAtEnd(line('Right, 1.'))
  await typeKeys(page, ' Now.')
  await clickAtEnd(line('End of scene 10.'))
  await typeKeys(page, '{Enter}ext. dune - night{Escape}{Enter}Sand.')
  await expect(editor.locator('[data-scene-number="10A"]')).toBeAttached()
  const input = await page.context().newCDPSession(page)
  async function compose() {
    for (const text of ['ㅂ', '바'])
      await input.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 })
    await input.send('Input.insertText', { text: '바' })
  }
  await compose()
  await expect(editor.locator('[data-revision]', { hasText: 'Sand.' })).toHaveText('Sand.바')
  await clickAtEnd(line('End of scene 2.'))
  await compose()
  await expect(line('End of scene 2.바').locator('[data-revision]')).toHaveText('바')
  await app.clickMenu('production.omit')
  await expect(panel.getByRole('button', { name: 'Bring back scene 2' })).toBeVisible()
  await line('Right, 1. Now.').evaluate((element) => element.scrollIntoView({ block: 'center' }))
  await expect(editor.locator('[data-text^="Blue"]').first()).toBeAttached()
  // An asterisk stands level with each changed line, in dual dialogue too.
  const stars = await editor
    .locator('[data-text="*"]')
    .evaluateAll((all) => all.map((star) => star.getBoundingClientRect().top))
  for (const [at, text] of ['Now.', 'OMITTED'].entries())
    expect(
      Math.abs(stars[at]! - (await editor.locator('[data-revision]', { hasText: text }).last().boundingBox())!.y),
    ).toBeLessThan(4)
  await app.screenshot('production-panel')
  await panel.getByRole('button', { name: 'Issue Blue…' }).click()
  await app.checkDialog()
  await dialog.getByLabel('Date').fill('2027-03-04')
  await dialog.getByRole('button', { name: 'Issue', exact: true }).click()
  await expect(page.getByRole('button', { name: 'Marking changes as Pink' })).toBeVisible()
  const blue = await labels()

  // Pink, by an AI app
  const ai = await mcpClient(app, await addApp(app))
  const [later, added] = [
    await ai.call('read_script', { project_id, scene: 20 }),
    await ai.call('read_script', { project_id, scene: '10A' }),
  ]
  const named = ({ node_id, node_hash }: Record<string, string>) => ({ node_id, node_hash })
  const { proposal_id, previews } = await ai.call('propose_script_edits', {
    project_id,
    document_hash: later.document_hash,
    edits: [
      { op: 'omit_scene', ...named(added.blocks[0]) },
      {
        op: 'insert_action',
        ...named(later.blocks[1]),
        text: 'A gull takes the last of the bread. '.repeat(12).trim(),
      },
    ],
  })
  expect(previews[0].omitted_scenes).toEqual(['10A'])
  const [overflow] = previews[1].new_pages as [string]
  expect(overflow).toMatch(/^\d+A$/)
  await typeKeys(page, '{Mod+Shift+A}')
  await expect(aiPanel(page).getByText(`Makes page ${overflow}`)).toBeVisible()
  await ai.call('apply_script_edits', { proposal_id })
  expect((await labels()).filter((label) => label !== overflow)).toEqual(blue)
  expect(blue.filter((label) => !label.endsWith('A'))).toEqual(white)

  await typeKeys(page, '{Mod+Shift+R}')
  await panel.getByRole('button', { name: 'Issue Pink…' }).click()
  await dialog.getByLabel('Date').fill('2027-03-11')
  await dialog.getByRole('button', { name: 'Issue', exact: true }).click()
  await panel.getByRole('button', { name: 'Export the Pink pages' }).click()
  const pink = await exportAs('pink')
  const tenA = (await report()).scenes.find(({ number }: { number: string }) => number === '10A').page
  expect([...pink.keys()]).toEqual([tenA, overflow.slice(0, -1), overflow])
  for (const text of pink.values()) expect(text).toContain('Pink 2027-03-11')
  expect(pink.get(tenA)).toMatch(/OMITTED.* 10A 10A ?\*/)
  expect([...pink.values()].join(' ')).toContain('A gull takes')

  await panel.getByText('Lock pages').click()
  await expect.poll(labels).not.toContain(overflow)
  await panel.getByRole('button', { name: 'Put the old locks back' }).click()
  await expect.poll(labels).toContain(overflow)

  // The dialogs, on a short script
  await importScript(app, 'INT. MILL - DAY\n\nWREN\nGo.\n\nEXT. PIER - DAY\n\nODA\nStay.')
  await panel.getByText('Lock scene numbers').click()
  await clickAtEnd(line('Go.'))
  await typeKeys(page, '{Enter}int. loft{Escape}{Enter}Dust.')
  await panel.getByRole('button', { name: 'Give scene 1A another number' }).click()
  await dialog.getByLabel('Scene number').fill('2')
  await expect(dialog.getByText('Another scene has this number.')).toBeVisible()
  await app.checkDialog()
  await typeKeys(page, '{Backspace}1x{Enter}')
  await expect(editor.locator('[data-scene-number="1X"]')).toBeAttached()

  await app.clickMenu('production.colors')
  await dialog.getByRole('button', { name: 'Move Pink up' }).click()
  await app.checkDialog()
  await dialog.getByRole('button', { name: 'Save' }).click()
  await expect(dialog).toBeHidden()
  await app.clickMenu('production.markChanges')
  await app.checkDialog()
  await dialog.getByRole('button', { name: 'Mark as Pink' }).click()
  await expect(editor.locator('[data-text="*"]')).toHaveCount(2)
  await app.checkAccessibility()
  await clickAtEnd(line('Dust.'))
  await app.clickMenu('production.clearMarks')
  await expect(editor.locator('[data-text="*"]')).toHaveCount(1)

  await app.clickMenu('go.history')
  await page.getByRole('option', { name: /Locked draft/ }).click()
  await page.getByRole('button', { name: 'Mark as Pink' }).click()
  await page.getByText('Script', { exact: true }).click()
  await expect(editor.locator('[data-text="*"]')).toHaveCount(2)

  await app.clickMenu('file.export')
  await dialog.getByText('Fountain', { exact: true }).click()
  await expect(dialog.getByText('leaves out revision marks and the lock on scene numbers')).toBeVisible()
  await page.keyboard.press('Escape')

  await panel.getByRole('button', { name: 'Sides' }).click()
  await dialog.getByRole('option', { name: 'ODA' }).click()
  await dialog.getByText('A watermarked copy').click()
  await dialog.getByLabel('Names').fill('Camera\nSound')
  await app.screenshot('production-sides')
  await app.checkAccessibility()
  await app.answerSaveDialog(info.outputPath('sides.pdf'))
  await dialog.getByRole('button', { name: /^Export/ }).click()
  await expect(page.getByText('Saved 2 watermarked copies')).toBeVisible({ timeout: 60_000 })
  expect((await readPdf(info.outputPath('sides - Sound.pdf'))).get('1')).toMatch(/Sound.*PIER/)
})
