import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { plainBlock } from '@core/document/block'
import { parseFountain } from '@core/fountain/parse'
import { generatedScript } from '@core/fountain/testing/generated-script'
import { paginate } from '@core/layout/paginate'
import { median, time, type Benchmark, type Row } from './measure'
import { peerPath } from './peers'

const RUNS = 5
const SIZES = [300, 3_000, 30_000]

/** Whole commands, start-up included, on the same Node. They take turns, so that they meet the same load. */
function convert(folder: string, blocks: number): Row {
  const [source, output] = [join(folder, 'script.fountain'), join(folder, 'script.pdf')]
  writeFileSync(source, generatedScript(blocks))
  const run = (...command: string[]) => {
    rmSync(output, { force: true })
    const start = performance.now()
    execFileSync(process.execPath, command, { stdio: 'ignore' })
    const spent = performance.now() - start
    if (!readFileSync(output, 'latin1').trimEnd().endsWith('%%EOF')) throw new Error(`${command[0]} wrote no whole PDF`)
    return spent
  }
  const turns = Array.from({ length: RUNS }, () => ({
    ours: run(resolve('out/main/scenaloom.js'), 'convert', source, output),
    peer: run(peerPath('afterwriting/awc.js'), '--source', source, '--pdf', output),
  }))
  return {
    name: `Fountain to PDF from the command line, ${blocks.toLocaleString('en')} blocks`,
    unit: 'ms',
    ours: median(turns.map(({ ours }) => ours)),
    peer: { name: 'afterwriting', value: median(turns.map(({ peer }) => peer)) },
    target: { times: 2 },
  }
}

/** One letter more in the middle of the script, as a key makes it. */
async function repaginate(size: number): Promise<Row> {
  let pagination = paginate(parseFountain(generatedScript(size)))
  const at = pagination.blocks.findIndex((block, index) => index > size / 2 && block.kind === 'action')
  const KEYS = 200
  const spent = await time(() => {
    for (let key = 0; key < KEYS; key++) {
      const blocks = pagination.blocks.with(at, plainBlock('action', 'word '.repeat(KEYS).slice(0, key)))
      pagination = paginate({ blocks }, pagination)
    }
  })
  return {
    name: `Pagination per key, ${size.toLocaleString('en')} blocks`,
    unit: 'ms',
    ours: spent / KEYS,
    target: { atMost: 0.5 },
  }
}

export default (async () => {
  const folder = mkdtempSync(join(tmpdir(), 'scenaloom-'))
  try {
    return [...SIZES.map((blocks) => convert(folder, blocks)), await repaginate(3_000), await repaginate(30_000)]
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}) satisfies Benchmark
