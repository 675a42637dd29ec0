import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { importScript, scriptEditor, typeKeys } from './support/editor'
import { addApp, mcpClient } from './support/mcp'
import type { Scenaloom } from './support/scenaloom'
import { expect, test } from './support/test'

const NAMES = ['WREN', 'TAM', 'ODA', 'NED', 'UMA']
const PLACES = ['INT. MILL', 'EXT. PIER', 'INT. FERRY CABIN', 'EXT. SALT MARSH']
// Browsers and Final Draft break several of these in different places.
const SENTENCES = [
  'The tide is out.',
  'Nobody told me--nobody at all--about the well-worn rope.',
  'Who?What?Where do you think the lantern went?',
  'It was rope/chain/whatever—and then…nothing.',
  'I *counted* them **twice**, all twenty-seven of them.',
  'Voilà, le four est froid\u202f!',
  'We wait here until the bell rings again, and then we go.',
  '船还没来，码头上空无一人，雨却停了。',
  'Жизнь прекрасна, 조금만 기다려.',
]

function script(scenes: number): string {
  let turn = 0
  const prose = (count: number) =>
    Array.from({ length: count }, () => SENTENCES[(++turn * 7 + (turn >> 2)) % SENTENCES.length]).join(' ')
  const scene = (at: number) => [
    `${PLACES[((at * at) % 7) % 4]} - ${at % 3 ? 'DAY' : 'NIGHT'}`,
    `!${prose(2 + (at % 6))}`,
    ...Array.from(
      { length: 1 + (at % 4) },
      (_, line) => `${NAMES[(at + line * line) % 5]}\n${prose(1 + ((at + line) % 7))}`,
    ),
    ...(at % 5 === 2 ? [`UMA\n${prose(1)}`, `NED ^\n(over her)\n${prose(2)}`, 'CUT TO:'] : []),
  ]
  return `${Array.from({ length: scenes }, (_, at) => scene(at).join('\n\n')).join('\n\n')}\n`
}

const squeeze = (text: string) => text.replace(/\s|\(CONT'D\)/g, '').toUpperCase()

/** What the editor shows: where each page starts, and the text of each line as the browser broke it. */
function onScreen(page: Page) {
  return scriptEditor(page).evaluate((editor) => {
    const starts = [{ label: '1', block: 0, offset: 0 }]
    const lines: string[][] = [[]]
    let [block, offset, lastTop] = [-1, 0, NaN]
    const walker = document.createTreeWalker(editor)
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (node instanceof HTMLElement && node.dataset.kind) [block, offset, lastTop] = [block + 1, 0, NaN]
      if (node instanceof HTMLElement && node.dataset.page) {
        starts.push({
          label: node.dataset.page,
          ...(node.closest('p') ? { block, offset } : { block: block + 1, offset: 0 }),
        })
        lines.push([])
      }
      if (!(node instanceof Text)) continue
      const range = new Range()
      for (let at = 0; at < node.length; at++, offset++) {
        if (!node.data[at]!.trim()) continue
        range.setStart(node, at)
        range.setEnd(node, at + 1)
        const { top } = range.getBoundingClientRect()
        if (!(Math.abs(top - lastTop) < 8)) lines.at(-1)!.push('')
        lines.at(-1)![lines.at(-1)!.length - 1] += node.data[at]!
        lastTop = top
      }
    }
    return { starts, lines }
  })
}

/** The lines of each page of the exported PDF, without page numbers, (MORE) and repeated cues. */
async function onPaper(app: Scenaloom, project_id: string): Promise<string[][]> {
  const path = join(app.folder, 'script.pdf')
  await app.answerSaveDialog(path)
  await app.call('export_file', { project_id, format: '.pdf' })
  const pdf = await getDocument({ data: new Uint8Array(readFileSync(path)) }).promise
  const pages: string[][] = []
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number)
    const lines: string[] = []
    let last = NaN
    for (const item of (await page.getTextContent()).items) {
      if (!('str' in item) || !item.str.trim()) continue
      const baseline = page.view[3]! - item.transform[5]
      if (baseline > 72) lines.push((baseline === last ? lines.pop()! : '') + item.str)
      last = baseline
    }
    pages.push(lines.filter((line) => line !== '(MORE)').map(squeeze))
  }
  return pages
}

async function runCommand(page: Page, name: string): Promise<void> {
  await typeKeys(page, '{Mod+k}')
  await page.getByRole('combobox').fill(name)
  await page.getByRole('option', { name }).first().click()
}

