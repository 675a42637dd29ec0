import type { Page } from '@playwright/test'
import { importScript, openScript, scriptEditor, shownBlocks, typeKeys } from './support/editor'
import { addApp, mcpClient } from './support/mcp'
import { expect, test } from './support/test'

const expectEnd = (page: Page, ...blocks: string[]) =>
  expect.poll(async () => (await shownBlocks(page)).slice(-blocks.length)).toEqual(blocks)

test('a writer types a scene from the keyboard alone, and it is there after a restart', async ({ app }) => {
  let page = await app.launch()
  const { project_id } = await app.call('create_project', { title: 'Low Tide', type: 'screenplay', request_id: 'one' })
  const editor = await openScript(app, project_id)
  const options = page.getByRole('option')
  await app.screenshot('script-empty')

  await test.step('Enter and Tab', async () => {
    await typeKeys(page, 'ext{Tab}harbour wall{Tab}ni{Enter}Rain. {Mod+B}Anna{Mod+B} hauls a rope.{Enter}')
    await typeKeys(page, '{Tab}Anna{Enter}(breathless){Enter}It is not a net.{Tab}beat{Enter}It is a door.{Enter}')
    await typeKeys(page, '{Tab}Ann{Escape}{Enter}Then knock.{Enter}')
    await expectEnd(
      page,
      'scene_heading: EXT. harbour wall - NIGHT',
      'action: Rain. Anna hauls a rope.',
      'character: Anna',
      'parenthetical: (breathless)',
      'dialogue: It is not a net.',
      'parenthetical: (beat)',
      'dialogue: It is a door.',
      'character: Ann',
      'dialogue: Then knock.',
      'action: ',
    )
    await expect(editor.locator('strong')).toHaveText('Anna')
    await expect(editor.locator('[data-element]')).toHaveAttribute('data-element', 'Action')
  })

  await test.step('autocomplete and (CONT’D)', async () => {
    await typeKeys(page, '{Tab}')
    await expect(options).toHaveText(['ANNA', 'ANN'])
    await app.screenshot('script-autocomplete')
    await app.checkAccessibility()
    await typeKeys(page, '{Enter}You knock.{Enter}She waits.{Tab}an{Tab} (v{Enter}Please.{Enter}{Tab}ann{Enter}No.')
    await expectEnd(
      page,
      'character: ANNA',
      'dialogue: You knock.',
      'action: She waits.',
      'character: ANNA (V.O.)',
      'dialogue: Please.',
      'character: ann',
      'dialogue: No.',
    )
    await expect(editor.locator('[data-continued]')).toHaveText('ANNA (V.O.)')
  })

  await test.step('dual dialogue', async () => {
    await typeKeys(page, '{Mod+D}')
    const left = (await editor.getByText('Please.').boundingBox())!
    const right = (await editor.getByText('No.', { exact: true }).boundingBox())!
    expect(right.y).toBeCloseTo(left.y, 0)
    await expect(editor.locator('[data-side=right]')).toHaveText(['ann', 'No.'])
  })

  await test.step('one undo takes back what a rule did', async () => {
    await typeKeys(page, '{Enter}int.')
    await expectEnd(page, 'scene_heading: int.')
    await typeKeys(page, '{Mod+Z}')
    await expectEnd(page, 'action: int.')
    await typeKeys(page, '{Mod+Shift+Z} h{Tab}')
    await expectEnd(page, 'scene_heading: int. HARBOUR WALL - ')
    await typeKeys(page, 'dawn{Enter}A knock.[[louder?]] Silence.{Enter}{Tab}{Tab}cu{Enter}')
    await expectEnd(page, 'action: A knock.louder? Silence.', 'transition: CUT TO:', 'scene_heading: ')
    await expect(editor.locator('[data-aside=note]')).toHaveText('louder?')
  })

  await test.step('the element menu', async () => {
    await typeKeys(page, '{Enter}')
    await expect(page.getByRole('listbox', { name: 'Element' })).toBeVisible()
    await app.screenshot('script-element-menu')
    await page.getByRole('option', { name: 'End of act' }).click()
    await typeKeys(page, 'End of act one')
    await expectEnd(page, 'act_end: End of act one')
    await typeKeys(page, '{Mod+4}')
    await expectEnd(page, 'parenthetical: (End of act one)')
    await typeKeys(page, '{Mod+Z}')
    await expectEnd(page, 'act_end: End of act one')
  })

  const written = await shownBlocks(page)
  await expect(page.getByRole('grid', { name: 'Scenes' }).getByRole('row')).toHaveText([
    /1EXT. HARBOUR WALL - NIGHT/,
    /2INT. HARBOUR WALL - DAWN/,
  ])
  await app.screenshot('script')
  page = await app.restart()
  await expect.poll(() => shownBlocks(page)).toEqual(written)
})

