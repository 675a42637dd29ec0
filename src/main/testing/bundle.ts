import { mkdirSync, mkdtempSync } from 'node:fs'
import { resolve } from 'node:path'
import { build } from 'vite'
import { assetPaths } from '../../../scripts/asset-paths'

/** Builds a program that a test can run and kill, as `program.mjs` in a new folder, which it returns. */
export async function bundleProgram(entry, { external = [], noExternal = [] } = {}) {
  // Inside the project, where it finds the packages that are left out of it.
  mkdirSync('out', { recursive: true })
  const folder = mkdtempSync(resolve('out/test-program-'))
  await build({
    configFile: false,
    logLevel: 'error',
    plugins: [assetPaths],
    resolve: { alias: { '@core': resolve('src/core'), '@formats': resolve('src/formats') } },
    ssr: { noExternal },
    build: { ssr: entry, outDir: folder, rolldownOptions: { external, output: { entryFileNames: 'program.mjs' } } },
  })
  return folder
}
