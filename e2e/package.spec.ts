import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { mcpClient } from './support/mcp'
import { APP_ROOT } from './support/scenaloom'
import { expect, test } from './support/test'

/** Parses every chunk, also those that load only for one rare job, and prints the packages that they import. */
const LIST_IMPORTS = `
  const { readdirSync, readFileSync } = require('node:fs')
  const chunks = readdirSync('.').filter((name) => name.endsWith('.js'))
  const imports = chunks.flatMap((name) => new vm.SourceTextModule(readFileSync(name, 'utf8')).dependencySpecifiers)
  console.log([...new Set(imports)].filter((name) => !name.startsWith('.') && !require('node:module').isBuiltin(name)).join())`

test('the packed app does the main job far from the checkout and its node_modules', async ({ app }) => {
  const root = join(app.folder, 'installed package')
  const run = (command: string, args: string[], cwd = app.folder) =>
    execFileSync(command, args, { cwd, env: app.env, encoding: 'utf8', stdio: 'pipe' })

  // What `npm pack` takes. Running it here would rebuild the app under the other tests.
  const manifest = JSON.parse(readFileSync(join(APP_ROOT, 'package.json'), 'utf8'))
  mkdirSync(root)
  writeFileSync(join(root, 'package.json'), JSON.stringify(manifest))
  for (const path of manifest.files) cpSync(join(APP_ROOT, path), join(root, path), { recursive: true })
  const parsing = ['--experimental-vm-modules', '-e', LIST_IMPORTS]
  expect(run(process.execPath, parsing, join(root, 'out/main')).trim()).toBe('electron')

  const bin = join(root, manifest.bin.scenaloom)
  expect(readFileSync(bin, 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/)
  const scenaloom = (...args: string[]) => run(process.execPath, [bin, ...args])
  writeFileSync(join(app.folder, 'pier.fountain'), 'EXT. PIER - DAWN\n\nGulls wheel.\n')
  for (const format of ['pdf', 'docx', 'fdx']) scenaloom('convert', 'pier.fountain', `pier.${format}`)
  for (const format of ['pdf', 'docx']) scenaloom('convert', `pier.${format}`, `${format}.fountain`)
  for (const name of ['pdf', 'docx'])
    expect(readFileSync(join(app.folder, `${name}.fountain`), 'utf8')).toContain('Gulls wheel.')

  const { project_id } = JSON.parse(scenaloom('import', 'pier.fdx', '--json'))
  const ai = await mcpClient(
    app,
    JSON.parse(scenaloom('connect', 'AI', '--scopes', 'projects:read,scripts:write', '--json')),
  )
  const read = () => ai.call('read_script', { project_id })
  const { document_hash, blocks } = await read()
  const edits = [
    { op: 'rewrite_line', node_id: blocks[1].node_id, node_hash: blocks[1].node_hash, text: 'Gulls dive.' },
  ]
  const { proposal_id } = await ai.call('propose_script_edits', { project_id, document_hash, edits })
  const { batch_id } = await ai.call('apply_script_edits', { proposal_id })
  expect((await read()).blocks[1].text).toBe('Gulls dive.')
  await ai.call('undo_script_edits', { batch_id })
  expect((await read()).blocks[1].text).toBe('Gulls wheel.')
})
