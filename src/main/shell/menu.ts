import { app, Menu, shell, type MenuItemConstructorOptions } from 'electron'
import { MENUS, type MenuId } from '@core/commands/command'
import { COMMAND_LIST, menuGroups, type ListedCommand } from '@core/commands/table'
import { menuNames } from '@core/i18n/messages/menu-names'
import { shellMessages as m } from '@core/i18n/messages/shell'
import { clipboardItems, withSeparators } from './context-menu'
import type { Licences } from './licences'
import { logFile } from './log'
import type { Settings } from './settings'

type Item = MenuItemConstructorOptions
type Group = [order: number, items: Item[]]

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
    const fromTable = menuGroups(menu).map((commands): Group => {
      const listed = commands.filter(({ id }) => !(IS_MAC && id === 'app.settings'))
      return [commands[0]!.group, this.#group(listed)]
    })
    const groups = [...this.#systemGroups(menu), ...fromTable].toSorted(([a], [b]) => a - b)
    return withSeparators(groups.map(([, items]) => items))
  }

  #group(commands: ListedCommand[]): Item[] {
    const entries = Map.groupBy(commands, (command) => command.submenu ?? command.id)
    return [...entries].map(([name, members]) =>
      typeof name === 'string'
        ? this.#command(members[0]!)
        : { label: this.#settings.t(name), submenu: members.map((member) => this.#command(member)) },
    )
  }

  #command({ id, label, keys }: ListedCommand): Item {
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

  #systemGroups(menu: MenuId): Group[] {
    const { t } = this.#settings
    const elsewhereOnMac = (item: Item) => (IS_MAC ? [] : [item])
    const developer: Item[] = process.env.ELECTRON_RENDERER_URL ? [{ role: 'toggleDevTools' }] : []
    switch (menu) {
      case 'file':
        return [[100, [{ role: 'close', label: t(m.closeWindow) }, ...elsewhereOnMac(this.#quit())]]]
      case 'edit':
        return [[20, clipboardItems(t)]]
      case 'view':
        return [[100, [{ role: 'togglefullscreen', label: t(m.fullScreen) }, ...developer]]]
      case 'help': {
        const showLog: Item = { label: t(m.showLog), click: () => shell.showItemInFolder(logFile()) }
        const submenu = (['bundled', 'chromium'] as const).map((which): Item => {
          const label = t(m[`${which}Licences`])
          return { id: `licences.${which}`, label, click: () => this.#showLicences(which, label) }
        })
        return [
          [100, [showLog, { label: t(m.licences), submenu }, ...elsewhereOnMac({ role: 'about', label: t(m.about) })]],
        ]
      }
      default:
        return []
    }
  }

  #quit(): Item {
    return { id: 'app.quit', role: 'quit', label: this.#settings.t(m.quit) }
  }

  #macAppMenu(): Item {
    const { t } = this.#settings
    const submenu = withSeparators([
      [{ role: 'about', label: t(m.about) }],
      this.#group(COMMAND_LIST.filter(({ id }) => id === 'app.settings')),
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
