import { execSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, resolve } from 'node:path'

const FOLDER = resolve('bench/peers')
const MANIFEST = join(FOLDER, 'package.json')
const INSTALLED = join(FOLDER, 'node_modules/.installed')

/** A path inside the peers' node_modules. They are installed on first use, apart from the app and with no scripts run. */
export function peerPath(...path: string[]): string {
  const wanted = readFileSync(MANIFEST, 'utf8')
  if (!existsSync(INSTALLED) || readFileSync(INSTALLED, 'utf8') !== wanted) {
    const install = 'npm install --ignore-scripts --no-package-lock --no-audit --no-fund --loglevel error'
    execSync(install, { cwd: FOLDER, stdio: ['ignore', 2, 2] })
    writeFileSync(INSTALLED, wanted)
  }
  return join(FOLDER, 'node_modules', ...path)
}

/** Loads a peer, CommonJS or ES module. */
export function loadPeer<Exports>(specifier: string): Exports {
  return createRequire(peerPath())(specifier) as Exports
}

export const FILESYSTEM = 'server-filesystem'

/** The reference MCP server for files, over stdio, on one folder. */
export function filesystemServer(folder: string) {
  return { command: process.execPath, args: [peerPath('@modelcontextprotocol', FILESYSTEM, 'dist/index.js'), folder] }
}
