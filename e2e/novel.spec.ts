import { join } from 'node:path'
import { scriptEditor, shownBlocks, typeKeys } from './support/editor'
import { aiPanel } from './support/edits'
import { addApp, mcpClient } from './support/mcp'
import { expect, test } from './support/test'

const OPENING = 'The ferry came in late, as it had every evening since the storm, and nobody on the pier said a word.'

async function startNovel(app, language) {
  const { project_id } = await app.call('new_project', { title: 'Low Tide', type: 'novel', language })
  await app.page.getByRole('link', { name: 'Low Tide' }).click()
  await expect(scriptEditor(app.page)).toBeFocused()
  return project_id
}

test('a novelist writes, arranges chapters and meets a goal', async ({ app }) => {
  const page = await app.launch()
  const project_id = await startNovel(app, 'en')
  const text = scriptEditor(page)
  const chapters = page.getByRole('grid', { name: 'Chapters' }).getByRole('row')
  const button = (name) => page.getByRole('button', { name })
  const titles = async () => (await app.call('list_parts', { project_id })).parts.map(({ title }) => title)

  await test.step('typing gives typographic signs, emphasis, headings, quotes and scene breaks', async () => {
    await app.screenshot('novel-empty')
    await page.keyboard.insertText(OPENING)
    await typeKeys(page, `{Enter}"It's *late*--again..."{Enter}***{Enter}# Dawn{Enter}> No boats.{Enter}{Enter}Gulls.`)
    expect(await shownBlocks(page)).toEqual([
      `paragraph: ${OPENING}`,
      'paragraph: “It’s late—again…”',
      'scene_break: ',
      'heading: Dawn',
      'quote: No boats.',
      'paragraph: Gulls.',
    ])
    await expect(text.locator('em')).toHaveText('late')
    await page.getByRole('textbox', { name: 'Chapter title' }).fill('The Ferry')
    await button('Chapter outline').click()
    await typeKeys(page, 'Oda waits.{Escape}')
    await expect(text).toBeFocused()
    expect(await app.call('read_novel', { project_id, chapter: 1 })).toMatchObject({ outline: 'Oda waits.' })
  })

  await test.step('the day’s words count toward the goal', async () => {
    await button('28 words').click()
    const progress = page.getByRole('dialog', { name: 'Word count and goal' })
    await progress.getByRole('textbox', { name: /Daily goal/ }).fill('40')
    await page.keyboard.press('Enter')
    await expect(progress).toContainText('28 of 40 words')
    await expect(progress.getByRole('listitem').last()).toContainText('28')
    await app.screenshot('novel-goal')
    await app.checkAccessibility()
    await page.keyboard.press('Escape')
    await expect(progress).toBeHidden()
  })

  await test.step('copy and paste keep emphasis, also from another program', async () => {
    await text.focus()
    await typeKeys(page, '{Mod+a}{Mod+c}{Mod+Shift+n}')
    await expect(text).toHaveText('')
    await typeKeys(page, '{Mod+v}')
    await expect(text.locator('em')).toHaveText('late')
    await expect(text.locator('[data-kind=scene_break]')).toHaveCount(1)
    await text.evaluate((element) => {
      const clipboardData = new DataTransfer()
      clipboardData.setData('text/html', '<p>One <span style="font-style:italic">two</span></p><h2>Three</h2>')
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
    })
    expect((await shownBlocks(page)).slice(-2)).toEqual(['paragraph: One two', 'heading: Three'])
    await expect(text.locator('em')).toHaveText(['late', 'two'])
  })

  await test.step('Chinese and Korean are composed and counted', async () => {
    await button('New chapter').click()
    await expect(text).toHaveText('')
    await text.focus()
    const cdp = await page.context().newCDPSession(page)
    for (const [typed, chosen] of [
      ['ta', '她推开了窗。'],
      ['받', '바다가'],
      [' 보', ' 보인다'],
    ]) {
      await cdp.send('Input.imeSetComposition', {
        text: typed,
        selectionStart: typed.length,
        selectionEnd: typed.length,
      })
      await cdp.send('Input.insertText', { text: chosen })
    }
    await expect(text).toHaveText('她推开了窗。바다가 보인다')
    await expect(button('7 words')).toBeVisible()
  })

  await test.step('chapters are renamed, moved, removed and brought back', async () => {
    await chapters.nth(2).getByText('Chapter 3').dblclick()
    await typeKeys(page, 'Window{Enter}{Alt+ArrowUp}')
    await expect.poll(titles).toEqual(['The Ferry', 'Window', ''])
    await chapters.nth(0).dragTo(chapters.nth(2), { targetPosition: { x: 60, y: 26 } })
    await expect.poll(titles).toEqual(['Window', '', 'The Ferry'])
    await chapters.nth(0).hover()
    await button(/Actions for.*Window/).click()
    await page.getByRole('menuitem', { name: 'Remove' }).click()
    await expect(chapters).toHaveCount(2)
    await button('Undo').click()
    await expect.poll(titles).toEqual(['Window', '', 'The Ferry'])
    await typeKeys(page, '{Mod+k}')
    await page.getByRole('dialog').locator('input').fill('ferry')
    await page.getByRole('dialog').getByText('The Ferry').click()
    await expect(page.getByRole('textbox', { name: 'Chapter title' })).toHaveValue('The Ferry')
  })

  await test.step('focus mode leaves one paragraph, and typewriter mode keeps its line still', async () => {
    await typeKeys(page, '{Mod+Shift+d}{Mod+Shift+t}{Mod+End}')
    await expect(chapters).toHaveCount(0)
    await expect(text.getByText(OPENING)).toHaveCSS('opacity', '0.35')
    const line = async () => (await text.locator('[data-current]').boundingBox()).y
    const before = await line()
    await typeKeys(page, '{Enter}Fog.{Enter}Bells.')
    expect(Math.abs((await line()) - before)).toBeLessThan(4)
    await app.screenshot('novel-focus')
    await typeKeys(page, '{Mod+Shift+d}')
    await expect(chapters).toHaveCount(3)
  })

  await test.step('the book goes out from the File menu, through the command, and in again', async () => {
    const [epub, docx] = ['book.epub', 'book.docx'].map((name) => join(app.folder, name))
    await app.answerSaveDialog(epub)
    await typeKeys(page, '{Mod+Shift+e}')
    await page.getByRole('dialog').getByText('EPUB', { exact: true }).click()
    await page.getByRole('dialog').getByRole('button', { name: 'Export' }).click()
    await expect(page.getByText(/book\.epub/)).toBeVisible()
    expect(await app.command(['convert', epub, docx])).toMatchObject({ code: 0 })
    await app.answerOpenDialog(docx)
    await typeKeys(page, '{Mod+o}')
    await button('Done').click()
    await expect(chapters).toHaveText([/Window/, /Chapter 2/, /The Ferry/])
    await expect(text).toHaveText('她推开了窗。바다가 보인다')
  })
})

