// Has the built app import a project file at each limit of docs/limits.md, and one just past it.
import { hash } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { crc32, deflateRawSync, inflateRawSync } from 'node:zlib'
import { unzipSync } from 'fflate'
import { MEGABYTE } from '@formats/plumbing/limits'
import { Scenaloom } from '../e2e/support/scenaloom'
import { assetEntry, LIMITS, MANIFEST } from '../src/main/project-file/format'
import { timeOnce, type Benchmark, type Row } from './measure'

const SECONDS = 20
const FILES = unzipSync(readFileSync('fixtures/releases/0.1.0/series.scenaloom'))
const NAMES = Object.keys(FILES)
const ENTRY = LIMITS.entryMegabytes * MEGABYTE

/** A zip's record: 32-bit numbers by their offsets, and then a name. */
function record(size: number, fields: Record<number, number>, name = ''): Buffer {
  const bytes = Buffer.alloc(size + name.length)
  for (const [at, value] of Object.entries(fields)) bytes.writeUInt32LE(value, Number(at))
  bytes.write(name, size)
  return bytes
}

/** Written here, since the libraries take minutes over this many entries or lack the Zip64 ending for them. */
function zipWith(changes: Record<string, Uint8Array>): Buffer {
  const [body, directory]: [Buffer[], Buffer[]] = [[], []]
  let offset = 0
  for (const [name, bytes] of Object.entries({ ...FILES, ...changes })) {
    const [method, packed] = bytes.length > 0 ? [8, deflateRawSync(bytes)] : [0, Buffer.alloc(0)]
    const sizes = { 16: crc32(bytes), 20: packed.length, 24: bytes.length, 28: name.length }
    directory.push(record(46, { 0: 0x02014b50, 10: method, ...sizes, 42: offset }, name))
    body.push(record(30, { 0: 0x04034b50, 26: name.length }, name), packed)
    offset += 30 + name.length + packed.length
  }
  const list = Buffer.concat(directory)
  return Buffer.concat([
    ...body,
    list,
    record(56, { 0: 0x06064b50, 32: directory.length, 40: list.length, 48: offset }),
    record(20, { 0: 0x07064b50, 8: offset + list.length }),
    record(22, { 0: 0x06054b50 }),
  ])
}

/** Spaces after JSON or a Yjs update change nothing. */
const padded = (bytes: Uint8Array, size: number) => Buffer.concat([bytes, Buffer.alloc(size - bytes.length, ' ')])

function withPadded(folder: string, size: number) {
  const name = NAMES.find((one) => one.startsWith(folder))!
  const isDeflated = name.endsWith('.deflate')
  const content = padded(isDeflated ? inflateRawSync(FILES[name]!) : FILES[name]!, size)
  return zipWith({ [name]: isDeflated ? deflateRawSync(content) : content })
}

/** A silence packs to a thousandth of its size, which earns it a twentieth more room. */
function withSilence(past: number) {
  const silence = Buffer.alloc(Math.round(LIMITS.baseMegabytes * MEGABYTE * (past ? 1.07 : 1.04)))
  const manifest = JSON.parse(Buffer.from(FILES[MANIFEST]!).toString()) as { assets: object[] }
  const name = hash('sha256', silence)
  manifest.assets.push({ hash: name, media_type: 'audio/wav' })
  return zipWith({ [MANIFEST]: Buffer.from(JSON.stringify(manifest)), [assetEntry(name)]: silence })
}

/** Each makes a file at the limit with 0, and past it with 1. */
const CASES: Record<string, (past: number) => Buffer> = {
  entries(past) {
    const length = LIMITS.entries - NAMES.length + past
    return zipWith(Object.fromEntries(Array.from({ length }, (_, at) => [`f${at}`, new Uint8Array()])))
  },
  manifest: (past) => withPadded(MANIFEST, ENTRY + past),
  document: (past) => withPadded('documents/', ENTRY + past),
  version: (past) => withPadded('versions/', ENTRY + past),
  everything: withSilence,
}

export default (async () => {
  const app = new Scenaloom({})
  const file = join(app.folder, 'edge.scenaloom')
  const rows: Row[] = []
  try {
    for (const [name, make] of Object.entries(CASES)) {
      for (const past of [0, 1]) {
        writeFileSync(file, make(past))
        const ms = await timeOnce(async () => {
          const { code, stderr } = await app.command(['import', file])
          if (past ? /unpacks to far more/.test(stderr) : code === 0) return
          console.error(`The limit on ${name} does not hold: ${stderr.slice(0, 300)}`)
          process.exitCode = 1
        })
        rows.push({
          name: `${past ? 'Refuse' : 'Import'}: ${name}`,
          unit: 's',
          ours: ms / 1000,
          target: { atMost: SECONDS },
        })
      }
    }
  } finally {
    await app.dispose()
  }
  return rows
}) satisfies Benchmark
