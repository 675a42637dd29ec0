import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { generatedScript } from '@core/fountain/testing/generated-script'
import { addApp, mcpClient } from '../e2e/support/mcp'
import { Scenaloom } from '../e2e/support/scenaloom'
import { openClient } from '../src/main/testing/sdk-client'
import { median, type Benchmark, type Row } from './measure'
import { peerPath } from './peers'

const PEER = 'server-filesystem'
const FEATURE = 3_000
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
  blocks: number,
): Promise<Record<string, number>> {
  const path = join(app.folder, `${blocks}.fountain`)
  writeFileSync(path, generatedScript(blocks))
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

export default (async () => {
  const app = new Scenaloom({ DISPLAY: '', WAYLAND_DISPLAY: '' })
  try {
    const args = [peerPath('@modelcontextprotocol', PEER, 'dist/index.js'), app.folder]
    const peer = await openClient(new StdioClientTransport({ command: process.execPath, args, stderr: 'ignore' }))
    app.beforeDispose.push(peer.close)
    // A first round warms up both servers, or the size that came first would look slower than it is.
    await measure(app, peer, FEATURE)
    const [usual, large] = [await measure(app, peer, FEATURE), await measure(app, peer, FEATURE * 10)]
    const jobs = {
      read: 'read_script of a scene',
      rewrite: 'apply_script_edits, a rewrite',
      insert: 'apply_script_edits, a new line',
    }
    return Object.entries(jobs).flatMap(([job, name]): Row[] => [
      ...[usual, large].map((times) => ({
        name: `${name}, ${times === usual ? '3,000' : '30,000'} blocks`,
        unit: 'ms',
        ours: times[job]!,
        peer: { name: PEER, value: times[`peer ${job}`]! },
        target: { times: 2 },
      })),
      ...(job === 'read'
        ? []
        : [
            {
              name: `${name}, at ten times the size`,
              unit: '×',
              ours: large[job]! / usual[job]!,
              target: { atMost: 2 },
            },
          ]),
    ])
  } finally {
    await app.dispose()
  }
}) satisfies Benchmark
