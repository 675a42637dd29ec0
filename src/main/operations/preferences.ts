import type { preferenceContracts } from '@core/protocol/preferences'
import type { Handlers } from './call'
import type { Services } from './services'

export function preferenceHandlers({ host, events }: Services): Handlers<typeof preferenceContracts> {
  return {
    get_preferences: () => ({ ...host.preferences.get(), locale: host.locale() }),

    set_preferences(changes) {
      host.preferences.set(changes)
      events.changed('preferences')
      return {}
    },

    set_menu_commands({ enabled }) {
      host.enableCommands(enabled)
      return {}
    },
  }
}
