// Looks for input that makes a parser throw, lose words or take more than linear time. SCENALOOM_SEED picks new input.
import { strFromU8, unzipSync } from 'fflate'
import { create, int32, oneOf } from 'lib0/prng'
import { idMaker } from '@core/document/ids'
import { HOSTILE_PIECES } from '@core/fountain/testing/hostile'
import { buildProject } from '@core/project/build-project'
import { Refusal } from '@core/protocol/refusal'
import { writeScript, zipOf } from '@formats/testing/files'
import { SAMPLE } from '@formats/testing/sample'
import { writeManuscript } from '@formats/write'
import { DOORS, OTHER_DOORS, readFile } from './fuzz/doors'
import type { Benchmark } from './measure'

const random = create(Number(process.env.SCENALOOM_SEED ?? 1))
const PIECES = [
  ...HOSTILE_PIECES,
  ...String.raw`a A 1 I . - = _ * > < ) " ' ^ ~ @ ! : a- a. (a) ]] */ <b> <p> <br> <!-- [a]( 第 。 章 é 😀`.split(' '),
  ...'\t|\u00a0|\u3000|\u0301|\f|\n\n|1.\n|a\n|# a\n|- |* | - |A (|INT. |Chapter 1\n\n|(MORE)\n'.split('|'),
]
const VALUES = [
  '',
  '-1',
  '0',
  '1e308',
  '999999999',
  '-999999999',
  '0.0001',
  'NaN',
  'constructor',
  '__proto__',
  'Yes',
  '1,1',
  '../..',
]
const FLOOD = 16_000
const SLOW_MS = 120

const found = { crashes: new Set<string>(), losses: new Set<string>(), slow: new Set<string>() }
const tried = { crashes: 0, losses: 0, slow: 0 }
function report(kind: keyof typeof found, finding: string, input = ''): void {
  if (!found[kind].has(finding)) console.error(`${kind}: ${finding} ${input}`)
  found[kind].add(finding)
}

/** A refusal is a fair answer. Any other error is a finding. */
async function attempt(where: string, work: () => unknown, input: string): Promise<unknown> {
  tried.crashes++
  try {
    return await work()
  } catch (error) {
    if (!(error instanceof Refusal))
      report('crashes', `${where}: ${(error as Error).stack?.split('\n', 3).join()}`, input)
    return undefined
  }
}

/** In CPU time, so that a busy machine finds the same. */
async function flood(name: string, door: (text: string) => unknown, piece: string): Promise<void> {
  const cost = async (count: number) => {
    const [text, start] = [`Aa${piece.repeat(count)}z`, process.threadCpuUsage()]
    await attempt(name, () => door(text), JSON.stringify(piece))
    return process.threadCpuUsage(start).user / 1000
  }
  tried.slow++
  if ((await cost(FLOOD)) < SLOW_MS) return
  const [small, large] = [await cost(FLOOD / 4), await cost(FLOOD)]
  if (large > SLOW_MS && large > 9 * small) report('slow', `${name}: ${JSON.stringify(piece)}`, `${small}, ${large} ms`)
}

/** Unique words among syntax. A failing input is cut down to what still loses one. */
async function soup(name: string, door: (text: string) => unknown): Promise<void> {
  const loses = async (parts: string[]) => {
    const result = await attempt(name, () => door(parts.join('')), JSON.stringify(parts.join('')))
    const kept = JSON.stringify(result)?.toLowerCase()
    const isWarned = kept?.includes('"warnings":[{')
    return kept && !isWarned && parts.some((part) => part.startsWith('Word') && !kept.includes(part.toLowerCase()))
  }
  let parts = Array.from({ length: 24 }, (_, at) =>
    oneOf(random, [`Word${at}x`, '\n', oneOf(random, PIECES), oneOf(random, PIECES)]),
  )
  tried.losses++
  if (!(await loses(parts))) return
  for (let at = parts.length - 1; at >= 0; at--) if (await loses(parts.toSpliced(at, 1))) parts = parts.toSpliced(at, 1)
  report('losses', `${name}: ${JSON.stringify(parts.join('').replace(/Word\d+x/g, 'Word'))}`)
}