test('an AI app edits a chapter while its writer types', async ({ app }) => {
  let page = await app.launch()
  const project_id = await startNovel(app, 'fr')
  const ai = await mcpClient(app, await addApp(app, 'Claude'))
  const read = () => ai.call('read_novel', { project_id, chapter: 1 })
  const propose = async (...edits) =>
    (await ai.call('propose_novel_edits', { project_id, chapter: 1, base_rev: (await read()).rev, edits })).proposal_id
  const apply = async (proposal_id) => (await ai.call('apply_novel_edits', { proposal_id })).batch_id
  await typeKeys(page, `*Le bac* tarde *ce soir*.{Enter}"Rien"`)
  const first = await propose({ op: 'replace', find: 'tarde', replace: 'sombre' }, { op: 'append', text: 'Fin.' })

  const batch_id = await test.step('the edit and the typing both survive, and so do the italics', async () => {
    await expect(scriptEditor(page).locator('del')).toHaveText('tarde')
    await expect(scriptEditor(page).locator('ins')).toHaveText(['sombre', 'Fin.'])
    await expect(aiPanel(page)).toBeVisible()
    await app.screenshot('novel-pencil')
    await app.checkAccessibility()
    const typing = page.keyboard.type(', dit Oda, qui guette la mer.', { delay: 20 })
    await expect(scriptEditor(page)).toContainText(', d')
    const [applied] = await Promise.all([apply(first), typing])
    expect((await read()).text).toBe(
      'Le bac sombre ce soir.\n\n«\u00a0Rien\u00a0», dit Oda, qui guette la mer.\n\nFin.',
    )
    await expect(scriptEditor(page).locator('em')).toHaveText(['Le bac', 'ce soir'])
    // The app's word is no part of the writer's day.
    await expect.poll(async () => Object.values(await app.call('list_writing_days', { project_id }))).toEqual([12])
    return applied
  })

  await test.step('undo after a restart keeps the later writing', async () => {
    page = await app.restart()
    await expect(scriptEditor(page)).toBeFocused()
    await typeKeys(page, '{Mod+Home}Hier. ')
    await ai.call('undo_novel_edits', { batch_id })
    await expect
      .poll(() => shownBlocks(page))
      .toEqual(['paragraph: Hier. Le bac tarde ce soir.', 'paragraph: «\u00a0Rien\u00a0», dit Oda, qui guette la mer.'])
  })

  await test.step('undo is refused after typing inside the edited words', async () => {
    const second = await apply(await propose({ op: 'replace', find: 'la mer', replace: 'les flots' }))
    await expect(scriptEditor(page)).toContainText('les flots.')
    await typeKeys(page, `{Mod+End}${'{ArrowLeft}'.repeat(6)}grands `)
    await expect(ai.call('undo_novel_edits', { batch_id: second })).rejects.toThrow(/mcp\.undoConflict/)
    expect((await read()).text).toContain('guette les grands flots.')
  })

  await test.step('a chapter that goes while it is open takes no typing into another, and can be restored', async () => {
    const edits = [{ op: 'add_chapter', title: 'Après', text: 'Plus tard.' }]
    const added = await ai.call('apply_project_edits', await ai.call('propose_project_edits', { project_id, edits }))
    await page.getByRole('row', { name: 'Après' }).click()
    await expect(scriptEditor(page)).toHaveText('Plus tard.')
    await ai.call('undo_project_edits', { batch_id: added.batch_id })
    await expect(page.getByText('“Après” was removed.')).toBeVisible()
    await expect(scriptEditor(page)).toHaveCount(0)
    await page.getByRole('button', { name: 'Restore' }).click()
    await expect(scriptEditor(page)).toHaveText('Plus tard.')
  })
})
