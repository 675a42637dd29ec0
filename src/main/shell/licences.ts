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

/** Chromium's page is some 20 MB of text, and its own style sheet exists only in Chrome. */
const CHROMIUM_STYLE = `<style>
  :root { color-scheme: light dark; font: 13px/1.5 system-ui, sans-serif }
  .product { border-top: 1px solid #8883; padding: 8px; content-visibility: auto; contain-intrinsic-block-size: auto 600px }
  .title { font-weight: bold }
  pre { font-size: 12px; white-space: pre-wrap }
  .homepage { display: none }
</style>`

export async function showLicences(parent: BrowserWindow, which: Licences, title: string): Promise<void> {
  const file = await readFile(FILES[which])
  const head = file.indexOf('</head>')
  const bytes =
    which === 'chromium'
      ? Buffer.concat([file.subarray(0, head), Buffer.from(CHROMIUM_STYLE), file.subarray(head)])
      : file
  openDocumentWindow(parent, { title, type: 'html', bytes })
}
