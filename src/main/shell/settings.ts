import { EventEmitter } from 'node:events'
import { app, ipcMain } from 'electron'
import Store from 'electron-store'
import { matchLocale, type Locale } from '@core/i18n/locale'
import type { Message, MessageValues } from '@core/i18n/message'
import { translate } from '@core/i18n/translate'
import { readPreferences, type Preferences } from '@core/protocol/preferences'
import type { WindowState } from './window'

/** preferences.json: the writer's choices, and how the window was left. */
export class Settings extends EventEmitter<{ changed: [] }> {
  readonly #store = new Store<Record<string, unknown>>({ name: 'preferences', clearInvalidConfig: true })
  #preferences = readPreferences(this.#store.store)

  constructor() {
    super()
    // electron-store opens a channel for renderers, and ours has no use for it.
    ipcMain.removeAllListeners('electron-store-get-data')
  }

  get(): Preferences {
    return this.#preferences
  }

  set(changes: Partial<Preferences>): void {
    const given = Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined))
    this.#store.set(given)
    this.#preferences = { ...this.#preferences, ...given }
    this.emit('changed')
  }

  get locale(): Locale {
    const { language } = this.#preferences
    return language === 'system' ? matchLocale(app.getPreferredSystemLanguages()) : language
  }

  readonly t = (message: Message, values?: MessageValues): string => translate(this.locale, message, values)

  get windowState(): Partial<WindowState> {
    return this.#store.get('window') ?? {}
  }

  set windowState(state: Partial<WindowState>) {
    this.#store.set('window', state)
  }
}
