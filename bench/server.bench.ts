import { execFileSync } from 'node:child_process'
import { setTimeout } from 'node:timers/promises'
import * as Y from 'yjs'
import { idMaker } from '@core/document/ids'
import { seedDocument } from '@core/document/stored-meta'
import { parseFountain } from '@core/fountain/parse'
import { generatedScript } from '@core/fountain/testing/generated-script'
import { Person, until, type Client } from '../src/server/testing/client'
import { startNode } from '../src/server/testing/node'
import { median, percentile, time, timeOnce, type Benchmark, type Row } from './measure'
import { SCRIPTS, withFolder } from './stage'

const ROOMS = 40
const WRITERS = 5
const KEY_MS = 200
/** Long enough for every room's log to be compacted. */
const SECONDS = 60

const residentMegabytes = (pid: number) => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024

type Node = Awaited<ReturnType<typeof startNode>>

const TELL_KEPT = `process.on('SIGUSR2', () => {
  gc()
  const { heapUsed, external } = process.memoryUsage()
  console.log('kept ' + (heapUsed + external))
})`
const NODE_OPTIONS = `--expose-gc --import=data:text/javascript;base64,${btoa(TELL_KEPT)}`

/** What is left after a collection. Resident memory also holds V8's room for garbage, which widens for minutes. */
async function keptMegabytes(node: Node): Promise<number> {
  const seen = node.output().length
  process.kill(node.pid, 'SIGUSR2')
  return Number(await until(() => /^kept (\d+)\n/m.exec(node.output().slice(seen))?.[1])) / 2 ** 20
}

/** A script goes up until it is stored, and then comes down to a co-writer who has none of it. */
async function share(owner: Person, { name, blocks }: (typeof SCRIPTS)[number]): Promise<Row[]> {
  const room = `${await owner.createProject()}/script`
  const writer = await owner.connect(room).synced()
  const script = new Y.Doc()
  seedDocument(script, parseFountain(generatedScript(blocks)).blocks, 'action', idMaker(Math.random))
  Y.applyUpdate(writer.doc, Y.encodeStateAsUpdate(script))
  const stored = await timeOnce(() => writer.stored())
  writer.close()
  const opened = await time(async () => (await owner.connect(room).synced()).close(), { runs: 3, warmUps: 0 })
  return [
    { name: `Store a script of ${name}`, unit: 'ms', ours: stored },
    { name: `Open a shared script of ${name}`, unit: 'ms', ours: opened },
  ]
}

/** Stock clients type in the built server's rooms. Each key is timed until every co-writer has it. */
async function typeTogether(owner: Person, node: Node): Promise<Row[]> {
  const clients: Client[] = []
  try {
    const people = [owner]
    while (people.length < WRITERS) people.push(await Person.signUp(owner.url, `Writer${people.length}`))
    for (let room = 0; room < ROOMS; room++) {
      const project = await owner.createProject()
      for (const person of people.slice(1)) await owner.add(person, project, 'editor')
      clients.push(...(await Promise.all(people.map((person) => person.connect(`${project}/script`).synced()))))
    }

    const delays: number[] = []
    const typedAt = new Map(clients.map((client) => [client.doc.clientID, [] as number[]]))
    for (const { doc } of clients) {
      doc.on('afterTransaction', ({ local, beforeState, afterState }) => {
        if (local) return
        for (const [writer, end] of afterState) {
          for (let clock = beforeState.get(writer) ?? 0; clock < end; clock++)
            delays.push(performance.now() - typedAt.get(writer)![clock]!)
        }
      })
    }
    const typing = clients.map(async (client, index) => {
      const start = performance.now() + (((index * 37) % clients.length) / clients.length) * KEY_MS
      for (let key = 0; key < (SECONDS * 1000) / KEY_MS; key++) {
        await setTimeout(Math.max(0, start + key * KEY_MS - performance.now()))
        typedAt.get(client.doc.clientID)!.push(performance.now())
        client.type('x')
        if (key % 5 === 0) client.provider.awareness.setLocalState({ cursor: key })
      }
    })
    await setTimeout(SECONDS * 500)
    const halfway = await keptMegabytes(node)
    await Promise.all(typing)
    await until(() => delays.length === (clients.length * (WRITERS - 1) * SECONDS * 1000) / KEY_MS, 'every key')
    const resident = residentMegabytes(node.pid)
    const atEnd = await keptMegabytes(node)

    const name = `${clients.length} clients in ${ROOMS} rooms`
    return [
      { name: `${name}: key to co-writer, median`, unit: 'ms', ours: median(delays) },
      { name: `${name}: key to co-writer, p95`, unit: 'ms', ours: percentile(delays, 0.95), target: { atMost: 50 } },
      { name: `${name}: memory kept at ${SECONDS / 2} s`, unit: 'MB', ours: halfway },
      { name: `${name}: memory kept at ${SECONDS} s`, unit: 'MB', ours: atEnd, target: { atMost: halfway * 1.2 } },
      { name: `${name}: resident at ${SECONDS} s`, unit: 'MB', ours: resident },
    ]
  } finally {
    for (const client of clients) client.close()
  }
}

export default (() =>
  withFolder(async (folder) => {
    const node = await startNode('out/main/scenaloom.js', {
      SCENALOOM_DATA_DIR: folder,
      SCENALOOM_OPEN_SIGNUP: 'true',
      NODE_OPTIONS,
    })
    // Each stock client listens for the process's exit.
    process.setMaxListeners(0)
    try {
      const owner = await Person.signUp(node.url, 'Owner', await node.setupCode())
      const rows = await typeTogether(owner, node)
      for (const script of SCRIPTS) rows.push(...(await share(owner, script)))
      return rows
    } finally {
      await node.stop()
    }
  })) satisfies Benchmark
