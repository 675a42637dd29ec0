import { app, Menu } from 'electron'
import { Instance } from './instance'
import { registerPageScheme } from './pages'
import { restrictChromium } from './security'

/** Does what must come before Electron is ready. Resolves only in the one copy that goes on to run. */
export function becomeInstance(): Promise<Instance> {
  const instance = new Instance()
  registerPageScheme()
  restrictChromium()
  // Keeps Electron from building its default menu.
  Menu.setApplicationMenu(null)
  return new Promise((resolve) => void instance.claim().then((claimed) => (claimed ? resolve(instance) : app.exit())))
}
