import { dirname, join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { app, dialog, nativeImage, Notification, shell } from 'electron'
import { uiMessages } from '@core/i18n/messages/ui'
import type { Host } from '../operations/host'
import { HAS_DISPLAY } from './instance'
import { reportFault } from './log'
import type { AppMenu } from './menu'
import { printPdf } from './print'
import { createSecrets } from './secrets'
import type { Settings } from './settings'
import { ICON, type MainWindow } from './window'

/** The web, mail, and the install links of AI apps. Any other scheme could start any program. */
const EXTERNAL_SCHEMES = new Set(['https:', 'http:', 'mailto:', 'cursor:', 'vscode:', 'lmstudio:'])
const PREVIEW_PIXELS = 384
const OPEN_TIMEOUT_MS = 3_000

interface ShellParts {
  dataDir: string
  settings: Settings
  window: MainWindow
  menu: AppMenu
}

export function createHost({ dataDir, settings, window, menu }: ShellParts): Host {
  let lastFolder: string | undefined
  const folder = () => lastFolder ?? app.getPath('documents')
  /** A notification that is collected no longer hears its click. */
  let notification: Notification | undefined

  return {
    locale: () => settings.locale,
    hasWindow: () => window.current !== undefined,
    preferences: settings,
    enableCommands: (ids) => menu.enable(ids),
    secrets: createSecrets(dataDir),
    reportFault,

    showWindow() {
      if (HAS_DISPLAY) window.show()
      return HAS_DISPLAY
    },

    print: async (title, pdf) => (window.current ? printPdf(window.current, title, pdf) : 'cancelled'),

    async confirm({ message, detail, accept }, signal) {
      const parent = window.current
      if (!parent || signal?.aborted) return false
      if (parent.isMinimized()) parent.restore()
      if (!parent.isFocused()) parent.flashFrame(true)
      const buttons = [accept, settings.t(uiMessages.cancel)]
      const options = { title: app.name, message, detail, buttons, defaultId: 1, cancelId: 1, noLink: true, signal }
      const { response } = await dialog.showMessageBox(parent, { type: 'question', ...options })
      return response === 0 && !signal?.aborted
    },

    async chooseFiles({ filters, multiple }) {
      if (!window.current) return []
      const { filePaths } = await dialog.showOpenDialog(window.current, {
        filters,
        defaultPath: folder(),
        properties: multiple ? ['openFile', 'multiSelections'] : ['openFile'],
      })
      if (filePaths[0]) lastFolder = dirname(filePaths[0])
      return filePaths
    },

    async chooseSavePath({ name, filters }) {
      if (!window.current) return undefined
      const { canceled, filePath } = await dialog.showSaveDialog(window.current, {
        filters,
        // The name comes from a title, which may hold anything.
        defaultPath: join(folder(), name.replaceAll(/[\\/:*?"<>|\p{Cc}]/gu, '-')),
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      })
      if (canceled) return undefined
      lastFolder = dirname(filePath)
      return filePath
    },

    previewOf(path) {
      const image = nativeImage.createFromPath(path)
      if (image.isEmpty()) return undefined
      const { width, height } = image.getSize()
      const longSide = Math.min(PREVIEW_PIXELS, Math.max(width, height))
      const small = image.resize({ [width > height ? 'width' : 'height']: longSide, quality: 'good' })
      return { mimeType: 'image/jpeg', data: small.toJPEG(75).toString('base64') }
    },

    notify({ title, body, place }) {
      if (!window.current || window.current.isFocused() || !Notification.isSupported()) return
      notification?.close()
      // Linux notification servers read the body as markup.
      const text = process.platform === 'linux' ? body.replaceAll('&', '&amp;').replaceAll('<', '&lt;') : body
      notification = new Notification({ title, body: text, icon: ICON, silent: true })
      notification.on('click', () => {
        window.show()
        if (place) window.send({ type: 'open', place })
      })
      notification.show()
    },

    async openLink(url) {
      const { protocol } = new URL(url)
      if (!EXTERNAL_SCHEMES.has(protocol)) return false
      if (!protocol.startsWith('http') && !app.getApplicationNameForProtocol(`${protocol}//`)) return false
      return shell.openExternal(url).then(
        () => true,
        () => false,
      )
    },

    // On Linux, Electron never answers if xdg-open is missing.
    openFile: (path) => Promise.race([shell.openPath(path).then((error) => !error), pause(OPEN_TIMEOUT_MS, false)]),
    showFile: (path) => shell.showItemInFolder(path),
  }
}
