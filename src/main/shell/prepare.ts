import { accessSync, constants } from 'node:fs'
import { app, dialog, Menu } from 'electron'
import { matchLocale } from '@core/i18n/locale'
import { Instance } from './instance'
import { tuneMemory } from './memory'
import { registerPageScheme } from './pages'
import { restrictChromium } from './security'

/** Does what must come before Electron is ready. Resolves only in the one copy that goes on to run. */
export function becomeInstance(): Promise<Instance> {
  const instance = new Instance()
  // A terminal has no use for Node's note that SQLite is experimental, or Chromium's about a missing D-Bus.
  process.removeAllListeners('warning')
  if (!app.commandLine.hasSwitch('enable-logging')) app.commandLine.appendSwitch('log-level', '3')
  tuneMemory()
  registerPageScheme()
  restrictChromium()
  // Keeps Electron from building its default menu.
  Menu.setApplicationMenu(null)
  return new Promise(
    (resolve) => void instance.claim().then((claimed) => (claimed ? resolve(instance) : leave(instance))),
  )
}

/** The lock cannot be had in a read-only folder either, and then there is no other copy to show a window. */
async function leave({ dataDir, launch }: Instance): Promise<void> {
  try {
    accessSync(dataDir, constants.W_OK)
    app.exit()
  } catch {
    const { storageFaults } = await import('@core/i18n/messages/storage')
    console.error(`${storageFaults.readOnly.en} ${dataDir}`)
    const locale = matchLocale(app.getPreferredSystemLanguages())
    if (launch.wantsWindow) dialog.showErrorBox(app.name, `${storageFaults.readOnly[locale]}\n\n${dataDir}`)
    app.exit(1)
  }
}
