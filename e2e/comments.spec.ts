import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { importScript, openScript, scriptEditor, shownBlocks, typeKeys } from './support/editor'
import { addApp, mcpClient } from './support/mcp'
import { expect, test } from './support/test'

const SCRIPT = `INT. PIER OFFICE - DAY

Gulls wheel past the window. The kettle sings on the stove.

ÉLOÏSE
*Will* is late again. He will miss the tide.

EXT. OPEN SEA - NIGHT

A bell rings. Will rows. 窗外下着雨。
`
const NOVEL = `# The harbour

It had rained since morning, and the boats lay low in the water. Nobody on the quay had seen Will go out, and nobody would say so afterwards. “I don’t know,” said Mara, when they asked her.

She counted the lamps.

# The open sea

Will rowed until the lamps were gone.
`

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true })
const tinted = (page: Page) => scriptEditor(page).locator('[data-commented]')
const shows = (page: Page, block: string) => expect.poll(() => shownBlocks(page)).toContain(block)

/** Selects the first match of some words, from the keyboard. */
async function select(page: Page, words: string) {
  await typeKeys(page, '{Mod+f}')
  await expect(field(page, 'Find')).toBeFocused()
  await field(page, 'Find').fill(words)
  await expect(page.locator('[data-match=current]').first()).toBeVisible()
  await typeKeys(page, '{Escape}')
  await expect(scriptEditor(page)).toBeFocused()
}

async function comment(page: Page, text: string) {
  await typeKeys(page, '{Mod+Shift+M}')
  await expect(field(page, 'Your comment')).toBeFocused()
  await page.keyboard.insertText(text)
  await typeKeys(page, '{Enter}')
  await expect(scriptEditor(page)).toBeFocused()
}

