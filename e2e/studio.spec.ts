import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { hasPoppler, pdfLines, pdfReport } from '../src/formats/pdf/testing/poppler'
import { FAL_KEY, falServer } from '../src/main/generation/testing/fal-server'
import { loudness } from '../src/main/generation/testing/media'
import { expect, test } from './support/test'

const hasVoice = process.platform !== 'linux' || spawnSync('espeak-ng', ['--version']).status === 0

/** A picture of a sun over the sea, in any format that the window can write. */
async function paint(page, type, sky) {
  const bytes = await page.evaluate(
    async ([type, sky]) => {
      const canvas = new OffscreenCanvas(1280, 720)
      const pen = canvas.getContext('2d')
      pen.fillStyle = sky
      pen.fillRect(0, 0, 1280, 720)
      pen.fillStyle = 'cornsilk'
      pen.arc(860, 400, 110, 0, 7)
      pen.fill()
      pen.fillStyle = 'darkslategray'
      pen.fillRect(0, 440, 1280, 280)
      return [...new Uint8Array(await (await canvas.convertToBlob({ type })).arrayBuffer())]
    },
    [type, sky],
  )
  return Buffer.from(bytes)
}

test('a cinema project is boarded, played, printed and read aloud', async ({ app }) => {
  const fal = await falServer()
  app.beforeDispose.push(fal.close)
  const page = await app.launch({ env: { SCENALOOM_FAL_KEY: '', SCENALOOM_OPENAI_KEY: '' } })
  fal.serve(app.dataDir)
  const button = (name, within = page) => within.getByRole('button', { name, exact: true })
  const shot = (label) => page.getByRole('listitem', { name: `Shot ${label}`, exact: true })
  const dialog = page.getByRole('dialog')
  const corner = { x: 20, y: 20 }
  const notes = () => page.getByRole('textbox', { name: 'Note' }).evaluateAll((all) => all.map((note) => note.value))

  await test.step('it opens on its storyboard, where scenes and shots are added', async () => {
    await button('New project').first().click()
    await dialog.getByRole('textbox', { name: 'Title' }).fill('Low Tide')
    await dialog.getByText('Cinema').click()
    await button('Create').click()
    for (const [heading, action, note] of [
      ['EXT. PIER - DAWN', 'Fog. MARA, wind-burnt, lifts a lantern.', 'Wide on the pier'],
      ['内景 茶馆 - 夜', '雨很大。', '林夏推门进来。'],
    ]) {
      await button('Add scene').click()
      await dialog.getByRole('textbox', { name: 'Scene heading' }).fill(heading)
      await dialog.getByRole('textbox', { name: 'What happens' }).fill(action)
      if (heading.startsWith('EXT')) await app.checkDialog()

      await button('Add scene', dialog).click()
      await expect(page.getByRole('textbox', { name: 'Note' }).last()).toBeFocused()
      await page.keyboard.insertText(note)
    }
    await button('Add a shot to scene 1').click()
    await expect(shot('1.2').getByRole('textbox', { name: 'Note' })).toBeFocused()
    await page.keyboard.type('Close on Mara')
    await shot('1.2').getByRole('textbox', { name: 'Duration' }).fill('0.5')
  })

  await test.step('the keyboard moves and deletes a shot, and undoes it', async () => {
    await shot('1.2').getByRole('button').first().press('Alt+ArrowRight')
    await expect(shot('2.1').getByRole('button').first()).toBeFocused()
    await page.keyboard.press('Alt+ArrowRight')
    await expect.poll(notes).toEqual(['Wide on the pier', '林夏推门进来。', 'Close on Mara'])
    await page.keyboard.press('ControlOrMeta+z')
    await page.keyboard.press('ControlOrMeta+z')
    await shot('1.2')
      .getByRole('button')
      .first()
      .dragTo(shot('1.1'), { sourcePosition: corner, targetPosition: corner })
    await expect.poll(notes).toEqual(['Close on Mara', 'Wide on the pier', '林夏推门进来。'])
    await shot('1.1').getByRole('button').first().press('Delete')
    await expect.poll(notes).toHaveLength(2)
    await button('Undo').click()
    await expect.poll(notes).toEqual(['Close on Mara', 'Wide on the pier', '林夏推门进来。'])

    await button('Add a shot to scene 2').click()
    await shot('2.2').getByRole('button').first().press('ControlOrMeta+z')
    await expect.poll(notes).toHaveLength(3)
    await button('Actions for Shot 1.1').click()
    await page.getByRole('menuitem', { name: 'Move to a scene…' }).click()
    await app.checkDialog()
    await page.keyboard.press('Escape')
  })

  await test.step("the writer's own pictures come by file and by drop", async () => {
    const file = join(app.folder, 'sketch.webp')
    writeFileSync(file, await paint(page, 'image/webp', 'salmon'))
    await app.answerOpenDialog(file)
    await button('Picture…', shot('1.2')).click()
    await expect(shot('1.2').locator('img')).toHaveJSProperty('naturalWidth', 1280)
    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const dropped = new DataTransfer()
        dropped.items.add(new File([new Uint8Array(bytes)], 'night.jpg', { type: 'image/jpeg' }))
        return dropped
      },
      [...(await paint(page, 'image/jpeg', 'midnightblue'))],
    )
    await shot('2.1').dispatchEvent('drop', { dataTransfer })
    await expect(shot('2.1').locator('img')).toHaveJSProperty('naturalWidth', 1280)
    await app.screenshot('studio-storyboard')
    await app.checkAccessibility()
  })

  await test.step("with no key, the system's voice reads a scene, and the mark follows it", async () => {
    await button('Actions for Scene 1').click()
    await page.getByRole('menuitem', { name: 'Show in script' }).click()
    await expect(page.getByRole('textbox', { name: 'Script' })).toBeFocused()
    await page.keyboard.press('ArrowDown')
    await page.keyboard.press('End')
    await page.keyboard.press('Enter')
    await page.keyboard.press('Tab')
    await page.keyboard.type('MARA\nNobody is coming.')
    await button('Studio').click()
    if (!hasVoice) return
    await page.getByText('Table read').click()
    await page.getByRole('button', { name: /MARA$/ }).click()
    await page.getByRole('option', { name: 'Woman 3' }).click()
    await button('Read aloud, free').click()
    const spoken = page.getByRole('region', { name: 'Script' }).locator('[aria-current]')
    await expect(spoken).toHaveText(/^Fog|^Nobody/)
    await page.locator('audio').evaluate((audio) => audio.pause())
    await page.getByRole('slider').press('Home')
    await button('Next').click()
    await expect(spoken).toHaveText(/^Fog/)
    await page.keyboard.press('ArrowRight')
    await expect(spoken).toHaveText('Nobody is coming.')
    await app.screenshot('studio-table-read')
    await app.checkAccessibility()

    const [{ project_id }] = (await app.call('list_library', { query: 'Low Tide' })).projects
    const [{ asset, lines, request }] = (await app.call('list_gallery', { project_id })).generations
    const sound = readFileSync(join(app.dataDir, 'assets', asset.hash))
    expect(request.options.voices.MARA).toBe('Woman 3')
    expect(lines.map(({ start, end }) => loudness(sound, start, end) > 0.02)).toEqual([true, true, true])
    expect(fal.requests()).toEqual([])
    await page.getByText('Storyboard', { exact: true }).click()
  })

  await test.step('a frame needs a provider, credits and a yes, and is then used', async () => {
    await button('Generate…', shot('1.1')).click()
    await app.checkDialog()
    await button('Set up a provider', dialog).click()
    await expect(page.getByRole('heading', { name: 'Credits', exact: true })).toBeVisible()
    await app.call('set_up_fal', { key: FAL_KEY })
    await button('Library').click()
    await page.getByRole('link', { name: 'Low Tide' }).click()
    await button('Generate…', shot('1.1')).click()
    await expect(dialog.getByText('This costs 1 credit, and you have 0.')).toBeVisible()
    await app.call('set_allowance', { balance: 50 })
    const prompt = dialog.getByRole('textbox', { name: 'Prompt' })
    await expect(prompt).toHaveValue(/^Cinematic film still: Pier, exterior, dawn\. Close on Mara\./)
    await prompt.fill('Mara in the fog')
    await app.checkAccessibility()
    await app.answerMessageBox(1)
    await button('Generate for 1 credit').click()
    await expect.poll(() => app.answeredDialogs()).toHaveLength(2)
    expect(fal.requests('submit')).toEqual([])

    fal.startsAs = 'IN_QUEUE'
    await app.answerMessageBox(0)
    await button('Generate for 1 credit').click()
    const takes = page.getByRole('listitem', { name: /^Storyboard frame:/ })
    await expect.poll(() => fal.jobs).toHaveLength(1)
    await expect(takes.getByRole('progressbar')).toBeVisible()
    await button('Cancel', takes).click()
    await page.getByText('Gallery').click()
    await expect(takes).toContainText('1 credit refunded')
    fal.startsAs = 'COMPLETED'
    await button('Try again').click()
    await expect(prompt).toHaveValue('Mara in the fog')
    await app.answerMessageBox(0)
    await button('Generate for 1 credit').click()
    await button('Use this one').click()
    await expect(takes.first()).toContainText('In use')
    expect(fal.requests('submit').map(({ body }) => body.prompt)).toEqual(['Mara in the fog', 'Mara in the fog'])
    await app.checkAccessibility()
    await takes.first().getByRole('button').first().click()
    await app.checkDialog()
    await page.keyboard.press('Escape')

    await page.getByText('Storyboard', { exact: true }).click()
    await expect(shot('1.1').locator('img')).toHaveJSProperty('naturalWidth', 1024)
  })

  await test.step('a portrait is generated from the bible', async () => {
    await button('Bible').click()
    await page.getByRole('row', { name: 'MARA' }).click()
    await button('Generate…').click()
    await expect(dialog.getByRole('textbox', { name: 'Prompt' })).toHaveValue(/portrait of Mara\. MARA, wind-burnt/)
    await app.answerMessageBox(0)
    await button('Generate for 8 credits').click()
    await button('Use this one').click()
    await expect(page.getByRole('region', { name: 'Pictures', exact: true }).locator('img')).toHaveJSProperty(
      'naturalWidth',
      1024,
    )
    expect((await app.call('get_credits')).balance).toBe(41)
    await button('Studio').click()
  })

  await test.step('the animatic cuts from shot to shot, and the PDF has every frame', async () => {
    await button('Play animatic').click()
    await expect(dialog.getByText('Wide on the pier')).toBeVisible()
    await page.keyboard.press('Space')
    await expect(button('Play', dialog)).toBeVisible()
    await dialog.getByRole('slider').press('End')
    await page.keyboard.press('ArrowLeft')
    await expect(dialog.getByRole('heading')).toHaveText('Shot 1.2 EXT. PIER - DAWN')
    await app.checkAccessibility()
    await page.keyboard.press('Escape')

    const path = join(app.folder, 'board.pdf')
    await app.answerSaveDialog(path)
    await button('Export storyboard as PDF…').click()
    await expect(page.getByText('Storyboard exported.', { exact: true })).toBeVisible()
    if (!hasPoppler) return
    const pdf = readFileSync(path)
    expect(pdfReport('pdfimages', pdf, '-list').match(/ jpeg /g)).toHaveLength(3)
    expect(pdfLines(pdf)[0].at(-1)).toMatch(/^Close on Mara Wide on the pier 林 ?夏/)
  })
})
