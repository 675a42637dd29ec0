import { app, Menu, shell, type MenuItemConstructorOptions } from 'electron'
import { MENU_LAYOUT, MENUS, type MenuEntry, type MenuId } from '@core/commands/menus'
import { COMMANDS, type CommandId } from '@core/commands/table'
import { menuNames } from '@core/i18n/messages/menu-names'
import { shellMessages as m } from '@core/i18n/messages/shell'
import { clipboardItems, withSeparators } from './context-menu'
import type { Licences } from './licences'
import { logFile } from './log'
import type { Settings } from './settings'

type Item = MenuItemConstructorOptions

const IS_MAC = process.platform === 'darwin'
/** A text field has its own history, whatever the page offers. */
const ALWAYS_ENABLED = new Set(['edit.undo', 'edit.redo'])

/** The native menu: the command table, and the few items that only the system can carry out. */
export class AppMenu {
  readonly #settings: Settings
  readonly #run: (id: string) => void
  readonly #showLicences: (which: Licences, title: string) => void
  #enabled = new Set<string>()
  #builtFor = ''

  constructor(settings: Settings, run: (id: string) => void, showLicences: (which: Licences, title: string) => void) {
    this.#settings = settings
    this.#run = run
    this.#showLicences = showLicences
  }

  /** Builds it anew if the language or the theme has changed. */
  refresh(): void {
    const { t, locale } = this.#settings
    const state = `${locale} ${this.#settings.get().theme}`
    if (state === this.#builtFor) return
    this.#builtFor = state
    const menus = MENUS.map((id): Item => ({ id, label: t(menuNames[id]), submenu: this.#items(id) }))
    if (IS_MAC) {
      menus.unshift(this.#macAppMenu())
      menus.splice(-1, 0, this.#macWindowMenu())
      menus.at(-1)!.role = 'help'
    }
    Menu.setApplicationMenu(Menu.buildFromTemplate(menus.filter(({ submenu }) => (submenu as Item[]).length > 0)))
  }

  enable(ids: readonly string[]): void {
    const before = this.#enabled
    this.#enabled = new Set(ids)
    const menu = Menu.getApplicationMenu()
    for (const id of [...before, ...this.#enabled]) {
      if (before.has(id) === this.#enabled.has(id)) continue
      const item = menu?.getMenuItemById(id)
      if (item) item.enabled = this.#isEnabled(id)
    }
  }

  #isEnabled(id: string): boolean {
    return this.#enabled.has(id) || ALWAYS_ENABLED.has(id)
  }

  #items(menu: MenuId): Item[] {
    const groups = MENU_LAYOUT[menu].map((entries) =>
      entries.filter((entry) => !(IS_MAC && entry === 'app.settings')).map((entry) => this.#entry(entry)),
    )
    return withSeparators(this.#withSystemItems(menu, groups))
  }

  #entry(entry: MenuEntry): Item {
    if (typeof entry === 'string') return this.#command(entry)
    return { label: this.#settings.t(entry.submenu), submenu: entry.ids.map((id) => this.#command(id)) }
  }

  #command(id: CommandId): Item {
    const { label, keys } = COMMANDS[id]
    return {
      id,
      label: this.#settings.t(label).replaceAll('&', '&&'),
      accelerator: keys,
      // The page handles the keys itself, since it knows where the focus is.
      registerAccelerator: false,
      enabled: this.#isEnabled(id),
      click: () => this.#run(id),
      ...(id.startsWith('theme.') && { type: 'radio', checked: id === `theme.${this.#settings.get().theme}` }),
    }
  }

  /** Adds what only the system can carry out. */
  #withSystemItems(menu: MenuId, groups: Item[][]): Item[][] {
    const { t } = this.#settings
    const elsewhereOnMac = (item: Item) => (IS_MAC ? [] : [item])
    const developer: Item[] = process.env.ELECTRON_RENDERER_URL ? [{ role: 'toggleDevTools' }] : []
    switch (menu) {
      case 'file':
        return [...groups, [{ role: 'close', label: t(m.closeWindow) }, ...elsewhereOnMac(this.#quit())]]
      case 'edit':
        return groups.toSpliced(1, 0, clipboardItems(t))
      case 'view':
        return [...groups, [{ role: 'togglefullscreen', label: t(m.fullScreen) }, ...developer]]
      case 'help': {
        const showLog: Item = { label: t(m.showLog), click: () => shell.showItemInFolder(logFile()) }
        const submenu = (['bundled', 'chromium'] as const).map((which): Item => {
          const label = t(m[`${which}Licences`])
          return { id: `licences.${which}`, label, click: () => this.#showLicences(which, label) }
        })
        return [[showLog, { label: t(m.licences), submenu }, ...elsewhereOnMac({ role: 'about', label: t(m.about) })]]
      }
      default:
        return groups
    }
  }

  #quit(): Item {
    return { id: 'app.quit', role: 'quit', label: this.#settings.t(m.quit) }
  }

  #macAppMenu(): Item {
    const { t } = this.#settings
    const submenu = withSeparators([
      [{ role: 'about', label: t(m.about) }],
      [this.#command('app.settings')],
      [{ role: 'services', label: t(m.services) }],
      [
        { role: 'hide', label: t(m.hide) },
        { role: 'hideOthers', label: t(m.hideOthers) },
        { role: 'unhide', label: t(m.showAll) },
      ],
      [this.#quit()],
    ])
    return { label: app.name, submenu }
  }

  #macWindowMenu(): Item {
    const { t } = this.#settings
    const submenu: Item[] = [
      { role: 'minimize', label: t(m.minimise) },
      { role: 'zoom', label: t(m.zoom) },
    ]
    return { role: 'windowMenu', label: t(m.window), submenu }
  }
}
