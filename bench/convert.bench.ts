import { execFileSync } from 'node:child_process'
import { readFileSync, rmSync } from 'node:fs'
import { extname, join } from 'node:path'
import { readableExtensions } from '@formats/read'
import { writableExtensions } from '@formats/write'
import { COMMAND } from '../e2e/support/scenaloom'
import { median, timeOnce, type Benchmark, type Row } from './measure'
import { peerPath } from './peers'
import { NOVELS, script, SCRIPTS, withFolder, type Text } from './stage'

/** A whole command, start-up included. */
const run = (...command: string[]) => timeOnce(() => execFileSync(process.execPath, command, { stdio: 'ignore' }))

/** On the same Node. They take turns, so that they meet the same load. */
async function besideAfterwriting(folder: string, text: Text): Promise<Row> {
  const [source, output] = [text.file(folder), join(folder, 'beside.pdf')]
  const toPdf = async (...command: string[]) => {
    rmSync(output, { force: true })
    const spent = await run(...command)
    if (!readFileSync(output, 'latin1').trimEnd().endsWith('%%EOF')) throw new Error(`${command[0]} wrote no whole PDF`)
    return spent
  }
  const [ours, theirs]: [number[], number[]] = [[], []]
  while (ours.length < (text.isUsual ? 3 : 1)) {
    ours.push(await toPdf(COMMAND, 'convert', source, output))
    theirs.push(await toPdf(peerPath('afterwriting/awc.js'), '--source', source, '--pdf', output))
  }
  const peer = { name: 'afterwriting', value: median(theirs) }
  return { name: `Fountain to PDF, ${text.name}`, unit: 'ms', ours: median(ours), peer, target: { times: 2 } }
}

/** From the text's own format to each other one, and back. */
async function everyFormat(folder: string, text: Text): Promise<Row[]> {
  const source = text.file(folder)
  const rows: Row[] = []
  const convert = async (from: string, to: string) => {
    const ours = await run(COMMAND, 'convert', from, to, '--type', text.type, '--force')
    const grid = { table: `scenaloom convert, a ${text.type}`, column: text.name }
    rows.push({ name: `${extname(from)} to ${extname(to)}`, unit: 'ms', ours, grid })
  }
  for (const format of writableExtensions(text.type).filter((own) => own !== extname(source))) {
    const converted = join(folder, `converted${format}`)
    await convert(source, converted)
    if (readableExtensions(text.type).includes(format)) await convert(converted, join(folder, `back${extname(source)}`))
  }
  return rows
}

export default (() =>
  withFolder(async (folder) => {
    const rows: Row[] = []
    for (const text of [script(300), ...SCRIPTS]) rows.push(await besideAfterwriting(folder, text))
    for (const text of [...SCRIPTS, ...NOVELS]) rows.push(...(await everyFormat(folder, text)))
    return rows
  })) satisfies Benchmark
