import { exec } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { mcpClient } from './support/mcp'
import { APP_ROOT } from './support/scenaloom'
import { expect, test } from './support/test'

test('packed and installed outside the checkout, the command imports a script for an AI app to edit', async ({
  app,
}) => {
  // What npm tells its scripts would lead these commands back to the checkout.
  const env = Object.fromEntries(Object.entries(app.env).filter(([name]) => !/^npm_/i.test(name)))
  const run = async (cwd: string, command: string) => (await promisify(exec)(command, { cwd, env })).stdout
  const [source, home] = [join(app.folder, 'source'), join(app.folder, 'installed')]
  // A copy without scripts, since `prepare` would build anew under the other tests.
  const { scripts: _scripts, ...manifest } = JSON.parse(readFileSync(join(APP_ROOT, 'package.json'), 'utf8'))
  for (const folder of ['out', 'resources']) cpSync(join(APP_ROOT, folder), join(source, folder), { recursive: true })
  writeFileSync(join(source, 'package.json'), JSON.stringify(manifest))
  mkdirSync(home)
  writeFileSync(join(home, 'package.json'), '{}')
  // --install-links packs the folder as `npm pack` does.
  await run(home, 'npm install --install-links --legacy-peer-deps --offline --no-audit ../source')
  rmSync(source, { recursive: true })

  const scenaloom = async (args: string) =>
    JSON.parse(await run(home, `${join('node_modules/.bin/scenaloom')} ${args} --json`))
  writeFileSync(join(home, 'ferry.fountain'), 'INT. FERRY - NIGHT\n\nRain on the glass.\n')
  const { project_id } = await scenaloom('import ferry.fountain')
  const connection = await scenaloom('connect Quill --scopes projects:read,scripts:write')
  expect(connection.stdio.args[0]).toContain(home)
  const ai = await mcpClient(app, connection)
  const { document_hash } = await ai.call('read_script', { project_id })
  const edits = [{ op: 'replace_all', find: 'Rain', replace: 'Snow' }]
  const batch = await ai.call(
    'apply_script_edits',
    await ai.call('propose_script_edits', { project_id, document_hash, edits }),
  )
  expect((await ai.call('read_script', { project_id })).blocks[1].text).toBe('Snow on the glass.')
  expect(await ai.call('undo_script_edits', batch)).toEqual({ document_hash })
})
