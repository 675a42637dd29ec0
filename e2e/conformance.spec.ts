import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { createServer, request } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Connection } from '../src/core/protocol/connection'
import { addApp } from './support/mcp'
import type { Scenaloom } from './support/scenaloom'
import { expect, test } from './support/test'

const IN_BOTH_ERAS = [
  'completion-complete',
  'dns-rebinding-protection',
  'prompts-list',
  'resources-list',
  'server-sse-multiple-streams',
  'tools-list',
]
/** Every other scenario calls a tool, prompt or resource that a server must add for the suite's sake. */
const WITHOUT_FIXTURES = {
  '2025-11-25': [...IN_BOTH_ERAS, 'logging-set-level', 'ping', 'server-initialize', 'server-session-lifecycle'],
  '2026-07-28': [
    ...IN_BOTH_ERAS,
    'caching',
    'http-header-validation',
    'input-required-result-unsupported-methods',
    'sep-2164-resource-not-found',
    'server-stateless',
  ],
}
/** A few checks within server-stateless call a fixture too, and say so when it is missing. */
const LACKS_FIXTURE = /^Not testable: .*'test_\w+'/

const SUITE = import.meta.resolve('@modelcontextprotocol/conformance/dist/index.js')
const INSPECTOR = import.meta.resolve('@modelcontextprotocol/inspector/clients/launcher/build/index.js')

function runTool(app: Scenaloom, tool: string, args: string[]) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((done) => {
    const options = { env: app.env, cwd: app.folder, maxBuffer: Infinity }
    execFile(process.execPath, [fileURLToPath(tool), ...args], options, (error, stdout, stderr) =>
      done({ code: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
    )
  })
}

/** The suite cannot send a token. This adds one, and passes every other header on as it came. */
async function tokenProxy(app: Scenaloom, http: NonNullable<Connection['http']>): Promise<string> {
  const proxy = createServer((incoming, outgoing) => {
    const headers = { ...incoming.headers, ...http.headers }
    const forwarded = request(http.url, { method: incoming.method, headers }, (answer) => {
      outgoing.writeHead(answer.statusCode!, answer.headers).flushHeaders()
      answer.pipe(outgoing)
    })
    outgoing.on('close', () => forwarded.destroy())
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()))
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  app.beforeDispose.push(() => proxy.close().closeAllConnections())
  return `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/mcp`
}

test('the conformance suite passes in both eras, and the Inspector finds no fault in a schema', async ({ app }) => {
  delete app.env.FORCE_COLOR
  delete app.env.DISPLAY
  const { http } = await addApp(app)
  const url = await tokenProxy(app, http!)

  for (const [revision, scenarios] of Object.entries(WITHOUT_FIXTURES)) {
    const results = join(app.folder, revision)
    await runTool(app, SUITE, ['server', '--url', url, '--requirements', revision, '-o', results])
    for (const scenario of scenarios) {
      const folder = readdirSync(results).find((name) => new RegExp(`^server-${scenario}-\\d{4}-`).test(name))!
      const checks: { status: string; errorMessage?: string }[] = JSON.parse(
        readFileSync(join(results, folder, 'checks.json'), 'utf8'),
      )
      const faults = checks.filter(
        ({ status, errorMessage = '' }) => /FAILURE|WARNING/.test(status) && !LACKS_FIXTURE.test(errorMessage),
      )
      expect(faults, `${scenario} in ${revision}`).toEqual([])
      expect(
        checks.map(({ status }) => status),
        `${scenario} in ${revision}`,
      ).toContain('SUCCESS')
    }
  }

  const inspected = await runTool(app, INSPECTOR, [
    '--cli',
    url,
    '--transport',
    'http',
    '--method',
    'tools/list',
    '--strict',
  ])
  expect(inspected).toEqual({ code: 0, stdout: expect.stringContaining('propose_script_edits'), stderr: '' })
})
