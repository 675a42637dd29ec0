import { execFileSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { join } from 'node:path'
import { generatedScript } from '../src/core/fountain/testing/generated-script'
import { scriptEditor } from './support/editor'
import { beginJob } from './support/main-job'
import { addApp, mcpClient } from './support/mcp'
import { PackagedScenaloom } from './support/packaged'
import { APP_ROOT, COMMAND } from './support/scenaloom'
import { expect, test as base } from './support/test'

const test = base.extend<{ packaged: PackagedScenaloom }>({
  packaged: async ({ display }, use) => {
    const app = new PackagedScenaloom(display)
    await use(app)
    await app.dispose()
    expect(app.errors).toEqual([])
  },
})

const REQUIRE = /\brequire\(["'`]([^."'`][^"'`]*)["'`]\)/g

/** The packages that any chunk requires, also one that loads only for a rare job. */
function requiredPackages(folder: string): string[] {
  const chunks = readdirSync(folder).filter((name) => name.endsWith('.js'))
  const required = chunks.flatMap((name) => [...readFileSync(join(folder, name), 'utf8').matchAll(REQUIRE)])
  // Ajv only writes such calls, into code for others to save.
  return [...new Set(required.map(([, name]) => name!))].filter((name) => !isBuiltin(name) && !name.startsWith('ajv'))
}

/** What may go into a closed or an open app alike, as long as the notice goes with it. */
const SHIPPABLE = /^(MIT|ISC|0BSD|BSD|Apache-2|OFL-1|CC0|MPL-|Zlib|BlueOak|Unlicense|Python-2)/

const node = (args: string[], cwd = APP_ROOT) =>
  execFileSync(process.execPath, args, { cwd, encoding: 'utf8', stdio: 'pipe' })

test('the build needs no package but Electron, and lists the licence of all that is in it', () => {
  const optional = ['bufferutil', 'utf-8-validate', 'pg-native']
  expect(requiredPackages(join(APP_ROOT, 'out/main')).filter((name) => !optional.includes(name))).toEqual(['electron'])
  const assets = join(APP_ROOT, 'out/renderer/assets')
  for (const name of readdirSync(assets).filter((name) => name.endsWith('.js')))
    expect(
      readFileSync(join(assets, name), 'utf8').match(/.{0,40}[\u0100-\uffff]/),
      'what doubles it in memory',
    ).toBeNull()
  expect(readFileSync(COMMAND, 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/)

  const page = readFileSync(join(APP_ROOT, 'out/main/licences.html'), 'utf8')
  const listed = new Map(
    [...page.matchAll(/<b>(.+?)<\/b>.*?<i>\(?(.*?)\)?<\/i>/g)].map(([, name, licence]) => [name!, licence!]),
  )
  const ofEachKind = [
    'electron',
    'react',
    'pdfkit',
    'dictionary-fr',
    '@fontsource-variable/inter',
    '@expo-google-fonts/noto-sans-kr',
  ]
  expect([...listed.keys()]).toEqual(expect.arrayContaining(ofEachKind))
  expect(listed.has('vitest')).toBe(false)
  expect(page).toContain('SIL OPEN FONT LICENSE')
  const mayShip = (licence: string) =>
    licence.split(' OR ').some((choice) => choice.split(' AND ').every((one) => SHIPPABLE.test(one)))
  expect([...listed].filter(([, licence]) => !mayShip(licence))).toEqual([])
})

test('the packaged app does the main job with no Node, and AI apps find it after an update and a move', async ({
  packaged: app,
}) => {
  test.skip(process.platform !== 'linux', 'It packages for Linux')
  const output = join(app.folder, 'dist')
  node([
    'node_modules/electron-builder/cli.js',
    '--config',
    'scripts/packaging.ts',
    '--linux',
    'dir',
    `--config.directories.output=${output}`,
  ])
  let folder = join(output, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`)
  const moveTo = (name: string) => {
    renameSync(folder, (folder = join(app.folder, name)))
    app.executable = join(folder, 'scenaloom')
  }
  moveTo('Scenaloom 0.1.0')

  await test.step('a fuse keeps other code out', () => {
    writeFileSync(join(app.folder, 'other.cjs'), 'console.log("other code")')
    const env = { ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: `--require ${join(app.folder, 'other.cjs')}` }
    expect(execFileSync(app.executable, ['-p', '1'], { env, encoding: 'utf8', stdio: 'pipe' })).toBe('1\n')
  })

  await app.launch()
  const finishJob = await beginJob(app, generatedScript(300), 'stdio')
  const connection = await addApp(app)
  expect(JSON.stringify(connection)).not.toContain(folder)
  const connected = await mcpClient(app, connection)
  const projects = await connected.call('list_projects', {})
  await app.quit()

  await test.step('an update that has not been opened yet starts for an AI app, connected already or not', async () => {
    moveTo('Scenaloom 0.2.0')
    expect(await connected.call('list_projects', {})).toEqual(projects)
    expect(await (await mcpClient(app, connection)).call('list_projects', {})).toEqual(projects)
    await app.quit()
  })

  mkdirSync(join(app.folder, 'Programs'))
  moveTo('Programs/writing')
  await app.launch()
  await finishJob()

  await test.step('fonts and libraries load from the archive, and a file opens in the window', async () => {
    writeFileSync(join(app.folder, 'pier.fountain'), 'EXT. PIER - DAWN\n\nGulls wheel. 海鸥\n')
    for (const [from, to] of [
      ['fountain', 'docx'],
      ['docx', 'pdf'],
    ])
      expect(await app.command(['convert', `pier.${from}`, `pier.${to}`])).toMatchObject({ code: 0 })
    app.open(join(app.folder, 'pier.pdf'))
    await expect(scriptEditor(app.page)).toContainText('Gulls wheel. 海鸥')
  })

  await test.step('a link leads back', async () => {
    app.open(projects.projects[0].app_url)
    await expect(scriptEditor(app.page)).toContainText('A heron watches the door.')
  })
})
