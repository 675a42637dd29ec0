import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { addApp, mcpClient } from '../e2e/support/mcp'
import type { Scenaloom } from '../e2e/support/scenaloom'
import { openClient } from '../src/main/testing/sdk-client'
import { median, timeOnce, type Benchmark, type Row } from './measure'
import { FILESYSTEM, filesystemServer } from './peers'
import { SCRIPTS, withApp } from './stage'

const ROUNDS = 50
const WARM_UPS = 10
const ADDED = 'A gull lands.'

interface ReadBlock {
  node_id: string
  node_hash: string
  text: string
}

type Client = Awaited<ReturnType<typeof openClient>>
type Script = (typeof SCRIPTS)[number]
type Times = Record<keyof typeof JOBS, number>

const JOBS = {
  read: 'read_script of a scene',
  rewrite: 'apply_script_edits, a rewrite',
  insert: 'apply_script_edits, a new line',
}

/** Each round reads another scene of a fresh copy of the script, rewrites a line of it and adds one. */
async function contestant(app: Scenaloom, { blocks, file }: Script, peer?: Client) {
  const path = file(app.folder)
  const { project_id } = JSON.parse((await app.command(['import', path, '--json'])).stdout) as { project_id: string }
  const client = await mcpClient(app, await addApp(app))
  const [ours, theirs]: [Times[], Times[]] = [[], []]

  async function round(number: number): Promise<void> {
    const [own, others] = [{} as Times, {} as Times]
    const call = async (job: keyof Times, tool: string, input: object, peerTool: string, peerInput = {}) => {
      if (peer) others[job] = await timeOnce(() => peer.call(peerTool, { path, ...peerInput }))
      const start = performance.now()
      const result = await client.call(tool, input)
      own[job] = performance.now() - start
      return result
    }
    const scene = Math.ceil(((number / ROUNDS) * blocks) / 15)
    const read = await call('read', 'read_script', { project_id, scene }, 'read_text_file')
    let { document_hash } = read
    const apply = async (job: keyof Times, edit: object, oldText: string, newText: string) => {
      const { proposal_id } = await client.call('propose_script_edits', { project_id, document_hash, edits: [edit] })
      const applied = await call(job, 'apply_script_edits', { proposal_id }, 'edit_file', {
        edits: [{ oldText, newText }],
      })
      document_hash = applied.document_hash
    }
    const [line, other] = [read.blocks[3], read.blocks[5]] as [ReadBlock, ReadBlock]
    const text = line.text.replace('nobody listened', 'you all laughed')
    await apply('rewrite', { ...line, op: 'rewrite_line', text }, line.text, text)
    await apply('insert', { ...other, op: 'insert_action', text: ADDED }, other.text, `${other.text}\n\n${ADDED}`)
    ours.push(own)
    theirs.push(others)
  }

  const medianOf = (rounds: Times[]) => (job: keyof Times) => median(rounds.slice(WARM_UPS).map((times) => times[job]))
  return { round, ours: medianOf(ours), theirs: medianOf(theirs) }
}

/** Both servers run as their users run them, over stdio. Whatever is compared takes turns, to meet the same load. */
async function measure(app: Scenaloom): Promise<Row[]> {
  const peer = await openClient(new StdioClientTransport({ ...filesystemServer(app.folder), stderr: 'ignore' }))
  app.beforeDispose.push(peer.close)
  const jobs = Object.entries(JOBS) as [keyof Times, string][]
  async function race(...all: Awaited<ReturnType<typeof contestant>>[]) {
    for (let number = 1; number <= ROUNDS; number++) for (const one of all) await one.round(number)
  }

  const rows: Row[] = []
  // A first race warms up both servers, or the size that came first would look slower than it is.
  await race(await contestant(app, SCRIPTS[0], peer))
  for (const script of SCRIPTS) {
    const one = await contestant(app, script, peer)
    await race(one)
    for (const [job, name] of jobs) {
      const beside = { peer: { name: FILESYSTEM, value: one.theirs(job) }, target: { times: 2 } }
      rows.push({ name: `${name}, ${script.name}`, unit: 'ms', ours: one.ours(job), ...beside })
    }
  }

  const [usual, large] = [await contestant(app, SCRIPTS[0]), await contestant(app, SCRIPTS[1])]
  await race(usual, large)
  for (const [job, name] of jobs) {
    const growth = { name: `${name}, at ten times the size`, unit: '×', ours: large.ours(job) / usual.ours(job) }
    rows.push({ ...growth, ...(job !== 'read' && { target: { atMost: 2 } }) })
  }
  return rows
}

export default (() => withApp(measure, { window: false })) satisfies Benchmark
