// npm run bench [-- NAME...]: runs each bench/*.bench.ts whose name holds one of the words, and prints one table.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'vite'
import { assetPaths } from '../scripts/asset-paths.ts'
import type { Benchmark, Row } from './measure.ts'

const SUFFIX = '.bench.ts'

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
  console.error(`${name}…`)
  const child = fork(import.meta.filename, [await bundle(name)], { execArgv: ['--expose-gc'] })
  let rows: Row[] = []
  child.on('message', (message) => (rows = message as Row[]))
  const [code] = await once(child, 'close')
  if (code !== 0) process.exitCode = 1
  return rows
}

const figure = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 3 })

function goalOf({ unit, ours, peer, target }: Row): [goal: string, met: boolean] | undefined {
  if (!target) return undefined
  if ('atMost' in target) return [`${figure(target.atMost)} ${unit}`, ours <= target.atMost]
  const theirs = peer?.value ?? NaN
  if ('within' in target) return [`within ${target.within}×`, ours <= theirs * target.within]
  return [`${target.times}× less`, ours * target.times <= theirs]
}

function cells(row: Row): string[] {
  const { name, unit, ours, peer } = row
  const goal = goalOf(row)
  const ratio = (theirs: number) =>
    ours < theirs ? `${figure(theirs / ours)}× less` : `${figure(ours / theirs)}× more`
  return [
    name,
    `${figure(ours)} ${unit}`,
    peer ? `${figure(peer.value)} ${unit} (${peer.name})` : '',
    peer ? ratio(peer.value) : '',
    goal ? `${goal[0]}, ${goal[1] ? 'met' : 'MISSED'}` : '',
  ]
}

function printTable(rows: Row[]): void {
  const header = ['Benchmark', 'Ours', 'Peer', 'Ratio', 'Target']
  const body = rows.map(cells)
  const widths = header.map((title, column) => Math.max(title.length, ...body.map((line) => line[column]!.length)))
  console.log(`\n${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}\n`)
  for (const line of [header, widths.map((width) => '-'.repeat(width)), ...body]) {
    console.log(`| ${line.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`)
  }
}

const words = process.argv.slice(2)
if (process.send) {
  const benchmark = (await import(pathToFileURL(words[0]!).href)) as { default: Benchmark }
  process.send(await benchmark.default(), () => process.exit())
} else {
  const all = readdirSync('bench').flatMap((file) => (file.endsWith(SUFFIX) ? [file.slice(0, -SUFFIX.length)] : []))
  const chosen = all.filter((name) => words.length === 0 || words.some((word) => name.includes(word)))
  if (chosen.length === 0) {
    console.error(`No benchmark has that name. There are: ${all.join(', ')}.`)
    process.exit(1)
  }
  const rows: Row[] = []
  for (const name of chosen) rows.push(...(await measure(name)))
  printTable(rows)
}
