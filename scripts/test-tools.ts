// Fetches Electron and, on Linux, the programs that the tests drive it and check its output with.
import { spawnSync } from 'node:child_process'
import { ensureElectron, ensureLibraries, installSystemPackages } from '../src/cli/electron-runtime.ts'

/** Each program with its Debian package. */
const PROGRAMS = { Xvfb: 'xvfb', openbox: 'openbox', xdotool: 'xdotool', pdftotext: 'poppler-utils' }

ensureLibraries(ensureElectron(process.cwd()))
if (process.platform === 'linux') {
  const missing = Object.entries(PROGRAMS).filter(
    ([name]) => spawnSync('sh', ['-c', `command -v ${name}`]).status !== 0,
  )
  if (missing.length > 0) installSystemPackages(missing.map(([, debianPackage]) => debianPackage))
}