test('the editor, the PDF and get_script_report agree on every page, as the writer types and sets it up', async ({
  app,
}) => {
  const page = await app.launch()
  const project_id = await importScript(app, script(14))
  const ai = await mcpClient(app, await addApp(app))
  const editor = scriptEditor(page)
  const status = page.getByRole('button', { name: /^Page \d+ of/ })
  const expectAgreement = async () => {
    const { page_starts, pages } = await ai.call('get_script_report', { project_id })
    await expect.poll(async () => (await onScreen(page)).starts).toEqual(page_starts)
    const { lines } = await onScreen(page)
    expect(lines.map((own) => own.map(squeeze))).toEqual(await onPaper(app, project_id))
    await expect(status).toContainText(`of ${pages}`)
    return page_starts as { label: string; block: number; offset: number }[]
  }

  const starts = await expectAgreement()
  await test.step('pages are as tall as paper', async () => {
    const feet = await editor
      .getByRole('separator')
      .evaluateAll((edges) => edges.map((edge) => edge.getBoundingClientRect().bottom))
    const { width } = (await editor.boundingBox())!
    expect(feet[1]! - feet[0]!).toBeCloseTo(((1056 + 16) * width) / 816, 0)
  })

  await test.step('go to a page that opens inside a speech, and type on both sides of the break', async () => {
    const split = editor.locator('[data-kind=dialogue] [data-page]').first()
    const label = (await split.getAttribute('data-page'))!
    await expect(split.locator('[data-text]')).toHaveCount(3)
    await typeKeys(page, '{Mod+Shift+J}')
    await page.getByRole('textbox', { name: 'Page number' }).fill('999')
    await typeKeys(page, '{Enter}')
    await expect(page.getByRole('dialog')).toContainText(`The last is ${starts.length}.`)
    await app.checkDialog()

    await page.getByRole('textbox', { name: 'Page number' }).fill(label)
    await typeKeys(page, '{Enter}')
    await expect(editor).toBeFocused()
    await expect(status).toContainText(`Page ${label} of`)
    await typeKeys(page, 'Afterwards, ')
    await split.evaluate((edge) => edge.scrollIntoView({ block: 'center' }))
    await app.screenshot('pages-more')
    await app.checkAccessibility()
    await typeKeys(page, '{ArrowUp}')
    await expect(status).toContainText(`Page ${Number(label) - 1} of`)
    await expect(editor).toContainText('Afterwards, ')
  })

  const pushed = await test.step('new lines push the later pages on', async () => {
    await typeKeys(page, `{Mod+Home}{End}${'{Enter}A gull.'.repeat(7)}`)
    return expectAgreement()
  })
  expect(pushed).not.toEqual(starts)

  await test.step('page setup', async () => {
    await runCommand(page, 'Page setup')
    await page.getByRole('dialog').getByText('A4').click()
    await expect(page.getByRole('radio', { name: 'A4' })).toBeChecked()
    expect(await expectAgreement()).not.toEqual(pushed)
    await page.getByRole('switch', { name: 'Scene numbers' }).press('Space')
    await app.screenshot('pages-setup')
    await app.checkAccessibility()
    await typeKeys(page, '{Escape}')
    await expect(editor.locator('[data-scene-number]')).toHaveCount(14)
    await editor.getByText('A gull.').first().click()
    await typeKeys(page, '{Mod+1}')
    await expect(editor.locator('[data-scene-number]').last()).toHaveAttribute('data-scene-number', '15')
  })

  await test.step('title page', async () => {
    await page.getByRole('button', { name: 'Title page' }).click()
    await typeKeys(page, 'Low Tide{Tab}Written by{Tab}Oda Wren{Tab}{Tab}Second draft{Tab}1 Pier Road{Enter}Saltby')
    await expect(page.getByRole('figure', { name: 'Preview' })).toContainText('Saltby')
    await app.screenshot('pages-title')
    await app.checkAccessibility()
    await typeKeys(page, '{Escape}')
    const lines = ['Low Tide', 'Written by', 'Oda Wren', 'Second draft', '1 Pier Road', 'Saltby']
    expect((await onPaper(app, project_id))[0]).toEqual(lines.map(squeeze))
  })
})

test('reports chart a script, lead to its scenes and export as CSV', async ({ app }) => {
  const page = await app.launch()
  const project_id = await importScript(app, script(24))
  const report = await app.call('get_script_report', { project_id })
  await page.getByRole('button', { name: 'Reports' }).click()
  await expect(page.getByRole('definition').first()).toHaveText(String(report.pages))
  await expect(page.getByRole('figure', { name: 'Dialogue by character' }).getByRole('listitem').first()).toContainText(
    report.characters[0].name,
  )
  await app.screenshot('reports')
  await app.checkAccessibility()

  const path = join(app.folder, 'scenes.csv')
  await app.answerSaveDialog(path)
  await page.getByRole('button', { name: 'Export as CSV · Scenes' }).click()
  await expect(page.getByText('Report exported.')).toBeVisible()
  expect(readFileSync(path, 'utf8').trim().split('\r\n')).toHaveLength(25)

  await page.getByRole('slider', { name: 'Scene lengths' }).focus()
  await typeKeys(page, '{End}{Enter}')
  await expect(scriptEditor(page)).toBeFocused()
  await expect(page.getByRole('button', { name: `Page ${report.scenes.at(-1).page} of` })).toBeVisible()
})
