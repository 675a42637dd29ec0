import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { plugCable } from '../src/server/testing/cable'
import { PASSWORD } from '../src/server/testing/client'
import { startMailbox } from '../src/server/testing/mailbox'
import { startNode } from '../src/server/testing/node'
import { importScript, scriptEditor, shownBlocks, typeKeys } from './support/editor'
import { addApp, mcpClient } from './support/mcp'
import { COMMAND, type Scenaloom } from './support/scenaloom'
import { expect, test } from './support/test'

const SCRIPT = `Title: Harbour

INT. PIER OFFICE - DAY

Gulls wheel past the window.

MARA
He is late again.

EXT. OPEN SEA - NIGHT

A bell rings.
`

const WRITING_COMMAND = /^(format|element|board|outline|bible|version)\.|\.(replace|apply|chooseElement|addShot|lock)/

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
const line = (page: Page, words: string) => scriptEditor(page).locator('[data-kind]', { hasText: words })
const shows = (page: Page, block: string) => expect.poll(() => shownBlocks(page)).toContain(block)

async function typeAtEndOf(page: Page, words: string, keys: string) {
  await line(page, words).click()
  await typeKeys(page, `{End}${keys}`)
}

async function createAccount(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name)
  await page.getByLabel('Email').fill(`${name.split(' ')[0]}@example.com`)
  await page.getByLabel('Password').fill(PASSWORD)
}

/** In each view, every field is read-only, nothing can be dragged and no command that writes is on offer. */
async function expectNothingToChange({ page, electron }: Scenaloom) {
  const main = page.getByRole('main')
  for (const [view, sign] of [
    ['Board', main.getByRole('textbox', { name: /^Summary of/ }).first()],
    ['Outline', main.getByRole('textbox', { name: 'Story outline' })],
    ['Bible', main.getByRole('textbox', { name: 'Biography' })],
    ['Studio', main.getByRole('radio', { name: 'Storyboard' })],
    ['Script', scriptEditor(page)],
  ] as const) {
    await page.getByRole('navigation', { name: 'Views' }).getByRole('button', { name: view }).click()
    if (view === 'Bible') await page.getByRole('row', { name: 'MARA' }).click()
    await expect(sign).toBeAttached()
    await expect(main.locator(':read-write, [draggable=true]')).toHaveCount(0)
    await expect(main.getByRole('button', { name: /^(Add|New|Rename|Remove|Generate|Apply|Put back)/ })).toHaveCount(0)
    const offered = () =>
      electron.evaluate(({ Menu }) =>
        Menu.getApplicationMenu()!.items.flatMap(({ submenu }) =>
          submenu?.items.filter(({ enabled }) => enabled).map(({ id }) => id),
        ),
      )
    await expect.poll(async () => (await offered()).filter((id) => WRITING_COMMAND.test(id ?? ''))).toEqual([])
  }
}