const scene = (number: number) =>
  `INT. ROOM ${number} - DAY\n\nDust settles in room ${number}.\n\nWREN\nIs this ${number}?\n\nTAM\nIt is.\n\n`

test('a writer moves about a long script, and cuts and pastes Fountain', async ({ app }) => {
  const page = await app.launch()
  const project_id = await importScript(app, Array.from({ length: 60 }, (_, index) => scene(index + 1)).join(''))
  const editor = scriptEditor(page)
  const rows = page.getByRole('grid', { name: 'Scenes' }).getByRole('row')
  const original = await shownBlocks(page)

  await test.step('true geometry', async () => {
    await typeKeys(page, '{Mod+=}{Mod+-}')
    const paper = (await page.locator('[data-paper]').boundingBox())!
    const inches = (text: string) =>
      editor
        .getByText(text, { exact: true })
        .first()
        .evaluate((block, left) => {
          const range = document.createRange()
          range.selectNodeContents(block)
          return (range.getBoundingClientRect().x - left) / 96
        }, paper.x)
    expect(paper.width).toBe(8.5 * 96)
    expect([await inches('Dust settles in room 1.'), await inches('WREN'), await inches('It is.')]).toEqual([
      1.5, 3.5, 2.5,
    ])
  })

  await test.step('go to a scene', async () => {
    await typeKeys(page, '{Mod+J}')
    await page.getByRole('searchbox', { name: 'Scene number or heading' }).pressSequentially('42')
    await expect(page.getByRole('menuitem')).toHaveCount(1)
    await app.screenshot('script-go-to-scene')
    await app.checkDialog()

    await typeKeys(page, '{Enter}')
    await expect(editor).toBeFocused()
    await expect(editor.getByText('INT. ROOM 42 - DAY')).toBeInViewport()
    await typeKeys(page, '{Mod+]}')
    await expect(rows.and(page.locator('[aria-current]'))).toHaveText(/ROOM 43/)
    await expect(rows.and(page.locator('[aria-current]'))).toBeInViewport()
    await app.screenshot('script-long')
    await typeKeys(page, '{Mod+End}')
    await expect(editor.getByText('Is this 60?')).toBeInViewport()
  })

  await test.step('paste and copy', async () => {
    await app.electron.evaluate(({ clipboard }) =>
      clipboard.writeText('EXT. ROOF - DUSK\r\n\r\nWREN\r\n(low)\r\nThe *last* one.'),
    )
    await typeKeys(page, '{Enter}{Mod+V}')
    const pasted = [
      'scene_heading: EXT. ROOF - DUSK',
      'character: WREN',
      'parenthetical: (low)',
      'dialogue: The last one.',
    ]
    await expectEnd(page, ...pasted)
    await expect(editor.locator('em')).toHaveText('last')
    await typeKeys(page, '{Mod+A}{Mod+X}')
    await expect.poll(() => shownBlocks(page)).toHaveLength(1)
    const copied = await app.electron.evaluate(({ clipboard }) => clipboard.readText())
    expect(copied).toContain('EXT. ROOF - DUSK\n\nWREN\n(low)\nThe *last* one.')
    await typeKeys(page, '{Mod+V}')
    await expect.poll(() => shownBlocks(page)).toEqual([...original, ...pasted])
    await typeKeys(page, '{Mod+Z}{Mod+Z}{Mod+Z}{Mod+Z}')
    await expect.poll(() => shownBlocks(page)).toEqual(original)

    await app.electron.evaluate(({ clipboard }) => clipboard.writeText('a\n\n'.repeat(100_001)))
    await typeKeys(page, '{Mod+A}{Mod+V}')
    await expect(page.getByText(/Nothing was pasted.* 100,000 paragraphs/)).toBeVisible()
    expect(await shownBlocks(page)).toEqual(original)
  })

  await test.step('move a scene in the navigator', async () => {
    await typeKeys(page, '{Mod+Home}')
    await expect(rows.first()).toHaveText(/ROOM 1 /)
    await rows.first().focus()
    await typeKeys(page, '{Alt+ArrowDown}')
    await expect(rows.first()).toHaveText(/ROOM 2 /)
    const { scenes } = await app.call('list_scenes', { project_id })
    expect(scenes.slice(0, 2).map(({ location }: { location: string }) => location)).toEqual(['ROOM 2', 'ROOM 1'])
    await typeKeys(page, '{Mod+Z}')
    await expect.poll(() => shownBlocks(page)).toEqual(original)
  })
})

