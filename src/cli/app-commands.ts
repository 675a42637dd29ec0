import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { SCOPES, type Scope } from '@core/access/permissions'
import { connectionFor } from '@core/protocol/connection'
import type { AppStatus } from '@core/protocol/local-socket'
import type { InputOf, OperationName, OutputOf } from '@core/protocol/operations'
import { answerOf, greetApp, greetRunningApp } from './app-socket'
import { manuscriptType, readArguments } from './arguments'
import { CommandError } from './command-error'
import { checkInputFile, wordWarnings } from './input-file'

const JSON_FLAG = { json: { type: 'boolean' } } as const
const QUIT_TIMEOUT_MS = 60_000

const printJson = (value: unknown) => console.log(JSON.stringify(value, null, 2))

async function run<Name extends OperationName>(name: Name, input: InputOf<Name>): Promise<OutputOf<Name>> {
  return answerOf(await greetApp<OutputOf<Name>>({ type: 'run', name, input }))
}

function readScopes(list: string): Scope[] {
  const scopes = [...new Set(list.toLowerCase().match(/[^\s,]+/g) ?? [''])]
  const unknown = scopes.find((scope) => !SCOPES.includes(scope as Scope))
  if (unknown === undefined) return scopes as Scope[]
  throw new CommandError(`"${unknown}" is not a scope. Choose from projects:read, comments:write and scripts:write.`)
}

export async function connect(args: string[]): Promise<void> {
  const options = { ...JSON_FLAG, scopes: { type: 'string', default: 'projects:read' } } as const
  const { positionals, values } = readArguments('connect', args, 1, options)
  const name = positionals[0]!
  const scopes = readScopes(values.scopes)
  const status = await run('get_bridge_status', {})
  const connection = connectionFor((await run('add_app', { name, grant: { scopes } })).token, status)
  const { stdio, http } = connection
  if (!http)
    console.error(`MCP over HTTP is ${status.http.state === 'off' ? 'turned off' : 'without its port'}: use stdio.`)
  if (values.json) return printJson(connection)
  console.log(`Connected "${name}" to all projects with ${scopes.join(', ')}. Its token is shown only this once.\n`)
  console.log('Put this in the app’s MCP configuration:\n')
  printJson({ mcpServers: { scenaloom: stdio } })
  if (http)
    console.log(
      `\nOr, while Scenaloom runs, use HTTP:\n\n  ${http.url}\n  Authorization: ${http.headers.Authorization}`,
    )
}

export async function importFile(args: string[]): Promise<void> {
  const { positionals, values } = readArguments('import', args, 1, { ...JSON_FLAG, type: { type: 'string' } })
  const type = manuscriptType(values.type)
  checkInputFile(positionals[0]!)
  const result = await run('import_file', { path: resolve(positionals[0]!), type })
  if (!result.project_id) throw new CommandError('The import was cancelled in Scenaloom.')
  const warnings = await wordWarnings(result.warnings)
  if (values.json) return printJson({ project_id: result.project_id, warnings })
  for (const warning of warnings) console.error(`Warning: ${warning}`)
  console.log(`Imported as project ${result.project_id}.`)
}

export async function status(args: string[]): Promise<void> {
  const { values } = readArguments('status', args, 0, JSON_FLAG)
  const greeted = await greetRunningApp<AppStatus>({ type: 'status' })
  const app = greeted && answerOf(greeted)
  if (values.json) printJson({ running: Boolean(app), pid: null, http_url: null, ...app })
  else if (!app) console.log('Scenaloom is not running.')
  else console.log(`Scenaloom is running as process ${app.pid}. MCP over HTTP: ${app.http_url ?? 'not listening'}`)
}

function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0)
    // In a container nobody may collect an ended process, which then lingers as a zombie.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch {
    return false
  }
}

export async function quit(args: string[]): Promise<void> {
  readArguments('quit', args, 0, {})
  const greeted = await greetRunningApp<AppStatus>({ type: 'quit' })
  if (!greeted) return
  const { pid } = answerOf(greeted)
  for (const deadline = Date.now() + QUIT_TIMEOUT_MS; isAlive(pid); await sleep(20))
    if (Date.now() > deadline)
      throw new CommandError('Scenaloom is still running. It may have text that it could not save: look at its window.')
}
