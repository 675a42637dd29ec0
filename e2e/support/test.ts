import { test as base, expect } from '@playwright/test'
import { startDisplay } from './display'
import { Scenaloom } from './scenaloom'

interface Fixtures {
  /** The app with an empty data folder, not yet launched. */
  app: Scenaloom
  /** One more, as on another writer's computer. */
  newApp: () => Scenaloom
}

export const test = base.extend<Fixtures, { display: Record<string, string> }>({
  display: [
    async ({}, use) => {
      const display = await startDisplay()
      await use(display.env)
      display.stop()
    },
    { scope: 'worker' },
  ],

  newApp: async ({ display }, use, testInfo) => {
    const apps: Scenaloom[] = []
    await use(() => {
      apps.push(new Scenaloom(display))
      return apps.at(-1)!
    })
    for (const [index, app] of apps.entries()) {
      if (testInfo.status !== testInfo.expectedStatus) {
        await app.page?.screenshot({ path: testInfo.outputPath(`failure-${index}.png`), timeout: 5000 }).catch(() => {})
      }
      await app.dispose()
    }
    expect(
      apps.flatMap((app) => app.errors),
      'errors in the window',
    ).toEqual([])
  },

  app: ({ newApp }, use) => use(newApp()),
})

export { expect }
