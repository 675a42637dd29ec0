import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { addApp, mcpClient } from '../e2e/support/mcp'
import type { Scenaloom } from '../e2e/support/scenaloom'
import { openClient } from '../src/main/testing/sdk-client'
import { median, type Benchmark, type Row } from './measure'
import { FILESYSTEM, filesystemServer } from './peers'
import { SCRIPTS, withApp } from './stage'

const RUNS = 40
const WARM_UPS = 10

interface ReadBlock {
  node_id: string
  node_hash: string
  text: string
}

/** Both servers run as their users run them, over stdio, and take turns so that they meet the same load. */
async function measure(
  app: Scenaloom,
  peer: Awaited<ReturnType<typeof openClient>>,
  { blocks, file }: (typeof SCRIPTS)[number],
): Promise<Record<string, number>> {
  const path = file(app.folder)
  const { project_id } = JSON.parse((await app.command(['import', path, '--json'])).stdout) as { project_id: string }
  const ours = await mcpClient(app, await addApp(app))

  const times: Record<string, number[]> = {}
  for (let run = -WARM_UPS; run < RUNS; run++) {
    const timed = async <Result>(name: string, job: () => Promise<Result>) => {
      const start = performance.now()
      const result = await job()
      if (run >= 0) (times[name] ??= []).push(performance.now() - start)
      return result
    }
    const scene = Math.ceil((((run + WARM_UPS + 1) / (RUNS + WARM_UPS)) * blocks) / 15)
    await timed('peer read', () => peer.call('read_text_file', { path }))
    const read = await timed('read', () => ours.call('read_script', { project_id, scene }))
    const [line, other] = [read.blocks[3], read.blocks[5]] as [ReadBlock, ReadBlock]
    const text = line.text.replace('nobody listened', 'you all laughed')
    const apply = async (name: string, document_hash: string, edit: object) => {
      const { proposal_id } = await ours.call('propose_script_edits', { project_id, document_hash, edits: [edit] })
      return timed(name, () => ours.call('apply_script_edits', { proposal_id }))
    }
    await timed('peer rewrite', () => peer.call('edit_file', { path, edits: [{ oldText: line.text, newText: text }] }))
    const { document_hash } = await apply('rewrite', read.document_hash, { ...line, op: 'rewrite_line', text })
    const added = { oldText: other.text, newText: `${other.text}\n\nA gull lands.` }
    await timed('peer insert', () => peer.call('edit_file', { path, edits: [added] }))
    await apply('insert', document_hash, { ...other, op: 'insert_action', text: 'A gull lands.' })
  }
  return Object.fromEntries(Object.entries(times).map(([name, values]) => [name, median(values)]))
}

const JOBS = {
  read: 'read_script of a scene',
  rewrite: 'apply_script_edits, a rewrite',
  insert: 'apply_script_edits, a new line',
}

async function beside(app: Scenaloom): Promise<Row[]> {
  const peer = await openClient(new StdioClientTransport({ ...filesystemServer(app.folder), stderr: 'ignore' }))
  app.beforeDispose.push(peer.close)
  // A first round warms up both servers, or the size that came first would look slower than it is.
  await measure(app, peer, SCRIPTS[0])
  const times = [await measure(app, peer, SCRIPTS[0]), await measure(app, peer, SCRIPTS[1])] as const
  return Object.entries(JOBS).flatMap(([job, name]): Row[] => {
    const rows = times.map((own, size) => ({
      name: `${name}, ${SCRIPTS[size]!.name}`,
      unit: 'ms',
      ours: own[job]!,
      peer: { name: FILESYSTEM, value: own[`peer ${job}`]! },
      target: { times: 2 },
    }))
    const growth = { name: `${name}, at ten times the size`, unit: '×', ours: times[1][job]! / times[0][job]! }
    return job === 'read' ? rows : [...rows, { ...growth, target: { atMost: 2 } }]
  })
}

export default (() => withApp(beside, { window: false })) satisfies Benchmark
