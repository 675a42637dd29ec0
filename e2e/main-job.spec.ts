import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { generatedScript } from '../src/core/fountain/testing/generated-script'
import { importScript, openScript, scriptEditor, typeKeys } from './support/editor'
import { aiPanel, clickAtEnd, readAll, shownLine, type Line } from './support/edits'
import { addApp, mcpClient } from './support/mcp'
import type { Scenaloom } from './support/scenaloom'
import { expect, test } from './support/test'

const CORPUS = process.env.SCENALOOM_CORPUS
const SCRIPTS = {
  'a generated feature': () => generatedScript(3000),
  'vikings.fountain': () => readFileSync(join(CORPUS!, 'final-draft/vikings.fountain'), 'utf8'),
}
const TYPED = 'A heron watches the door.'
const REWRITTEN = 'A raven watches the gate.'

const spell = (lines: Line[]) => lines.map(({ type, text }) => `${type}: ${text}`)

/** Does the job up to the restart, and returns the rest of it. */
async function beginJob(app: Scenaloom, fountain: string, over: 'stdio' | 'http') {
  const { page } = app
  const connection = await addApp(app, 'Quill')
  const ai = await mcpClient(app, connection, { over })
  const project_id = await importScript(app, fountain)
  const original = (await readAll(ai, project_id)).lines
  const [first, elsewhere] = [...original.keys()].filter((at) => original[at]!.type === 'action' && original[at]!.text) as [number, number]
  const own = first + 1
  const readOwn = async () => {
    const { document_hash, blocks } = await ai.call('read_script', { project_id, from_index: own, limit: 1 })
    return { document_hash, line: blocks[0] as Line }
  }
  const rewrite = async (text: string) => {
    const { document_hash, line } = await readOwn()
    return { project_id, document_hash, summary: 'A darker omen', edits: [{ ...line, op: 'rewrite_line', text }] }
  }

  await clickAtEnd(shownLine(page, first))
  await typeKeys(page, `{Enter}${TYPED}`)
  expect((await readOwn()).line).toMatchObject({ type: 'action', text: TYPED })

  const proposal = await ai.call('propose_script_edits', await rewrite(REWRITTEN))
  const card = aiPanel(page).getByRole('article', { name: 'Quill proposes an edit' })
  await expect(card.locator('ins')).toHaveText(['raven', 'gate'])
  await expect(shownLine(page, own).locator('del')).toHaveText(['heron', 'door'])
  await expect(scriptEditor(page)).toBeFocused()
  const batch = await ai.call('apply_script_edits', proposal)
  await expect(shownLine(page, own)).toHaveText(REWRITTEN)

  const stale = await ai.call('propose_script_edits', await rewrite('Never applied.'))
  await clickAtEnd(shownLine(page, elsewhere + 1))
  await typeKeys(page, ' Later.')
  const { document_hash } = await readOwn()
  expect(await ai.refusal('apply_script_edits', stale)).toMatch(/^mcp.scriptChanged: The script changed after the proposal/)
  const { app_id, grant } = (await app.call('list_apps')).apps.at(-1)
  await app.call('update_app', { app_id, grant: { scopes: ['projects:read'] } })
  expect(await ai.refusal('undo_script_edits', batch)).toMatch(/^mcp.insufficientScope: Insufficient scope/)
  await app.call('update_app', { app_id, grant })
  if (over === 'stdio') {
    const stdio = { ...connection.stdio, env: { ...connection.stdio.env, SCENALOOM_TOKEN: 'wrong' } }
    const attempt = mcpClient(app, { ...connection, stdio }).then((stranger) => stranger.call('undo_script_edits', batch))
    await expect(attempt).rejects.toThrow(/mcp.notConnected|closed/i)
  } else {
    const undo = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'undo_script_edits', arguments: batch } }
    const statusWith = async (extra: object) => {
      const headers = { ...connection.http!.headers, 'Content-Type': 'application/json', Accept: 'application/json, text/event-stream', ...extra }
      return (await fetch(connection.http!.url, { method: 'POST', headers, body: JSON.stringify(undo) })).status
    }
    expect(await statusWith({ Authorization: 'Bearer wrong' })).toBe(401)
    expect(await statusWith({ Origin: 'https://elsewhere.example' })).toBe(403)
  }
  expect((await readOwn()).document_hash).toBe(document_hash)
  await card.getByRole('button', { name: 'Dismiss' }).click()

  return async function afterRestart() {
    const again = over === 'stdio' ? ai : await mcpClient(app, connection, { over })
    await openScript(app, project_id)
    await clickAtEnd(shownLine(app.page, own))
    await typeKeys(app.page, '!')
    expect(await again.refusal('undo_script_edits', batch)).toMatch(new RegExp(`^mcp.undoConflict: .*${batch.version_id}`))
    await expect(shownLine(app.page, own)).toHaveText(`${REWRITTEN}!`)
    await typeKeys(app.page, '{Backspace}')

    await again.call('undo_script_edits', batch)
    await expect(shownLine(app.page, own)).toHaveText(TYPED)
    const expected = spell(original)
    expected[elsewhere] += ' Later.'
    expect(spell((await readAll(again, project_id)).lines)).toEqual(expected.toSpliced(own, 0, `action: ${TYPED}`))
  }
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

test('killed while typing and applying, it reopens with all that was shown as saved or answered as applied', async ({ app }) => {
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
  await expect(shownLine(app.page, 1)).toContainText(saved)
})
