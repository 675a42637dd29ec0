import { app, dialog, nativeTheme } from 'electron'
import { APP_ID } from '@core/app-id'
import { say } from '@core/i18n/translate'
import { shellMessages as m } from '@core/i18n/messages/shell'
import { Refusal } from '@core/protocol/refusal'
import type { Host } from '../operations/host'
import type { Runtime } from '../runtime'
import { createHost } from './host'
import { HAS_DISPLAY, type Instance } from './instance'
import { listenToWindow } from './ipc'
import { manageLeaving, type Transports } from './leaving'
import { showLicences } from './licences'
import { logEvent, reportFault, startLog } from './log'
import { AppMenu } from './menu'
import { openTargets } from './open-targets'
import { servePages } from './pages'
import { Settings } from './settings'
import { ICON, MainWindow } from './window'

type StartServices = (
  host: Host,
  about: { appRoot: string; version: string; quit: () => void },
) => Promise<{ runtime: Runtime; transports: Transports }>

/** Puts Electron around the rest of main, which `startServices` makes. */
export async function startShell(instance: Instance, startServices: StartServices): Promise<void> {
  const { dataDir } = instance
  startLog()
  logEvent(`Scenaloom ${app.getVersion()} on Electron ${process.versions.electron}, ${process.platform}`)
  await app.whenReady()

  const settings = new Settings()
  const window = new MainWindow(settings)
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
  window.on('sessionStarted', () => servePages(runtime))
  listenToWindow(window, runtime)
  manageLeaving({ ...services, window, settings })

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
