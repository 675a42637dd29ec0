import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { Person, until, type Client } from '../src/server/testing/client'
import { startNode } from '../src/server/testing/node'
import { median, percentile, type Benchmark } from './measure'

const ROOMS = 40
const WRITERS = 5
const KEY_MS = 200
/** Long enough for every room's log to be compacted. */
const SECONDS = 60

const residentMegabytes = (pid: number) => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024

/** Stock clients type in the built server's rooms. Each key is timed until every co-writer has it. */
export default (async () => {
  const folder = mkdtempSync(join(tmpdir(), 'scenaloom-bench-'))
  const node = await startNode('out/main/scenaloom.js', { SCENALOOM_DATA_DIR: folder, SCENALOOM_OPEN_SIGNUP: 'true' })
  const clients: Client[] = []
  // Each stock client listens for the process's exit.
  process.setMaxListeners(0)
  try {
    const owner = await Person.signUp(node.url, 'Owner', await node.setupCode())
    const people = [owner]
    while (people.length < WRITERS) people.push(await Person.signUp(node.url, `Writer${people.length}`))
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
    const halfway = residentMegabytes(node.pid)
    await Promise.all(typing)
    await until(() => delays.length === (clients.length * (WRITERS - 1) * SECONDS * 1000) / KEY_MS, 'every key')
    const atEnd = residentMegabytes(node.pid)

    const name = `Server, ${clients.length} clients in ${ROOMS} rooms`
    return [
      { name: `${name}: key to co-writer, median`, unit: 'ms', ours: median(delays) },
      { name: `${name}: key to co-writer, p95`, unit: 'ms', ours: percentile(delays, 0.95), target: { atMost: 50 } },
      { name: `${name}: memory at ${SECONDS / 2} s`, unit: 'MB', ours: halfway },
      { name: `${name}: memory at ${SECONDS} s`, unit: 'MB', ours: atEnd, target: { atMost: halfway * 1.2 } },
    ]
  } finally {
    for (const client of clients) client.close()
    await node.stop()
    rmSync(folder, { recursive: true, force: true })
  }
}) satisfies Benchmark