test('a writer comments, finds and replaces', async ({ app }) => {
  test.slow()
  const page = await app.launch()
  const project_id = await importScript(app, SCRIPT)
  const ai = await mcpClient(app, await addApp(app, 'Script reader'))
  const panel = page.getByRole('tabpanel')

  await test.step('a comment on some words follows them through a split and a join', async () => {
    await expect(page.getByRole('button', { name: /^Page/ })).toBeVisible()
    await select(page, 'kettle sings')
    await expect(button(page, 'Add comment')).toBeVisible()
    await comment(page, 'Too cosy? <b>Maybe.</b>')
    await expect(button(page, '1 comment')).toBeVisible()
    await select(page, 'The kettle')
    await typeKeys(page, '{ArrowLeft}{Enter}')
    await expect(scriptEditor(page).locator('[data-kind]', { hasText: /^The kettle/ })).toBeVisible()
    await expect(tinted(page)).toHaveText(['kettle sings'])
    await typeKeys(page, '{Backspace}')
    await select(page, 'kettle')
    await typeKeys(page, '{ArrowRight} softly')
    await expect(tinted(page)).toHaveText(['kettle softly sings'])
  })

  await test.step('an app replies and comments, and the writer answers in the margin', async () => {
    const { comments } = await ai.call('list_comments', { project_id })
    const reply = { reply_to: comments[0].comment_id, text: 'It sets up the silence in scene 2.' }
    await ai.call('add_comment', { project_id, ...reply, request_id: '1' })
    await ai.call('add_comment', {
      project_id,
      anchor: { quote: 'A bell rings.' },
      text: 'Whose bell?',
      request_id: '2',
    })
    await button(page, '2 comments').click()
    const card = page.getByRole('dialog', { name: 'Comments' })
    await expect(card).toContainText(/Too cosy\? <b>Maybe.<\/b>.*Script readerAI/)
    await button(page, 'Reply').click()
    await typeKeys(page, 'Keep it')
    await app.screenshot('comment-margin')
    await app.checkAccessibility()
    await typeKeys(page, '{Enter}')
    await card.getByRole('button', { name: 'Edit comment' }).nth(1).click()
    await typeKeys(page, ', then.{Enter}')
    await expect(card).toContainText(/edited.*Keep it, then\./)
    await typeKeys(page, '{Mod+Alt+ArrowDown}')
    await expect(card).toContainText('Whose bell?')
    await typeKeys(page, '{Escape}')
    await expect(scriptEditor(page)).toBeFocused()
  })

  await test.step('the list keeps a comment whose words are gone, and resolves and reopens', async () => {
    await select(page, 'A bell rings. ')
    await typeKeys(page, '{Backspace}{Mod+Alt+M}')
    const bell = panel.getByRole('article').filter({ hasText: 'Whose bell?' })
    await expect(bell).toContainText('A bell rings.No longer in the text')
    await field(page, 'Comment on the whole script').fill('The second act is short.')
    await typeKeys(page, '{Enter}')
    await expect(panel.getByRole('article')).toHaveCount(3)
    await app.screenshot('comment-list')
    await app.checkAccessibility()
    await bell.getByRole('button', { name: 'Resolve' }).click()
    await expect(page.getByRole('tab', { name: 'Comments' })).toHaveText('Comments2')
    await panel.getByText('Resolved', { exact: true }).click()
    await bell.getByRole('button', { name: 'Reopen' }).click()
    await expect(page.getByRole('tab', { name: 'Comments' })).toHaveText('Comments3')
  })

  await test.step('a deleted comment leaves its replies, and Undo brings it back', async () => {
    await panel.getByText('Open', { exact: true }).click()
    const kettle = panel.getByRole('article').filter({ hasText: 'Keep it, then.' })
    await kettle.getByRole('button', { name: 'Delete comment' }).first().click()
    await expect(kettle).toContainText('Comment deleted.')
    await app.screenshot('comment-deleted')
    await button(page, 'Undo').last().click()
    await expect(kettle).toContainText('Too cosy?')
  })

  await test.step('find steps through matches, and each replace is one undo', async () => {
    const bar = page.getByRole('search', { name: 'Find' })
    await scriptEditor(page).press('ControlOrMeta+Home')
    await typeKeys(page, '{Mod+Alt+F}will')
    await expect(bar.getByRole('status')).toHaveText('1 of 3')
    await typeKeys(page, '{Shift+Enter}')
    await expect(bar.getByRole('status')).toHaveText('3 of 3')
    await bar.getByRole('button', { name: 'Match case' }).click()
    await field(page, 'Find').fill('Will')
    await expect(bar.getByRole('status')).toHaveText('2 of 2')
    await field(page, 'Replace with').fill('Tom')
    await app.screenshot('find')
    await app.checkAccessibility()
    await button(page, 'Replace').click()
    await shows(page, 'action: Tom rows. 窗外下着雨。')
    await field(page, 'Find').fill('i')
    await button(page, 'Replace all').click()
    await shows(page, 'dialogue: WTomll Toms late agaTomn. He wTomll mTomss the tTomde.')
    await typeKeys(page, '{Mod+z}')
    await shows(page, 'dialogue: Will is late again. He will miss the tide.')
    await shows(page, 'action: Tom rows. 窗外下着雨。')
    await bar.getByRole('button', { name: 'Match case' }).click()
    await typeKeys(page, '{Escape}')
  })

  await test.step('search lists results by kind, and leads to each', async () => {
    await typeKeys(page, '{Mod+Shift+F}')
    await field(page, 'Search the project').fill('éloïse')
    await expect(panel.getByRole('group')).toHaveText([/^Characters 1ÉLOÏSE/i, /^Script 1ÉLOÏSE/])
    await field(page, 'Search the project').fill('silence')
    await panel.getByRole('option', { name: 'silence' }).click()
    await expect(page.getByRole('dialog', { name: 'Comments' })).toContainText('Too cosy?')
    await typeKeys(page, '{Escape}')
  })

  await test.step('a card on the board takes a comment, and the list leads from there to the text', async () => {
    await field(page, 'Search the project').fill('éloïse')
    await panel.getByRole('option', { name: 'Éloïse' }).first().click()
    await expect(page.getByRole('main').getByRole('heading', { name: 'Éloïse' })).toBeVisible()
    await page.getByRole('banner').getByRole('button', { name: 'Board' }).click()
    await button(page, 'Comments on EXT. OPEN SEA - NIGHT (0)').click()
    await expect(field(page, 'Your comment')).toBeFocused()
    await typeKeys(page, 'Earlier?{Enter}')
    await expect(page.getByRole('dialog').getByRole('article')).toContainText('Earlier?')
    await typeKeys(page, '{Mod+Alt+M}')
    await app.screenshot('comment-card')
    await app.checkDialog()

    await typeKeys(page, '{Escape}')
    await expect(button(page, 'Comments on EXT. OPEN SEA - NIGHT (1)')).toBeVisible()
    await panel.getByRole('button', { name: 'kettle softly sings' }).click()
    await expect(tinted(page)).toHaveText(['kettle softly sings'])
    await typeKeys(page, '{Mod+Shift+F}')
  })

  await test.step('in a novel, the same across chapters', async () => {
    const path = join(app.folder, 'novel.md')
    writeFileSync(path, NOVEL)
    await openScript(app, (await app.call('import_file', { path, type: 'novel' })).project_id)
    await expect(field(page, 'Search the project')).toHaveValue('')
    await select(page, "I don't know")
    await comment(page, 'She does know.')
    await expect(tinted(page)).toHaveText(['I don’t know'])
    await field(page, 'Search the project').fill('Will')
    await button(page, 'Show replace').click()
    await field(page, 'Replace with').fill('Tom')
    await expect(button(page, 'Replace 2')).toBeVisible()
    await app.screenshot('search')
    await app.checkAccessibility()
    await panel.getByRole('option', { name: 'Will rowed' }).click()
    await expect(page.locator('[data-kind]:has([data-match=current])')).toHaveText(/^Will rowed/)
    await button(page, 'Replace 2').click()
    await shows(page, 'paragraph: Tom rowed until the lamps were gone.')
    await panel.getByRole('button', { name: 'Undo' }).click()
    await shows(page, 'paragraph: Will rowed until the lamps were gone.')
  })
})
