import { join } from 'node:path'
import { importScript, openScript, scriptEditor, shownBlocks, typeKeys } from './support/editor'
import { aiPanel } from './support/edits'
import { addApp, mcpClient } from './support/mcp'
import { APP_ROOT } from './support/scenaloom'
import { expect, test } from './support/test'

const SCRIPT = `# Act one

INT. WILL'S MILL - DAY

The belt snaps. WILL drops the brass key.

MARA
Will you come? I know you will, Will.

WILL
Not today.

EXT. PIER - NIGHT

= Tam waits for a boat that is late.

TAM
Five more minutes.

MOM (O.S.)
Supper!

# Act two

INT. BOAT - DAWN

MARA
Row.`

test('the writer plans a script on the board, in the outline and in the bible, then a novel', async ({ app }) => {
  const page = await app.launch()
  const ai = await mcpClient(app, await addApp(app, 'Quill'))
  const project_id = await importScript(app, SCRIPT)
  const main = page.getByRole('main')
  const button = (name: string | RegExp) => main.getByRole('button', { name, exact: true })
  const field = (name: string) => page.getByRole('textbox', { name, exact: true })
  const show = (name: string) => page.getByRole('banner').getByRole('button', { name, exact: true }).click()
  const scenes = async () => (await ai.call('list_scenes', { project_id })).scenes
  const places = async () => (await scenes()).map(({ location }: { location: string }) => location).join()

  await test.step('the board', async () => {
    const before = await scenes()
    const anchor = { quote: 'Row.' }
    await ai.call('add_comment', { project_id, anchor, text: 'Too short?', request_id: 'c' })
    const comments = () => ai.call('list_comments', { project_id })
    const commented = await comments()
    await show('Board')
    await expect(field('Summary of EXT. PIER - NIGHT')).toHaveValue('Tam waits for a boat that is late.')
    await field('Summary of INT. BOAT - DAWN').pressSequentially('They leave.')
    await main.getByRole('listitem').filter({ hasText: 'BOAT - DAWN' }).getByRole('button', { name: 'Colour' }).click()
    await page.getByRole('menuitem', { name: 'Teal' }).click()
    await button('3 INT. BOAT - DAWN').dragTo(button(/^1 INT/), { targetPosition: { x: 10, y: 10 } })
    await expect.poll(places).toBe("BOAT,WILL'S MILL,PIER")
    expect((await scenes())[0]).toMatchObject({ node_id: before[2].node_id, summary: 'They leave.' })
    expect((await comments()).comments[0].anchor).toMatchObject({
      ...anchor,
      node_id: commented.comments[0].anchor.node_id,
    })
    await typeKeys(page, '{Alt+ArrowRight}')
    await expect.poll(places).toBe("WILL'S MILL,BOAT,PIER")
    await expect(button('2 INT. BOAT - DAWN')).toBeFocused()
    await typeKeys(page, '{Mod+Z}{Mod+Z}')
    await expect.poll(places).toBe("WILL'S MILL,PIER,BOAT")
    await button('New scene').click()
    await expect(field('Title')).toBeFocused()
    await typeKeys(page, 'EXT. REEF - DAY{Enter}Aground.')
    await expect.poll(async () => (await scenes())[3]).toMatchObject({ location: 'REEF', summary: 'Aground.' })
    await app.screenshot('board')
    await app.checkAccessibility()
  })

  await test.step('the outline, while an app writes in the same field', async () => {
    await show('Outline')
    await field('Story outline').pressSequentially('Will stays')
    const edits = [{ op: 'set_outline', text: 'A storm comes. Will stays' }]
    await ai.call('apply_project_edits', await ai.call('propose_project_edits', { project_id, edits }))
    await expect(field('Story outline')).toHaveValue(/^A storm/)
    await typeKeys(page, ' ashore.')
    await field('Target in pages').fill('10')
    for (const [at, title] of ['The wait', 'The belt snaps'].entries()) {
      await button('New beat').click()
      await expect(field(`Title of beat ${at + 1}`)).toBeFocused()
      await typeKeys(page, `${title}{Tab}No way back.`)
    }
    await button('Tie to a scene').last().click()
    await page.getByRole('searchbox', { name: 'Tie to a scene' }).fill('mill')
    await page.getByRole('option', { name: /MILL/ }).click()
    await button('Beat 2').press('Alt+ArrowUp')
    await expect(main.getByText('1 of 10 pages')).toBeVisible()
    expect(await ai.call('get_story_structure', { project_id })).toMatchObject({
      outline: 'A storm comes. Will stays ashore.',
      target_length: 10,
      beats: [
        { title: 'The belt snaps', text: 'No way back.', node_id: (await scenes())[0].node_id },
        { title: 'The wait' },
      ],
    })
    await app.screenshot('outline')
    await app.checkAccessibility()
  })

  await test.step('the bible', async () => {
    await show('Command palette')
    await page.getByRole('combobox').fill('mara')
    await page.getByRole('dialog').getByText('MARA', { exact: true }).click()
    await field('Occupation').fill('Ferry pilot')
    await button('Add another name').click()
    await typeKeys(page, 'Mom{Enter}')
    await expect(main.getByRole('region', { name: 'Scenes' }).getByRole('listitem')).toHaveCount(3)
    await app.answerOpenDialog(join(APP_ROOT, 'resources/icon.png'))
    await button('Add picture').click()
    await expect(main.getByRole('img', { name: 'Picture 1' })).toBeVisible()
    await main.getByRole('img', { name: 'Picture 1' }).click()
    await app.checkDialog()
    await page.keyboard.press('Escape')

    for (const [other, text] of [
      ['WILL', 'sister of'],
      ['TAM', 'mother of'],
    ]) {
      await button('Add relation').click()
      if (other === 'WILL') await app.checkDialog()

      await page.getByRole('option', { name: `${other} Character` }).click()
      await expect(field(`What MARA is to ${other}`)).toBeFocused()

      await typeKeys(page, text!)
    }
    await app.screenshot('bible-entry')
    await app.checkAccessibility()
    await button('Characters').click()
    await app.screenshot('bible')
    await app.checkAccessibility()
    await page.getByRole('button', { name: 'New character' }).first().click()
    await app.checkDialog()
    await page.keyboard.press('Escape')

    await main.getByText('Relations', { exact: true }).click()
    await app.screenshot('bible-map')
    await app.checkAccessibility()
    await button('WILL: MARA sister of WILL').click()

    await button('Rename').click()
    await field('New name').fill('Tom')
    await expect(page.getByRole('checkbox', { name: 'Change 5 of 6 uses' })).toBeVisible()
    await expect(page.getByRole('checkbox', { name: /^Will you come/ }).first()).not.toBeChecked()
    await app.screenshot('bible-rename')
    await app.checkAccessibility()
    await field('New name').press('Enter')
    await button(/TOM'S MILL/).click()
    await expect(scriptEditor(page)).toBeFocused()
    expect(await shownBlocks(page)).toContain('dialogue: Will you come? I know you will, Tom.')
    await page.getByRole('region', { name: 'Notifications' }).getByRole('button', { name: 'Undo' }).click()
    await expect.poll(() => shownBlocks(page)).toContain('character: WILL')
  })

  await test.step('a novel, with an app’s changes in the AI panel', async () => {
    const novel = {
      project_id: (await ai.call('create_project', { title: 'Thaw', type: 'novel', request_id: 'n' })).project_id,
    }
    await openScript(app, novel.project_id)
    await ai.call('propose_project_edits', {
      ...novel,
      summary: 'A second chapter, and Ada.',
      edits: [
        { op: 'add_chapter', title: 'Meltwater', text: 'Ada woke to the sound of water.', after_chapter: 1 },
        { op: 'add_entity', kind: 'character', name: 'Ada', fields: { occupation: 'Surveyor' } },
        { op: 'set_outline', chapter: 1, text: 'The river freezes.' },
      ],
    })
    await expect(aiPanel(page).getByText(/Occupation: Surveyor/)).toBeVisible()
    await app.screenshot('ai-project-edits')
    await aiPanel(page)
      .getByRole('button', { name: /^Apply/ })
      .click()
    await show('Board')
    await expect(field('Summary of Chapter 1')).toHaveValue('The river freezes.')
    await button('2 Meltwater').press('Alt+ArrowLeft')
    await show('Bible')
    await page.getByRole('row', { name: 'Ada' }).click()
    await expect(button('1 Meltwater')).toBeVisible()
    const [{ entity_id, rev }] = (await ai.call('list_entities', { ...novel, kind: 'character' })).entities
    await ai.call('update_entity', { ...novel, entity_id, base_rev: rev, fields: { age: '34' } })
    await expect(field('Age')).toHaveValue('34')
    await aiPanel(page).getByRole('article').filter({ hasText: '1 edit' }).getByRole('button', { name: 'Undo' }).click()
    await expect(field('Age')).toHaveValue('')
  })
})
