import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** Where the app keeps everything. The default is Electron's `userData`, found without Electron. */
export function dataDir(): string {
  const { SCENALOOM_DATA_DIR, APPDATA, XDG_CONFIG_HOME } = process.env
  if (SCENALOOM_DATA_DIR) return resolve(SCENALOOM_DATA_DIR)
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Scenaloom')
  if (process.platform === 'win32') return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Scenaloom')
  return join(XDG_CONFIG_HOME || join(homedir(), '.config'), 'Scenaloom')
}
