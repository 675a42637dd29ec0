import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'
import { assetPaths } from './scripts/asset-paths.ts'

export default defineConfig({
  plugins: [assetPaths],
  resolve: { alias: { '@core': resolve('src/core'), '@formats': resolve('src/formats') } },
  test: { include: ['src/**/*.test.{ts,tsx}'], maxWorkers: '100%', testTimeout: 60_000, hookTimeout: 60_000 },
})
