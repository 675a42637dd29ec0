import { join, resolve } from 'node:path'
import { app, BrowserWindow } from 'electron'
import { PAGE_URL, registerPageScheme, servePages } from './pages'
import { restrictChromium, restrictSession } from './security'

export async function startShell(): Promise<void> {
  if (process.env.SCENALOOM_DATA_DIR) app.setPath('userData', resolve(process.env.SCENALOOM_DATA_DIR))
  registerPageScheme()
  restrictChromium()
  await app.whenReady()
  restrictSession()
  servePages()
  const preload = join(import.meta.dirname, '../preload/index.cjs')
  await new BrowserWindow({ width: 1360, height: 860, webPreferences: { preload, sandbox: true } }).loadURL(PAGE_URL)
}
