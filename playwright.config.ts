import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'e2e',
  timeout: 180_000,
  expect: { timeout: 20_000 },
  // Each test runs a whole Electron, and typing tests suffer when two share few cores.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
})
