import { UnauthorizedError, type OAuthClientProvider } from '@modelcontextprotocol/sdk/client/auth.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import * as stateless from '@modelcontextprotocol/client'
import { openClient } from '../src/main/testing/sdk-client'
import { importScript, openScript, scriptEditor } from './support/editor'
import { expect, test } from './support/test'

const REDIRECT = 'http://127.0.0.1:7777/callback'

/** An AI app that knows nothing but the URL. */
function oauthApp(name: string) {
  const kept: Record<string, never> = {}
  const keep = (key: string) => (value: unknown) => void Object.assign(kept, { [key]: value })
  const provider: OAuthClientProvider = {
    redirectUrl: REDIRECT,
    clientMetadata: { client_name: name, redirect_uris: [REDIRECT] },
    clientInformation: () => kept.client,
    saveClientInformation: keep('client'),
    tokens: () => kept.tokens,
    saveTokens: keep('tokens'),
    codeVerifier: () => kept.verifier!,
    saveCodeVerifier: keep('verifier'),
    discoveryState: () => kept.discovery,
    saveDiscoveryState: keep('discovery'),
    redirectToAuthorization: keep('page'),
  }
  /** Opens the page as a browser would, and follows it to where it sends the writer back. */
  async function browse() {
    const page = await fetch(kept.page!)
    const waiting = fetch(new URL(page.headers.get('refresh')!.split('url=')[1]!, page.url), { redirect: 'manual' })
    const back = waiting.then(({ headers }) => new URL(headers.get('location')!).searchParams)
    return { code: /<code>(.*)<\/code>/.exec(await page.text())![1]!, back }
  }
  return { provider, browse }
}

test('from the bare URL, through consent, to fixing the line that the writer selected', async ({ app }) => {
  const page = await app.launch()
  const url = new URL(JSON.parse((await app.command(['status', '--json'])).stdout).http_url)
  const dialog = page.getByRole('dialog', { name: 'Connect this app?' })
  const connect = dialog.getByRole('button', { name: 'Connect' })

  const muse = oauthApp('Muse')
  const transport = () => new StreamableHTTPClientTransport(url, { authProvider: muse.provider })
  await expect(openClient(transport())).rejects.toThrow(UnauthorizedError)
  const refused = await muse.browse()
  await dialog.getByRole('button', { name: 'Cancel' }).click()
  expect((await refused.back).get('error')).toBe('access_denied')
  await expect(dialog).toBeHidden()

  const { code, back } = await muse.browse()
  await expect(dialog).toContainText('MuseUnverified')
  await expect(dialog).toContainText(code)
  // The click that brings the window forward is no answer.
  await page.mouse.click(20, 300)
  await expect(dialog.getByRole('checkbox', { checked: true })).toHaveAccessibleName('Read')
  await expect(connect).toBeDisabled()
  await dialog.getByText('My browser shows this same code').click()
  await dialog.getByText('Edit', { exact: true }).click()
  await app.screenshot('consent')
  await app.checkAccessibility()
  await connect.click()
  await transport().finishAuth((await back).get('code')!)
  const ai = await openClient(transport())
  app.beforeDispose.push(ai.close)
  expect(await ai.call('get_editor_context')).toEqual({})

  const project_id = await importScript(app, 'INT. FERRY - NIGHT\n\nRain.\n\nEXT. PIER - DAWN\n\nMARA\nYou came back\n')
  await openScript(app, project_id)
  await scriptEditor(page).getByText('You came back').click()
  await page.keyboard.press('End')
  for (let count = 0; count < 4; count++) await page.keyboard.press('Shift+ArrowLeft')
  await expect
    .poll(() => ai.call('get_editor_context'))
    .toMatchObject({
      project_id,
      scene: '2',
      selected_text: 'back',
      blocks: [{ type: 'dialogue', text: 'You came back' }],
    })
  const { document_hash, blocks } = await ai.call('get_editor_context')
  const edits = [
    { op: 'rewrite_line', node_id: blocks[0].node_id, node_hash: blocks[0].node_hash, text: 'You came home' },
  ]
  const { proposal_id } = await ai.call('propose_script_edits', { project_id, document_hash, edits })
  await ai.call('apply_script_edits', { proposal_id })
  await expect(scriptEditor(page)).toContainText('You came home')

  const newer = oauthApp('Newer')
  const newerTransport = () =>
    new stateless.StreamableHTTPClientTransport(url, { authProvider: newer.provider as never })
  await expect(openClient(newerTransport(), { era: 'stateless' })).rejects.toThrow()
  const asked = await newer.browse()
  await dialog.getByText('My browser shows this same code').click()
  await connect.click()
  await newerTransport().finishAuth((await asked.back).get('code')!)
  const reader = await openClient(newerTransport(), { era: 'stateless' })
  app.beforeDispose.push(reader.close)
  expect((await reader.call('read_script', { project_id })).blocks.at(-1).text).toBe('You came home')
  expect(await reader.refusal('undo_script_edits', { batch_id: 'any' })).toMatch(/^mcp\.insufficientScope/)
})
