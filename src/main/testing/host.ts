import { DEFAULT_PREFERENCES } from '@core/protocol/preferences'

/** A shell with no window, whose writer cancels every dialog. */
export function testHost() {
  const secrets = new Map()
  const preferences = { ...DEFAULT_PREFERENCES }
  return {
    locale: () => 'en',
    preferences: { get: () => preferences, set: (changes) => Object.assign(preferences, changes) },
    hasWindow: () => false,
    showWindow: () => false,
    enableCommands() {},
    notify() {},
    openLink: async () => false,
    openFile: async () => false,
    showFile() {},
    previewOf() {},
    print: async () => 'cancelled',
    confirm: async () => false,
    chooseFiles: async () => [],
    chooseSavePath: async () => undefined,
    secrets: {
      persistent: () => false,
      get: (name) => secrets.get(name),
      set: (name, value) => secrets.set(name, value),
    },
  }
}
