import { readFileSync } from 'node:fs'
import { plainBlock } from '@core/document/block'
import { parseFountain } from '@core/fountain/parse'
import { generatedScript } from '@core/fountain/testing/generated-script'
import { HOSTILE_PIECES } from '@core/fountain/testing/hostile'
import { writeFountain } from '@core/fountain/write'
import { paginate } from '@core/layout/paginate'
import { time, type Benchmark, type Row } from './measure'
import { loadPeer } from './peers'
import { corpusFile, SCRIPTS } from './stage'

interface FountainJs {
  Fountain: new () => { parse(text: string, withTokens: boolean): unknown }
  Lexer: { tokenize(text: string): unknown }
}

const REAL_SCRIPT = corpusFile('final-draft/vikings.fountain')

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
  const { Fountain, Lexer } = loadPeer<FountainJs>('fountain-js')
  const scripts: [string, string][] = [
    ['300 blocks', generatedScript(300)],
    ['3,000 blocks', generatedScript(3000)],
    ['10,000 blocks', generatedScript(10_000)],
  ]
  if (REAL_SCRIPT) scripts.push(['a real feature', readFileSync(REAL_SCRIPT, 'utf8')])

  const rows: Row[] = []
  for (const [size, text] of scripts) {
    const repeats = text.length > 200_000 ? { runs: 3, warmUps: 1 } : { runs: 15, warmUps: 10 }
    const ours = await time(() => parseFountain(text), repeats)
    // Its parse() also makes HTML. Its lexer alone does not, and reads no emphasis.
    const peers = {
      'fountain-js': () => new Fountain().parse(text, true),
      'its lexer alone': () => Lexer.tokenize(text),
    }
    for (const [name, job] of Object.entries(peers)) {
      const peer = { name, value: await time(job, repeats) }
      rows.push({
        name: `Parse Fountain, ${size}`,
        unit: 'ms',
        ours,
        peer,
        ...(name === 'fountain-js' && { target: { times: 2 } }),
      })
    }
  }

  const slowest = async (length: number) => {
    let most = 0
    for (const piece of HOSTILE_PIECES) {
      const text = `A${piece.repeat(length / piece.length)}z`
      most = Math.max(most, await time(() => writeFountain(parseFountain(text)), { runs: 3, warmUps: 1 }))
    }
    return most
  }
  const growth = (await slowest(200_000)) / (await slowest(20_000))
  return [
    ...rows,
    await repaginate(SCRIPTS[0].blocks),
    await repaginate(SCRIPTS[1].blocks),
    {
      name: 'Hostile Fountain in and out, ten times the text',
      unit: '× the time',
      ours: growth,
      target: { atMost: 30 },
    },
  ]
}) satisfies Benchmark
