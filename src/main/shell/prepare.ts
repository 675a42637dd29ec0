import { app, Menu } from 'electron'
import { Instance } from './instance'
import { registerPageScheme } from './pages'
import { restrictChromium } from './security'

/** Does what must come before Electron is ready. Resolves only in the one copy that goes on to run. */
export function becomeInstance(): Promise<Instance> {
  const instance = new Instance()
  // A terminal has no use for Node's note that SQLite is experimental, or Chromium's about a missing D-Bus.
  process.removeAllListeners('warning')
  if (!app.commandLine.hasSwitch('enable-logging')) app.commandLine.appendSwitch('log-level', '3')
  registerPageScheme()
  restrictChromium()
  // Keeps Electron from building its default menu.
  Menu.setApplicationMenu(null)
  return new Promise((resolve) => void instance.claim().then((claimed) => (claimed ? resolve(instance) : app.exit())))
}
