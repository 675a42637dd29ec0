import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { generatedScript } from '../src/core/fountain/testing/generated-script'
import { importScript, scriptEditor, shownBlocks, typeKeys } from './support/editor'
import { aiPanel, clickAtEnd, readAll, shownLine } from './support/edits'
import { addApp, mcpClient } from './support/mcp'
import { expect, test } from './support/test'

const SCRIPT = `INT. MILL - DAY

The *old* belt snaps. Dust rises through the floorboards.

WREN
We are late, and the tide will not wait for us.

Nobody says anything for a while.

EXT. PIER - NIGHT

Tam waits.

The lantern

INT. BOAT - DAWN

Oars.`

test('the writer reviews proposals on the page and in the panel', async ({ app }) => {
  const page = await app.launch()
  const ai = await mcpClient(app, await addApp(app, 'Quill'))
  const project_id = await importScript(app, SCRIPT)
  const [panel, script] = [aiPanel(page), scriptEditor(page)]
  const original = await shownBlocks(page)
  const propose = async (summary: string, edits: (line: (words: string) => object) => object[]) => {
    const { document_hash, lines } = await readAll(ai, project_id)
    const line = (words: string) => lines.find(({ text }) => text.includes(words))!
    return ai.call('propose_script_edits', { project_id, document_hash, summary, edits: edits(line) })
  }

  await typeKeys(page, '{Mod+Shift+A}')
  await expect(panel.getByRole('button', { name: 'Connect an AI app' })).toBeVisible()
  await app.screenshot('ai-empty')
  await panel.getByRole('button', { name: 'Connect an AI app' }).click()
  await expect(page.getByRole('heading', { name: 'Connected apps' })).toBeVisible()
  await page.getByRole('button', { name: 'Back to “script”' }).click()
  await expect(script).toBeFocused()

  await propose('Tighten the mill scene and give Tam a line.', (line) => [
    { ...line('belt'), op: 'replace_text', find: 'Dust rises', replace: 'Flour boils up' },
    { ...line('late'), op: 'rewrite_line', text: 'We are late, and the tide won’t wait.' },
    { ...line('Nobody'), op: 'delete_blocks' },
    { ...line('Tam'), op: 'insert_blocks', position: 'after', fountain: 'TAM\n(to the water)\nFive more minutes.' },
    { ...line('lantern'), op: 'set_block_type', type: 'shot' },
    { ...line('BOAT'), op: 'move_scene', before_node_id: Reflect.get(line('PIER'), 'node_id') },
  ])
  await expect(script.locator('ins')).toContainText([
    'Flour boils up',
    'won’t',
    'INT. BOAT',
    'TAM',
    '(to the water)',
    'Five',
  ])
  expect(await shownBlocks(page)).toEqual(original)
  await app.screenshot('ai-proposal')
  await app.checkAccessibility()

  await test.step('an edit whose line is typed in drops out, and the chosen others apply', async () => {
    await clickAtEnd(shownLine(page, 1))
    await typeKeys(page, ' Slowly.')
    await expect(panel.getByText('This text has changed since.')).toBeVisible()
    await expect(script.getByText('Flour boils up')).toHaveCount(0)
    await panel.getByRole('checkbox', { name: 'Include edit 6' }).press('Space')
    await expect(script.getByText('moved here')).toHaveCount(0)
    await panel.getByRole('button', { name: 'Apply 4 of 6' }).press('Enter')
    await expect(panel.getByRole('article', { name: 'Quill, Applied' })).toBeVisible()
    await expect(panel.locator(':focus')).toHaveCount(1)
    expect((await shownBlocks(page)).slice(3, 11)).toEqual([
      'dialogue: We are late, and the tide won’t wait.',
      'scene_heading: EXT. PIER - NIGHT',
      'action: Tam waits.',
      'character: TAM',
      'parenthetical: (to the water)',
      'dialogue: Five more minutes.',
      'shot: The lantern',
      'scene_heading: INT. BOAT - DAWN',
    ])
  })

  await test.step('what the app wrote can be highlighted and reported', async () => {
    await panel.getByText('Highlight text by AI apps').click()
    await expect(script.getByTitle('Written by Quill')).toHaveText([
      'won’t',
      'TAM',
      '(to the water)',
      'Five more minutes.',
    ])
    const path = join(app.folder, 'report.txt')
    await app.answerSaveDialog(path)
    await panel.getByRole('button', { name: /Export a report/ }).click()
    await expect(page.getByText('Report saved')).toBeVisible()
    expect(readFileSync(path, 'utf8')).toContain('[Quill] Five more minutes.')
  })

  await test.step('on the page, a proposal is dismissed, taken back and applied, and the caret stays', async () => {
    await clickAtEnd(shownLine(page, 1))
    await propose('Rename Tam.', () => [{ op: 'replace_all', find: 'Tam', replace: 'Bo', match_case: false }])
    await expect(script.locator('del')).toHaveText(['Tam', 'TAM'])
    await app.screenshot('ai-history')
    await script.getByRole('button', { name: 'Dismiss' }).click()
    await expect(script.locator('del')).toHaveCount(0)
    await page.getByRole('button', { name: 'Undo' }).last().click()
    await clickAtEnd(shownLine(page, 1))
    await script.getByRole('button', { name: 'Apply' }).click()
    await expect(shownLine(page, 5)).toHaveText('Bo waits.')
    await typeKeys(page, '..')
    await expect(shownLine(page, 1)).toContainText('Slowly...')
  })

  await test.step('batches come off again, but never over newer work', async () => {
    const applied = panel.getByRole('article', { name: 'Quill, Applied' })
    await applied.last().getByRole('button', { name: 'Undo' }).click()
    await expect(page.getByText(/would erase newer writing/)).toBeVisible()
    for (const left of [1, 0]) {
      await applied.first().getByRole('button', { name: 'Undo' }).click()
      await expect(applied).toHaveCount(left)
    }
    expect(await shownBlocks(page)).toEqual(original.with(1, `${original[1]} Slowly...`))
    await app.checkAccessibility()
  })

  await test.step('a change throughout is marked as it comes into view, and comes in under the typing', async () => {
    const feature = await importScript(app, generatedScript(1_500))
    const { document_hash } = await ai.call('read_script', { project_id: feature, limit: 1 })
    const edits = [{ op: 'replace_all', find: 'nobody', replace: 'no one' }]
    const { proposal_id } = await ai.call('propose_script_edits', { project_id: feature, document_hash, edits })
    await expect(shownLine(page, 3).locator('del')).toHaveText('nobody')
    await typeKeys(page, '{Mod+End}')
    await expect(shownLine(page, 1_499).locator('del')).toHaveText('nobody')
    await app.screenshot('ai-throughout')

    const typed = 'The tide turns, and then it turns again.'
    await typeKeys(page, '{Enter}{Mod+2}')
    await Promise.all([app.call('apply_proposal', { proposal_id }), page.keyboard.type(typed, { delay: 10 })])
    await expect(shownLine(page, 1_499)).toContainText('no one listened')
    await expect(script.locator('del')).toHaveCount(0)
    const { lines } = await readAll(ai, feature)
    expect(lines.at(-1)!.text).toBe(typed)
    expect(lines.filter(({ text }) => text.includes('no one'))).toHaveLength(600)
    const spelled = lines.map(({ type, text }) => `${type}: ${text}`)
    await expect.poll(() => shownBlocks(page)).toEqual(spelled)
  })
})
