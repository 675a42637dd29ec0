// npm run bench [-- NAME...]: runs each bench/*.bench.ts whose name holds one of the words, and prints its tables.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'vite'
import { assetPaths } from '../scripts/asset-paths.ts'
import type { Benchmark, Row } from './measure.ts'
import { tablesOf } from './tables.ts'

const SUFFIX = '.bench.ts'
/** Long trials of reliability, which run only when they are named. */
const TRIALS = ['fuzz', 'growth', 'kills', 'limits', 'limits-projects', 'limits-relay']

/** Bundled like the app, since a test runner's module loader slows every call between modules. */
async function bundle(name: string): Promise<string> {
  await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [assetPaths],
    resolve: { alias: { '@core': resolve('src/core'), '@formats': resolve('src/formats') } },
    build: {
      ssr: `bench/${name}${SUFFIX}`,
      outDir: 'out/bench',
      emptyOutDir: false,
      rolldownOptions: { output: { chunkFileNames: '[name]-[hash].js' } },
    },
  })
  return resolve(`out/bench/${name}.bench.js`)
}

/** Each in a process of its own, so that none inherits another's heap or compiled code. */
async function measure(name: string): Promise<Row[]> {
  const child = fork(import.meta.filename, [await bundle(name)], { execArgv: ['--expose-gc'] })
  let rows: Row[] = []
  child.on('message', (message) => (rows = message as Row[]))
  const [code] = await once(child, 'close')
  if (code !== 0) process.exitCode = 1
  return rows
}

const words = process.argv.slice(2)
if (process.send) {
  const benchmark = (await import(pathToFileURL(words[0]!).href)) as { default: Benchmark }
  process.send(await benchmark.default(), () => process.exit())
} else {
  const all = readdirSync('bench').flatMap((file) => (file.endsWith(SUFFIX) ? [file.slice(0, -SUFFIX.length)] : []))
  const chosen = all.filter((name) =>
    words.length === 0 ? !TRIALS.includes(name) : words.some((word) => name.includes(word)),
  )
  if (chosen.length === 0) {
    console.error(`No benchmark has that name. There are: ${all.join(', ')}.`)
    process.exit(1)
  }
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`)
  for (const name of chosen) {
    const start = performance.now()
    const tables = tablesOf(await measure(name))
    console.log(`\n## ${name} (${Math.round((performance.now() - start) / 1000)} s)\n\n${tables.join('\n\n')}`)
  }
}