test('input methods compose undisturbed, also while an AI app edits the line', async ({ app }) => {
  const page = await app.launch()
  const project_id = await importScript(app, 'INT. PIER - DAY\n\nGulls cry.')
  const devtools = await page.context().newCDPSession(page)
  const compose = async (...steps: string[]) => {
    for (const text of steps)
      await devtools.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length })
  }
  const commit = (text: string) => devtools.send('Input.insertText', { text })
  const ai = await mcpClient(app, await addApp(app))
  const editLine = async (find: string, edit: object) => {
    const { document_hash, blocks } = await ai.call('read_script', { project_id })
    const { node_id, node_hash } = blocks.find(({ text }: { text: string }) => text.includes(find))
    const { proposal_id } = await ai.call('propose_script_edits', {
      project_id,
      document_hash,
      edits: [{ node_id, node_hash, ...edit }],
    })
    await ai.call('apply_script_edits', { proposal_id })
  }

  await test.step('a dead key', async () => {
    await typeKeys(page, '{Mod+End}{Enter}m')
    await compose('´')
    await commit('á')
    await typeKeys(page, 's')
    await expectEnd(page, 'action: más')
  })

  await test.step('Shift+Enter and Enter in the middle of a Korean syllable', async () => {
    await typeKeys(page, '{Enter}')
    await compose('ㅂ', '바', '받')
    await commit('바')
    await compose('다')
    await typeKeys(page, '{Shift+Enter}')
    await expectEnd(page, 'action: más', 'action: 바다\n')
    await compose('ㅂ', '배')
    await typeKeys(page, '{Enter}')
    await expectEnd(page, 'action: 바다\n배', 'action: ')
  })

  await test.step('as Korean input methods send Enter: to the method, which commits, then to the page', async () => {
    await compose('ㅁ', '물')
    await devtools.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: 'Enter',
      code: 'Enter',
      windowsVirtualKeyCode: 229,
    })
    await commit('물')
    await typeKeys(page, '{Enter}')
    await expectEnd(page, 'action: 바다\n배', 'action: 물', 'action: ')
  })

  await test.step('a Chinese heading, cue and parenthetical', async () => {
    await compose('n', 'nei', 'nei j', 'nei jing')
    await commit('内景')
    await typeKeys(page, ' ')
    await compose('cha', 'cha guan')
    await commit('茶馆')
    await typeKeys(page, '{Enter}{Tab}')
    await compose('a', 'a lan')
    await commit('阿岚')
    await typeKeys(page, '{Enter}')
    await compose('（')
    await commit('（')
    await expectEnd(page, 'scene_heading: 内景 茶馆', 'character: 阿岚', 'parenthetical: （）')
  })

  await test.step('an edit to the line waits for the composition', async () => {
    await scriptEditor(page).getByText('Gulls cry.').click()
    await typeKeys(page, '{End}')
    await compose('h', 'hai')
    await editLine('Gulls', { op: 'replace_text', find: 'Gulls', replace: 'Black terns' })
    await compose('hai o', 'hai ou')
    expect(await shownBlocks(page)).toContain('action: Gulls cry.hai ou')
    await commit('海鸥')
    await expect.poll(() => shownBlocks(page)).toContain('action: Black terns cry.海鸥')
  })

  await test.step('what is typed inside an AI app’s words is the writer’s', async () => {
    await typeKeys(page, '{Home}{ArrowRight}{ArrowRight}{ArrowRight}{ArrowRight}{ArrowRight}')
    await expect(async () => {
      expect(await page.evaluate(() => getSelection()!.anchorOffset)).toBe(5)
    }).toPass()
    await compose('ㅂ', '바')
    await commit('바')
    await typeKeys(page, 'x')
    await expect.poll(() => shownBlocks(page)).toContain('action: Black바x terns cry.海鸥')
    await expect(scriptEditor(page).locator('[data-author]')).toHaveText(['Black', ' terns'])
  })

  await test.step('words composed in a line that the app deletes are offered back, also after a restart', async () => {
    await typeKeys(page, '{End}')
    await compose('f', 'fei')
    await editLine('terns', { op: 'delete_blocks' })
    await commit('飞走了')
    const offer = () => app.page.getByRole('region', { name: 'Recovered text' })
    await expect(offer().locator('ins')).toHaveText('飞走了')
    await expect(scriptEditor(page)).toBeFocused()
    await app.screenshot('script-recovered')
    await app.checkAccessibility()
    await app.restart()
    await offer().getByRole('button', { name: 'Put back' }).click()
    await expect(offer()).toBeHidden()
    await expect.poll(async () => (await shownBlocks(app.page))[1]).toBe('action: 飞走了')
  })
})
