import { setTimeout as pause } from 'node:timers/promises'
import { app, dialog, nativeTheme } from 'electron'
import { APP_ID } from '@core/app-id'
import { say } from '@core/i18n/translate'
import { shellMessages as m } from '@core/i18n/messages/shell'
import { Refusal } from '@core/protocol/refusal'
import type { Host } from '../operations/host'
import type { Runtime } from '../runtime'
import { showContextMenu } from './context-menu'
import type { HeadStart } from './head-start'
import { createHost } from './host'
import { HAS_DISPLAY, type Instance } from './instance'
import { manageLeaving, type Transports } from './leaving'
import { showLicences } from './licences'
import { logEvent, reportFault, startLog } from './log'
import { AppMenu } from './menu'
import { openTargets } from './open-targets'
import { Settings } from './settings'
import { ICON, type MainWindow } from './window'

type StartServices = (
  host: Host,
  about: { appRoot: string; version: string; quit: () => void },
) => Promise<{ runtime: Runtime; transports: Transports }>

/** Puts Electron around the rest of main, which `startServices` makes. */
export async function startShell(
  instance: Instance,
  { window, connect }: HeadStart,
  startServices: StartServices,
): Promise<void> {
  const { dataDir } = instance
  startLog()
  logEvent(`Scenaloom ${app.getVersion()} on Electron ${process.versions.electron}, ${process.platform}`)

  const settings = new Settings()
  attendTo(window, settings)
  const menu = new AppMenu(
    settings,
    (id) => {
      window.show()
      window.send({ type: 'command', id })
    },
    (which, title) => {
      window.show()
      showLicences(window.current!, which, title).catch(reportFault)
    },
  )
  const host = createHost({ dataDir, settings, window, menu })

  const about = { appRoot: app.getAppPath(), version: app.getVersion(), quit: () => app.quit() }
  const services = await startServices(host, about).catch((error: unknown) => {
    if (error instanceof Refusal) console.error(`${error.message} (${dataDir})`)
    else reportFault(error)
    const reason = error instanceof Refusal && error.phrase ? say(settings.locale, error.phrase) : String(error)
    if (instance.launch.wantsWindow) dialog.showErrorBox(settings.t(m.cannotStart), `${reason}\n\n${dataDir}`)
    app.exit(1)
  })
  if (!services) return
  const { runtime } = services
  connect(runtime)
  runtime.events.subscribe((event) => window.send(event))
  manageLeaving({ ...services, window, settings })

  // The page has been waiting for its text, and reads it while the menu is built.
  await pause()

  const applySettings = () => {
    nativeTheme.themeSource = settings.get().theme
    if (HAS_DISPLAY) menu.refresh()
  }
  applySettings()
  settings.on('changed', applySettings)
  app.setAboutPanelOptions({ applicationName: app.name, applicationVersion: app.getVersion(), iconPath: ICON })
  if (!app.isPackaged) app.dock?.setIcon(ICON)
  else if (process.platform === 'win32') {
    // Elsewhere the package itself declares these.
    app.setAppUserModelId(APP_ID)
    app.setAsDefaultProtocolClient('scenaloom')
  }
  if (!instance.launch.wantsWindow) app.dock?.hide()

  window.on('keepsCrashing', () => {
    const { t } = settings
    const question = { message: t(m.keepsCrashing), detail: t(m.keepsCrashingDetail), accept: t(m.openLibrary) }
    void host.confirm(question).then((again) => (again ? window.startAfresh() : window.close()))
  })

  instance.onLaunch(({ wantsWindow, targets }) => {
    if (!wantsWindow || runtime.lifetime.signal.aborted) return
    // The copy that asked has a display, and is waiting to take this one's place.
    if (!HAS_DISPLAY) return app.quit()
    window.show()
    void runtime.run('welcome', {}, { kind: 'window' })
    void openTargets(targets, runtime)
  })
}

/** What the window leaves to others, since it opens before the settings and the log are loaded. */
function attendTo(window: MainWindow, settings: Settings): void {
  window.state = settings.windowState
  window.on('closed', () => {
    try {
      settings.windowState = window.state
    } catch (error) {
      reportFault(error)
    }
  })
  window.on('contextMenu', (parent, target) => showContextMenu(parent, target, settings.t))
  window.on('crashed', (reason) => logEvent(`The window's process ended: ${reason}`))
  window.on('loadFailed', reportFault)
}
