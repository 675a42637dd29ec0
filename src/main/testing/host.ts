/** A shell with no window, whose writer cancels every dialog. */
export function testHost() {
  const secrets = new Map()
  return {
    locale: () => 'en',
    hasWindow: () => false,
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
