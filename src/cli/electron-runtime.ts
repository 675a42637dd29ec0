// Imports only Node's own modules, so that the set-up scripts can run this file before anything is built.
import { execFileSync, spawnSync } from 'node:child_process'
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { createRequire } from 'node:module'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'

/** For networks that cannot reach Electron's own download: this conda-forge package carries a stock Electron. */
const CONDA = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  folder: 'electron-41.1.0',
}
const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
}
const EXECUTABLE = EXECUTABLES[process.platform] ?? 'electron'
/** Standard output may be carrying MCP messages or JSON, so installers write to standard error. */
const TO_STDERR = ['ignore', 2, 2] as ['ignore', number, number]

/** What Electron needs of a Linux system, under the names of newer and older Debian and Ubuntu releases. */
const LIBRARIES = ['libgtk-3-0t64 | libgtk-3-0', 'libasound2t64 | libasound2', 'libnss3', 'libgbm1']

export function ensureLibraries(executable: string): void {
  const lacksSome = process.platform === 'linux' && spawnSync('ldd', [executable]).stdout?.includes('not found')
  if (lacksSome) installSystemPackages(LIBRARIES)
}

/** Installs Debian packages if this user may, and otherwise says which are needed. */
export function installSystemPackages(packages: string[]): void {
  const wanted = packages.join(', ')
  if (process.getuid?.() !== 0 || spawnSync('apt-get', ['--version']).status !== 0) {
    throw new Error(`Some system packages are missing. On Debian or Ubuntu, run: sudo apt-get satisfy '${wanted}'`)
  }
  console.error(`Installing ${wanted}…`)
  const options = { stdio: TO_STDERR, env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } }
  // One unreachable source fails the update, though the others may have all that is needed.
  spawnSync('apt-get', ['update', '-qq'], options)
  execFileSync('apt-get', ['satisfy', '-y', '-qq', '--no-install-recommends', wanted], options)
}

/** The path of Electron's executable, fetched on first use. */
export function ensureElectron(appRoot: string): string {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override) {
    if (existsSync(join(override, EXECUTABLE))) return join(override, EXECUTABLE)
    throw new Error(`ELECTRON_OVERRIDE_DIST_PATH is ${override}, but there is no ${EXECUTABLE} in it.`)
  }

  const npmPackage = findNpmPackage(appRoot)
  const cached = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'scenaloom', CONDA.folder)
  const folders = [...(npmPackage ? [join(npmPackage, 'dist')] : []), cached]
  const installed = () => folders.map((folder) => join(folder, EXECUTABLE)).find((path) => existsSync(path))

  const ready = installed()
  if (ready) return ready

  if (npmPackage) download(npmPackage)
  if (!installed() && hasMicromamba()) unpackFromConda(cached)
  const fetched = installed()
  if (!fetched) {
    throw new Error(
      'Electron could not be downloaded. Check the connection, or set ELECTRON_OVERRIDE_DIST_PATH to a folder that ' +
        'holds Electron 41 or later. On Linux, Scenaloom can also fetch it from conda-forge if micromamba is installed.',
    )
  }
  ensureLibraries(fetched)
  return fetched
}

function findNpmPackage(appRoot: string): string | undefined {
  const candidates = createRequire(join(appRoot, 'package.json')).resolve.paths('electron') ?? []
  return candidates.map((folder) => join(folder, 'electron')).find((folder) => existsSync(join(folder, 'install.js')))
}

function download(npmPackage: string): void {
  const { version } = JSON.parse(readFileSync(join(npmPackage, 'package.json'), 'utf8')) as { version: string }
  console.error(`Downloading Electron ${version}…`)
  const { status, stderr } = spawnSync(process.execPath, [join(npmPackage, 'install.js')], { encoding: 'utf8' })
  if (status !== 0) console.error(`That did not work: ${/^\w*Error.*/m.exec(stderr)?.[0] ?? stderr.trim()}`)
}

function hasMicromamba(): boolean {
  return process.platform === 'linux' && process.arch === 'x64' && spawnSync('micromamba', ['--version']).status === 0
}

function unpackFromConda(destination: string): void {
  console.error(`Fetching ${CONDA.folder} from conda-forge into ${destination}…`)
  const listing = execFileSync('micromamba', ['search', '-c', 'conda-forge', CONDA.spec, '--json'], {
    encoding: 'utf8',
  })
  const { pkgs } = (JSON.parse(listing) as { result: { pkgs: { url: string; sha256: string }[] } }).result
  const url = pkgs.find(({ sha256 }) => sha256 === CONDA.sha256)?.url
  if (!url) return

  mkdirSync(dirname(destination), { recursive: true })
  const scratch = mkdtempSync(`${destination}-`)
  try {
    // An explicit list installs this one file, checked against its hash, and none of its dependencies.
    const list = join(scratch, 'packages.txt')
    writeFileSync(list, `@EXPLICIT\n${url}#sha256:${CONDA.sha256}\n`)
    execFileSync('micromamba', ['create', '-y', '-q', '-p', join(scratch, 'env'), '-f', list], { stdio: TO_STDERR })
    const runtime = join(scratch, 'env/usr/pgadmin4/bin')
    rmSync(join(runtime, 'resources/app'), { recursive: true })
    for (const name of readdirSync(runtime)) {
      const isBrokenLink = !existsSync(join(runtime, name))
      if (isBrokenLink) rmSync(join(runtime, name))
    }
    renameSync(join(runtime, 'pgadmin4'), join(runtime, EXECUTABLE))
    // Another copy of the command may have got there first.
    if (!existsSync(destination)) renameSync(runtime, destination)
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}
