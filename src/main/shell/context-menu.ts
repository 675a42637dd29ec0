import { Menu, type BrowserWindow, type ContextMenuParams, type MenuItemConstructorOptions } from 'electron'
import { shellMessages as m } from '@core/i18n/messages/shell'
import { uiMessages } from '@core/i18n/messages/ui'
import type { Settings } from './settings'

type Item = MenuItemConstructorOptions

export function withSeparators(groups: Item[][]): Item[] {
  return groups
    .filter((group) => group.length > 0)
    .flatMap((group): Item[] => [{ type: 'separator' }, ...group])
    .slice(1)
}

export function clipboardItems(t: Settings['t'], can?: ContextMenuParams['editFlags']): Item[] {
  return [
    { role: 'cut', label: t(m.cut), enabled: can?.canCut ?? true },
    { role: 'copy', label: t(uiMessages.copy), enabled: can?.canCopy ?? true },
    { role: 'paste', label: t(m.paste), enabled: can?.canPaste ?? true },
    { role: 'pasteAndMatchStyle', label: t(m.pastePlain), enabled: can?.canPaste ?? true },
    { role: 'selectAll', label: t(m.selectAll) },
  ]
}

/** For text. A part of the page with a menu of its own cancels the event before it gets here. */
export function showContextMenu(window: BrowserWindow, target: ContextMenuParams, t: Settings['t']): void {
  const { isEditable, selectionText, misspelledWord, dictionarySuggestions, editFlags, x, y } = target
  if (!isEditable && !selectionText) return
  const { webContents } = window
  const learn = () => webContents.session.addWordToSpellCheckerDictionary(misspelledWord)
  const groups: Item[][] = isEditable
    ? [
        dictionarySuggestions.map((word) => ({ label: word, click: () => webContents.replaceMisspelling(word) })),
        misspelledWord ? [{ label: t(m.learnWord), click: learn }] : [],
        clipboardItems(t, editFlags),
      ]
    : [[{ role: 'copy', label: t(uiMessages.copy) }]]
  Menu.buildFromTemplate(withSeparators(groups)).popup({ window, x, y, sourceType: target.menuSourceType })
}
