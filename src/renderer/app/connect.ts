import { commandHandlers, listenForKeys, runMenuCommand } from '../data/commands'
import { reloadMissingAssets } from '../data/late-assets'
import { openPlace } from '../data/navigation'
import { call } from '../data/operations'
import { loadPreferences } from '../data/preferences'
import { importFiles } from '../features/library/import-files'
import { toast } from '../ui/toast'
import { keepFocus } from './pane-focus'

/** Starts following main's events. It resolves once the language is known, so that nothing shows in another first. */
export function connectToMain(): Promise<void> {
  listenForKeys()
  keepFocus()
  window.scenaloom.subscribe((event) => {
    if (event.type === 'command') runMenuCommand(event.id)
    else if (event.type === 'open') openPlace(event.place)
    else if (event.type === 'notice') toast(event.phrase)
    else if (event.type === 'import') void importFiles(event.paths)
    else if (event.type === 'changed' && event.subject === 'preferences') void loadPreferences()
    else if (event.type === 'changed' && event.subject === 'assets') reloadMissingAssets()
  })

  // A new screen offers many commands at once; the menu hears of them together.
  let timer: ReturnType<typeof setTimeout> | undefined
  commandHandlers.subscribe(() => {
    clearTimeout(timer)
    timer = setTimeout(() => void call('set_menu_commands', { enabled: commandHandlers.get().map(({ id }) => id) }))
  })
  return loadPreferences()
}
