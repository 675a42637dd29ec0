// Fetches Electron and the libraries that it needs. With --tests, also the programs that the tests drive it and check its output with.
import { spawnSync } from 'node:child_process'
import { ensureElectron, ensureLibraries, installSystemPackages } from '../src/cli/electron-runtime.ts'

/** Each program with its Debian package. */
const PROGRAMS = { Xvfb: 'xvfb', openbox: 'openbox', xdotool: 'xdotool', pdftotext: 'poppler-utils' }

const isMissing = (program: string) => spawnSync('sh', ['-c', `command -v ${program}`]).status !== 0

try {
  ensureLibraries(ensureElectron(process.cwd()))
  if (process.argv.includes('--tests') && process.platform === 'linux') {
    const missing = Object.entries(PROGRAMS).filter(([program]) => isMissing(program))
    if (missing.length > 0) installSystemPackages(missing.map(([, debianPackage]) => debianPackage))
  }
} catch (error) {
  console.error((error as Error).message)
  process.exitCode = 1
}
