import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, realpathSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { temporaryFolder } from '@formats/testing/folder'
import { keepLauncher } from './launcher'

const SCRIPT = 'resources/app.asar/out/main/scenaloom.js'

function scratch() {
  const folder = realpathSync(temporaryFolder(`it's $HOME [1] 阿岚 `))
  return folder
}

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text, { mode: 0o755 })
}

/** An app that says which copy it is and how it was started. */
function install(folder, platform = 'linux') {
  const installation = { platform, executable: join(folder, 'scenaloom'), script: join(folder, SCRIPT) }
  write(installation.executable, `#!/bin/sh\nprintf '%s\\n' "$ELECTRON_RUN_AS_NODE" "$@"`)
  write(installation.script, '')
  return installation
}

const run = ({ command, args }, ...more) =>
  execFileSync(command, [...args, ...more], { env: { PATH: '' }, encoding: 'utf8' })
    .trim()
    .split('\n')

describe.skipIf(process.platform === 'win32')('the command that AI apps are given', () => {
  test('finds an update that has not been opened yet, and a moved app once it has', () => {
    const root = scratch()
    const old = install(join(root, 'Scenaloom-0.9.0'), 'freebsd')
    const launcher = keepLauncher(root, old)
    for (const version of ['0.9.1', '0.10.0']) install(join(root, `Scenaloom-${version}`))
    utimesSync(join(root, 'Scenaloom-0.9.1/scenaloom'), 1, 1)
    expect(run(launcher, 'import', 'a b')).toEqual(['1', old.script, 'import', 'a b'])

    rmSync(dirname(old.executable), { recursive: true })
    expect(run(launcher)).toEqual(['1', join(root, 'Scenaloom-0.10.0', SCRIPT)])

    for (const version of ['0.9.1', '0.10.0']) rmSync(join(root, `Scenaloom-${version}`), { recursive: true })
    const lost = spawnSync(launcher.command, launcher.args, { encoding: 'utf8' })
    expect(lost).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('Open it once') })
    const moved = install(join(root, 'elsewhere'))
    expect(keepLauncher(root, moved)).toEqual(launcher)
    expect(run(launcher)).toEqual(['1', moved.script])
  })

  test('names an AppImage, never the place where it was mounted', () => {
    const root = scratch()
    const [appImage, mount] = [join(root, 'Scenaloom-1.0.0.AppImage'), join(root, 'mount')]
    const launcher = keepLauncher(root, { ...install(join(root, 'gone')), appImage })
    rmSync(join(root, 'gone'), { recursive: true })
    // Node stands in for the executable, and is told where it lies.
    write(join(mount, SCRIPT), 'console.log([process.env.SCENALOOM_LAUNCHER, ...process.argv.slice(2)].join("\\n"))')
    write(join(root, 'mounted.cjs'), `process.execPath = ${JSON.stringify(join(mount, 'scenaloom'))}`)
    write(appImage, `#!/bin/sh\nexec '${process.execPath}' -r "\${0%/*}/mounted.cjs" "$@"`)
    expect(run(launcher, 'mcp')).toEqual([...launcher.args, 'mcp'])
    const updated = join(root, 'Scenaloom-1.1.0.AppImage')
    renameSync(appImage, updated)
    expect(run(launcher, '--version')).toEqual([...launcher.args, '--version'])
    expect(run(launcher, '--app', '-p', 'process.env.ELECTRON_RUN_AS_NODE')).toEqual(['undefined'])
  })

  test('for Windows, goes through a link that follows the app', () => {
    const root = scratch()
    const launcher = keepLauncher(root, install(join(root, 'first'), 'win32'))
    renameSync(join(root, 'first'), join(root, 'second'))
    for (const name of ['second', 'third']) {
      const installation = install(join(root, name), 'win32')
      expect(keepLauncher(root, installation)).toEqual(launcher)
      expect([launcher.command, ...launcher.args].map((path) => realpathSync(path))).toEqual([
        installation.executable,
        installation.script,
      ])
    }
  })
})
