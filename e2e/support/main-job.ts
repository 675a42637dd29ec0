import { expect } from '@playwright/test'
import { importScript, openScript, scriptEditor, typeKeys } from './editor'
import { aiPanel, clickAtEnd, readAll, shownLine, type Line } from './edits'
import { addApp, mcpClient } from './mcp'
import type { Scenaloom } from './scenaloom'

const TYPED = 'A heron watches the door.'
const REWRITTEN = 'A raven watches the gate.'

const spell = (lines: Line[]) => lines.map(({ type, text }) => `${type}: ${text}`)

/** Does the job up to the restart, and returns the rest of it. */
export async function beginJob(app: Scenaloom, fountain: string, over: 'stdio' | 'http') {
  const { page } = app
  const connection = await addApp(app, 'Quill')
  const ai = await mcpClient(app, connection, { over })
  const project_id = await importScript(app, fountain)
  const original = (await readAll(ai, project_id)).lines
  const [first, elsewhere] = [...original.keys()].filter(
    (at) => original[at]!.type === 'action' && original[at]!.text,
  ) as [number, number]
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
  expect(await ai.refusal('apply_script_edits', stale)).toMatch(
    /^mcp.scriptChanged: The script changed after the proposal/,
  )
  const { app_id, grant } = (await app.call('list_apps')).apps.at(-1)
  await app.call('update_app', { app_id, grant: { scopes: ['projects:read'] } })
  expect(await ai.refusal('undo_script_edits', batch)).toMatch(/^mcp.insufficientScope: Insufficient scope/)
  await app.call('update_app', { app_id, grant })
  if (over === 'stdio') {
    const stdio = { ...connection.stdio, env: { ...connection.stdio.env, SCENALOOM_TOKEN: 'wrong' } }
    const attempt = mcpClient(app, { ...connection, stdio }).then((stranger) =>
      stranger.call('undo_script_edits', batch),
    )
    await expect(attempt).rejects.toThrow(/mcp.notConnected|closed/i)
  } else {
    const undo = {
      jsonrpc: '2.0',
      id: 1,
      method: 'tools/call',
      params: { name: 'undo_script_edits', arguments: batch },
    }
    const statusWith = async (extra: object) => {
      const headers = {
        ...connection.http!.headers,
        'Content-Type': 'application/json',
        Accept: 'application/json, text/event-stream',
        ...extra,
      }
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
    expect(await again.refusal('undo_script_edits', batch)).toMatch(
      new RegExp(`^mcp.undoConflict: .*${batch.version_id}`),
    )
    await expect(shownLine(app.page, own)).toHaveText(`${REWRITTEN}!`)
    await typeKeys(app.page, '{Backspace}')

    await again.call('undo_script_edits', batch)
    await expect(shownLine(app.page, own)).toHaveText(TYPED)
    const expected = spell(original)
    expected[elsewhere] += ' Later.'
    expect(spell((await readAll(again, project_id)).lines)).toEqual(expected.toSpliced(own, 0, `action: ${TYPED}`))
  }
}
