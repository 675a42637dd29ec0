import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { generatedScript } from '../src/core/fountain/testing/generated-script'
import { importScript, openScript } from './support/editor'
import { clickAtEnd, readAll, shownLine } from './support/edits'
import { beginJob } from './support/main-job'
import { addApp, mcpClient } from './support/mcp'
import { expect, test } from './support/test'

const CORPUS = process.env.SCENALOOM_CORPUS
const SCRIPTS = {
  'a generated feature': () => generatedScript(3000),
  'vikings.fountain': () => readFileSync(join(CORPUS!, 'final-draft/vikings.fountain'), 'utf8'),
}

for (const [name, fountain] of Object.entries(SCRIPTS)) {
  test(`an AI app edits ${name} safely, over stdio and over HTTP`, async ({ app }) => {
    test.skip(name.endsWith('.fountain') && !CORPUS, 'SCENALOOM_CORPUS is not set')
    await app.launch()
    const rest = [await beginJob(app, fountain(), 'stdio'), await beginJob(app, fountain(), 'http')]
    await app.restart()
    for (const finish of rest.toReversed()) await finish()
  })
}

test('killed while typing and applying, it reopens with all that was shown as saved or answered as applied', async ({
  app,
}) => {
  const page = await app.launch()
  const connection = await addApp(app)
  const ai = await mcpClient(app, connection, { over: 'http' })
  const project_id = await importScript(app, generatedScript(3000))
  await clickAtEnd(shownLine(page, 1))

  const answered: { text: string; batch_id: string }[] = []
  let saved = ''
  let typed = 0
  let killed = false
  const untilKilled = async (step: (count: number) => Promise<void>) => {
    try {
      for (let count = 0; ; count++) await step(count)
    } catch (error) {
      if (!killed) throw error
    }
  }
  const { document_hash } = await ai.call('read_script', { project_id, limit: 1 })
  const applying = untilKilled(async (count) => {
    const text = `Applied line ${count}.`
    const edits = [{ op: 'insert_blocks', position: 'end', fountain: text }]
    const proposal = await ai.call('propose_script_edits', { project_id, document_hash, edits, guard: 'lines' })
    answered.push({ text, ...(await ai.call('apply_script_edits', proposal)) })
    // Keeps pace with the typing, and so within the app's rate limit.
    await expect.poll(() => killed || count < typed * 2, { intervals: [5] }).toBe(true)
  })
  // "Saved" shows in a pause. After the third, the keys go on without one until the kill.
  const typing = untilKilled(async (count) => {
    await page.keyboard.type(` word${count}`)
    typed++
    if (count >= 3) return
    await page.locator('header').getByText('Saved', { exact: true }).waitFor()
    saved += ` word${count}`
  })
  await expect.poll(() => answered.length, { intervals: [5], timeout: 60_000 }).toBeGreaterThan(12)
  killed = true
  await app.kill()
  await ai.close()
  await Promise.all([applying, typing])

  await app.launch()
  const again = await mcpClient(app, connection, { over: 'http' })
  const texts = (await readAll(again, project_id)).lines.map(({ text }) => text)
  expect(texts[1]).toContain(saved)
  expect(texts.slice(3000, 3000 + answered.length)).toEqual(answered.map(({ text }) => text))
  await again.call('undo_script_edits', answered.at(-1))
  // Chromium writes down which project was open only every few seconds.
  await openScript(app, project_id)
  await expect(shownLine(app.page, 1)).toContainText(saved)
})