test('two writers share a script through a real server', async ({ newApp }) => {
  test.slow()
  const [ana, ben] = [newApp(), newApp()]
  const mailbox = await startMailbox()
  const server = await startNode(COMMAND, { ...mailbox.env, SCENALOOM_DATA_DIR: join(ana.folder, 'server') })
  const cable = await plugCable(server.url)
  ana.beforeDispose.push(mailbox.close, async () => {
    cable.close()
    await server.stop()
  })
  const [hers, his] = await Promise.all([ana.launch(), ben.launch()])

  await test.step('Ana makes the first account', async () => {
    await button(hers, 'Account').click()
    await hers.getByRole('radiogroup', { name: 'Account' }).getByText('Create account').click()
    await hers.getByLabel('Server or invitation link').fill(server.url)
    await createAccount(hers, 'Ana Ruiz')
    await button(hers, 'Create account').click()
    await expect(hers.getByRole('alert')).toContainText('set-up code')
    await hers.getByLabel('Code').fill(await server.setupCode())
    await ana.screenshot('sign-up')
    await ana.checkAccessibility()
    await button(hers, 'Create account').click()
    await expect(hers.getByText('Connected', { exact: true })).toBeVisible()
    await ana.screenshot('account')
    await ana.checkAccessibility()
  })

  const project_id = await importScript(ana, SCRIPT)

  await test.step('she invites Ben, who joins with the link in his mail', async () => {
    await button(hers, 'Share…').click()
    await ana.checkDialog()
    await button(hers, 'Share project').click()
    await hers.getByLabel('Email (optional)').fill('ben@example.com')
    await hers.keyboard.press('Enter')
    await expect(hers.getByRole('list', { name: 'People' })).toContainText('ben@example.com')
    await ana.screenshot('share')
    await ana.checkAccessibility()
    await button(hers, 'Stop sharing').click()
    await ana.checkDialog()
    await button(hers, 'Cancel').click()
    await hers.keyboard.press('Escape')

    await expect.poll(() => mailbox.mails.map(({ to }) => to)).toEqual([['ben@example.com']])
    const [link] = /\/join#[\w-]+/.exec(mailbox.mails[0]!.raw)!
    await button(his, 'Account').click()
    await his.getByLabel('Server or invitation link').fill(cable.url + link)
    await createAccount(his, 'Ben Okafor')
    await his.keyboard.press('Enter')
    await shows(his, 'dialogue: He is late again.')
  })

  await test.step('they type together, and see where the other is', async () => {
    await typeAtEndOf(hers, 'Gulls wheel', ' Rain.')
    await typeAtEndOf(his, 'A bell rings', ' Twice.')
    await shows(his, 'action: Gulls wheel past the window. Rain.')
    await shows(hers, 'action: A bell rings. Twice.')
    await his.keyboard.press('Shift+Home')
    await expect(line(hers, 'A bell rings').locator('[data-name="Ben Okafor"]')).toBeAttached()
    await expect(hers.getByRole('row', { name: 'OPEN SEA' }).getByRole('img', { name: 'Ben Okafor' })).toBeVisible()
    await expect(button(hers, 'Go to Ben Okafor')).toBeVisible()
    await expect(button(hers, 'Synced')).toBeVisible()
    await line(hers, 'A bell rings').hover()
    await ana.screenshot('together')
    // His caret stands at the start of that line.
    await line(hers, 'A bell rings').click()
    await typeKeys(hers, '{Home}{End}!')
    await shows(hers, 'action: A bell rings. Twice.!')
    await typeKeys(hers, '{Backspace}')
    await shows(his, 'action: A bell rings. Twice.')
  })

  await test.step('Ben goes offline and comes back', async () => {
    cable.pull()
    await expect(button(his, 'Offline')).toBeVisible()
    await expect(button(hers, 'Go to Ben Okafor')).toBeHidden()
    await typeAtEndOf(his, 'A bell rings', ' Fog.')
    await typeAtEndOf(hers, 'Gulls wheel', ' Wind.')
    await ben.screenshot('offline')
    cable.restore()
    await shows(hers, 'action: A bell rings. Twice. Fog.')
    await shows(his, 'action: Gulls wheel past the window. Rain. Wind.')
    await expect(button(his, 'Synced')).toBeVisible()
    await expect(line(hers, 'A bell rings').locator('[data-name="Ben Okafor"]')).toBeAttached()
  })

  const ai = await mcpClient(ana, await addApp(ana))

  await test.step('her AI app edits while he types, and cannot undo over his rewrite', async () => {
    const { document_hash, blocks } = await ai.call('read_script', { project_id })
    const { node_id, node_hash } = blocks[3]
    const edits = [{ op: 'rewrite_line', node_id, node_hash, text: 'He is never late.' }]
    const { proposal_id } = await ai.call('propose_script_edits', { project_id, document_hash, edits, guard: 'lines' })
    await typeAtEndOf(his, 'A bell rings', ' A')
    await shows(hers, 'action: A bell rings. Twice. Fog. A')
    const [{ batch_id }] = await Promise.all([ai.call('apply_script_edits', { proposal_id }), typeKeys(his, ' light.')])
    await shows(his, 'dialogue: He is never late.')
    await shows(hers, 'action: A bell rings. Twice. Fog. A light.')

    await typeAtEndOf(his, 'He is never', '{Backspace}, Mother.')
    await shows(hers, 'dialogue: He is never late, Mother.')
    expect(await ai.refusal('undo_script_edits', { batch_id })).toMatch(/^mcp\.undoConflict/)
  })

  await test.step('as a commenter Ben mentions Ana, who gets a mail, and her app’s unconfirmed mention sends none', async () => {
    const { people } = await ana.call('list_people', { project_id })
    const user_id = people.find((person: { is_you: boolean }) => !person.is_you).id
    await ana.call('set_role', { project_id, user_id, role: 'commenter' })
    await expect(scriptEditor(his)).toHaveAttribute('aria-readonly', 'true')

    await ana.answerMessageBox(1)
    const unconfirmed = { project_id, text: '@Ben Okafor unconfirmed', notify_mentions: true, request_id: 'mention' }
    expect((await ai.call('add_comment', unconfirmed)).notified).toEqual([])
    expect(await ana.answeredDialogs()).toMatchObject([{ detail: unconfirmed.text }])
    await typeKeys(his, '{Mod+Alt+M}')
    await expect(his.getByRole('article')).toContainText(/Test appAIfor Ana Ruiz.*@Ben Okafor unconfirmed/)
    await expect(button(his, 'Resolve')).toBeHidden()

    await line(his, 'Gulls wheel').click({ clickCount: 3 })
    await button(his, 'Add comment').first().click()
    await expect(his.getByLabel('Your comment')).toBeFocused()
    await typeKeys(his, 'Too wet, @a')
    await expect(his.getByRole('option')).toHaveText([/Ana Ruiz/])
    await ben.screenshot('mention')
    await typeKeys(his, '{Enter}')
    await expect(his.getByText('Emails Ana Ruiz')).toBeVisible()
    await typeKeys(his, '{Enter}')
    await button(hers, '1 comment').click()
    await expect(hers.getByRole('dialog')).toContainText(/Ben Okafor.*Too wet, @Ana Ruiz/)
    await typeKeys(hers, '{Escape}')
    await expect
      .poll(() => mailbox.mails.slice(1))
      .toEqual([{ to: ['ana@example.com'], raw: expect.stringContaining('Too wet, @Ana Ruiz') }])

    await ana.call('set_role', { project_id, user_id, role: 'editor' })
    await expect(scriptEditor(his)).toHaveAttribute('aria-readonly', 'false')
  })

  await test.step('made a viewer while offline, Ben keeps his words and can only read', async () => {
    cable.pull()
    await typeAtEndOf(his, 'A bell rings', ' Mine.')
    await button(hers, 'Share…').click()
    await hers.getByRole('button', { name: 'Role of Ben Okafor' }).click()
    await hers.getByRole('option', { name: 'Viewer' }).click()
    await expect(hers.getByRole('button', { name: 'Role of Ben Okafor' })).toHaveText('Viewer')
    const reloaded = his.waitForEvent('load')
    cable.restore()
    await reloaded
    await expect(his.getByText('kept as a version')).toBeVisible()
    await expect(scriptEditor(his)).toHaveAttribute('aria-readonly', 'true')
    await line(his, 'A bell rings').click()
    await typeKeys(his, 'x')
    await shows(his, 'action: A bell rings. Twice. Fog. A light.')
    await ben.screenshot('read-only')
    await expectNothingToChange(ben)
    await his.keyboard.press('ControlOrMeta+Shift+L')
    await expect(his.getByRole('listitem').filter({ hasText: 'Harbour' })).toContainText('Viewer')
    await ben.screenshot('shared-library')
  })

  expect(server.output()).not.toMatch(/"level":"error"|Bearer|Gulls/)
})
