import { randomUUID } from 'node:crypto'
import { BrowserWindow } from 'electron'

/** An origin of its own, so that nothing shown here is taken for the app's page. */
const ORIGIN = 'scenaloom-app://document/'
/** Chromium's built-in PDF viewer. */
const PDF_VIEWER = 'chrome-extension://mhjfbmdgcfjbbpaeojofohoefgiehjai/'
const HEADERS = {
  pdf: { 'Content-Type': 'application/pdf' },
  html: {
    'Content-Type': 'text/html; charset=utf-8',
    'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'",
  },
}

export interface ShownDocument {
  title: string
  type: keyof typeof HEADERS
  bytes: Uint8Array
}

/** By address, for as long as each one's window is open. */
const shown = new Map<string, ShownDocument>()

export function documentResponse(url: string): Response | undefined {
  const document = shown.get(url.split('#')[0]!)
  return document && new Response(document.bytes as Uint8Array<ArrayBuffer>, { headers: HEADERS[document.type] })
}

export const isPdfViewer = (url: string): boolean => url.startsWith(PDF_VIEWER)

/** Shows a document from memory, in a window with no way into the app. Escape closes it. */
export function openDocumentWindow(parent: BrowserWindow, document: ShownDocument): BrowserWindow {
  const url = `${ORIGIN}${randomUUID()}/${encodeURIComponent(document.title.toWellFormed())}.${document.type}`
  const height = Math.min(900, parent.getBounds().height)
  const webPreferences = { sandbox: true, spellcheck: false }
  const window = new BrowserWindow({
    parent,
    width: 720,
    height,
    title: document.title,
    minimizable: false,
    webPreferences,
  })
  shown.set(url, document)
  window.removeMenu()
  window.on('closed', () => shown.delete(url))
  window.on('page-title-updated', (event) => event.preventDefault())
  window.webContents.on('before-input-event', (_, { type, key }) => {
    if (type === 'keyDown' && key === 'Escape') window.close()
  })
  // This fails only if the writer closes the window first.
  window.loadURL(document.type === 'pdf' ? `${url}#toolbar=0&view=Fit` : url).catch(() => {})
  return window
}
