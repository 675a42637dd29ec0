import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { app, type BrowserWindow } from 'electron'
import { openDocumentWindow } from './document-window'

/** Electron keeps its file beside the executable, and on macOS outside the bundle, from where packaging moves it in. */
const MAC_FOLDER = app.isPackaged ? '../../Resources' : '../../../..'

const FILES = {
  /** Written by the build. */
  bundled: join(import.meta.dirname, 'licences.html'),
  chromium: join(process.execPath, process.platform === 'darwin' ? MAC_FOLDER : '..', 'LICENSES.chromium.html'),
}
export type Licences = keyof typeof FILES

export async function showLicences(parent: BrowserWindow, which: Licences, title: string): Promise<void> {
  openDocumentWindow(parent, { title, type: 'html', bytes: await readFile(FILES[which]) })
}