/** Gives attributes odd values, and drops or repeats elements. The XML stays well formed. */
function mutated(xml: string): [string, string] {
  const matches = [...xml.matchAll(/([\w:]+)="[^"]*"|<[\w:]+[^<>]*\/>|<([\w:]+)[^<>]*>[^<]*<\/\2>/g)]
  const values = [...xml.matchAll(/([\w:]+)="[^"]*"/g)]
  if (matches.length === 0 || values.length === 0) return [xml, '']
  const { 0: old, 1: attribute } = oneOf(random, oneOf(random, [matches, values]))
  const changed = attribute ? `${attribute}="${oneOf(random, VALUES)}"` : old.repeat(2 * int32(random, 0, 1))
  return [xml.replaceAll(old, changed), `${old} → ${changed}; `]
}

/** What is read must also become a project, and go out again with its pages. */
async function mutate(format: string, whole: Uint8Array, type: 'screenplay' | 'novel'): Promise<void> {
  const files: Record<string, string | Uint8Array> = format === 'fdx' ? { 'a.xml': whole } : unzipSync(whole)
  let changes = ''
  for (let count = 0; count < 6; count++) {
    const name = oneOf(
      random,
      Object.keys(files).filter((one) => /\.(xml|xhtml|opf|ncx|rels)$/.test(one)),
    )
    const file = files[name]!
    const [xml, change] = mutated(typeof file === 'string' ? file : strFromU8(file))
    files[name] = xml
    changes += change
  }
  const start = process.threadCpuUsage()
  const work = async () => {
    const { manuscript } = await readFile(format === 'fdx' ? files['a.xml']! : zipOf(files), `a.${format}`, type)
    buildProject({ title: '', description: '', type, series: false }, manuscript, idMaker(Math.random))
    for (const out of type === 'novel' ? ['md'] : ['json', 'fdx', 'fountain']) await writeManuscript(manuscript, out)
  }
  await attempt(format, work, changes)
  if (process.threadCpuUsage(start).user > 2e6) report('slow', `${format}: ${changes}`)
}

export default (async () => {
  for (const [name, door] of Object.entries(DOORS))
    for (let run = 0; run < (name === 'PDF' ? 60 : 300); run++) await soup(name, door)

  const book = '# One\n\n*Rain* on **the** roof.\n\n> A letter\n\n***\n\n## Later\n\nDawn.\n\n# Two\n\nDusk.'
  const { manuscript: novel } = await readFile(book, 'a.md')
  const fadeIn = `<document><settings page_width="2159" page_height="2794" margin_top="254" margin_left="317" margin_right="317"/>
    <styles><style name="Action" leftindent="0" rightindent="0" spacebefore="1" linespacing="1"/></styles>
    <paragraphs><para scene_number="1"><style basestyle="Scene Heading"/><text revision="1">INT. PIER</text></para>
    <para><style basestyle="Action" align="left"/><text bold="1">Rain on the roof.</text></para></paragraphs></document>`
  const samples = [
    ['fdx', await writeScript(SAMPLE, 'fdx'), 'screenplay'],
    ['fadein', zipOf({ 'document.xml': fadeIn }), 'screenplay'],
    ['docx', await writeScript(SAMPLE, 'docx'), 'screenplay'],
    ['docx', await writeManuscript(novel, 'docx'), 'novel'],
    ['epub', await writeManuscript(novel, 'epub'), 'novel'],
  ] as const
  for (const [format, whole, type] of samples) for (let run = 0; run < 150; run++) await mutate(format, whole, type)

  for (const [name, door] of Object.entries({ ...OTHER_DOORS, ...DOORS }))
    for (const piece of PIECES) await flood(name, door, piece)

  const row = (name: string, kind: keyof typeof found) => ({
    name: `${name}, in ${tried[kind].toLocaleString('en')} inputs`,
    unit: '',
    ours: found[kind].size,
    target: { atMost: 0 },
  })
  return [
    row('Parser crashes', 'crashes'),
    row('Words lost with no warning', 'losses'),
    row('Worse than linear time', 'slow'),
  ]
}) satisfies Benchmark
