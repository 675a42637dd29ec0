import { app, session } from 'electron'
import { isPdfViewer } from './document-window'
import { isOwnUrl } from './pages'

const ALLOWED_PERMISSIONS = new Set(['clipboard-sanitized-write', 'fullscreen'])

/** Must run before the app is ready. */
export function restrictChromium(): void {
  for (const name of ['disable-background-networking', 'disable-component-update', 'no-proxy-server']) {
    app.commandLine.appendSwitch(name)
  }
  // Whatever Chromium might look up by itself fails here. Sync and generation go through Node, which this leaves alone.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND, EXCLUDE localhost')

  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-frame-navigate', (event) => {
      const reloading = event.url === contents.getURL()
      const showsPdf = isPdfViewer(event.url) && !isOwnUrl(contents.getURL())
      if (!reloading && !showsPdf) event.preventDefault()
    })
  })
}

export function restrictSession(): void {
  const { defaultSession } = session
  defaultSession.setPermissionCheckHandler((_, permission) => ALLOWED_PERMISSIONS.has(permission))
  defaultSession.setPermissionRequestHandler((_, permission, answer) => answer(ALLOWED_PERMISSIONS.has(permission)))
  defaultSession.on('will-download', (event) => event.preventDefault())
  defaultSession.webRequest.onBeforeRequest(
    { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'] },
    ({ url }, answer) => answer({ cancel: !isOwnUrl(url) }),
  )
  // Linux and Windows would fetch a dictionary from Google for each language. macOS uses its own.
  defaultSession.setSpellCheckerLanguages([])
}
