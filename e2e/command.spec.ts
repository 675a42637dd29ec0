import { execFile } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { ensureElectron } from '../src/cli/electron-runtime'
import { addApp, mcpClient } from './support/mcp'
import { APP_ROOT, COMMAND } from './support/scenaloom'
import { expect, test } from './support/test'

const SCRIPT = 'Title: Night Ferry\n\nINT. FERRY - NIGHT\n\nRain on the glass.\n\nMARA\nYou came back.\n'

test('convert, help and misuse need no app', async ({ app }) => {
  delete app.env.FORCE_COLOR
  writeFileSync(join(app.folder, 'Night Ferry.FOUNTAIN'), `\ufeff${SCRIPT.replaceAll('\n', '\r\n')}`)
  const convert = ['convert', 'Night Ferry.FOUNTAIN', 'out.json']
  expect(await app.command(convert)).toEqual({ code: 0, stdout: '', stderr: '' })
  const converted = readFileSync(join(app.folder, 'out.json'), 'utf8')
  expect(JSON.parse(converted).blocks.at(-1)).toEqual({ type: 'dialogue', text: 'You came back.' })

  const misuses: [string[], string][] = [
    [convert, '--force'],
    [['convert', 'missing.fountain', 'new.json'], 'no file "missing.fountain"'],
    [['convert', 'out.json', 'out.xyz'], '.fountain'],
    [['convert', 'out.json'], 'Usage: scenaloom convert'],
    [['import', 'out.json', '--type', 'poem'], 'novel or screenplay'],
    [['connect', 'App', '--scopes', 'everything'], 'not a scope'],
    [['stauts'], 'neither a command nor a file'],
    [['mcp'], 'SCENALOOM_TOKEN'],
  ]
  for (const [args, hint] of misuses)
    expect(await app.command(args), args.join(' ')).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining(hint),
    })

  expect((await app.command([...convert, '--force'])).code).toBe(0)
  expect((await app.command(['--help'])).stdout).toContain('scenaloom connect NAME')
  const { version } = JSON.parse(readFileSync(join(APP_ROOT, 'package.json'), 'utf8'))
  expect((await app.command(['--version'])).stdout).toBe(`${version}\n`)
  expect(JSON.parse((await app.command(['status', '--json'])).stdout)).toEqual({
    running: false,
    pid: null,
    http_url: null,
  })
  expect((await app.command(['quit'])).code).toBe(0)
  expect(existsSync(app.dataDir)).toBe(false)
})

test('convert runs on the machine’s own Node, which may be as old as 20.19', async ({ app }) => {
  // Under npm, the tests themselves run on the project's newer Node.
  const node = process.env.npm_node_execpath ?? process.execPath
  async function convert(text: string, files: string[]) {
    writeFileSync(join(app.folder, files[0]!), text)
    for (let step = 1; step < files.length; step++)
      await promisify(execFile)(node, [COMMAND, 'convert', files[step - 1]!, files[step]!], { cwd: app.folder })
    return readFileSync(join(app.folder, files.at(-1)!), 'utf8')
  }
  const [script, novel] = await Promise.all([
    convert(SCRIPT, ['in.fountain', 'a.fdx', 'b.docx', 'c.pdf', 'out.fountain']),
    convert('# Tides\n\n## Ebb\n\nMud.\n\n## Flood\n\nWater.\n', ['in.md', 'd.epub', 'e.docx', 'out.txt']),
  ])
  expect(script).toContain('MARA\nYou came back.')
  expect(novel).toMatch(/Ebb\s+Mud\.[^]*Flood\s+Water\./)
})

test('with no display and no window, AI apps do the main job and ride out a restart', async ({ app }) => {
  delete app.env.DISPLAY
  delete app.env.WAYLAND_DISPLAY
  // Too long to hold a socket.
  app.env.SCENALOOM_DATA_DIR = join(app.dataDir, '剧本 '.repeat(15).trim())
  mkdirSync(app.env.SCENALOOM_DATA_DIR, { recursive: true })
  const status = async () => JSON.parse((await app.command(['status', '--json'])).stdout)

  writeFileSync(join(app.folder, 'ferry.fountain'), SCRIPT)
  const { project_id } = JSON.parse((await app.command(['import', 'ferry.fountain', '--json'])).stdout)
  expect(await app.command(['connect', 'Spender', '--scopes', 'ai:use'])).toMatchObject({ code: 1, stdout: '' })
  const connection = await addApp(app)
  expect(await status()).toEqual({ running: true, pid: expect.any(Number), http_url: connection.http!.url })
  if (process.platform !== 'win32') {
    const addressFile = join(app.env.SCENALOOM_DATA_DIR, 'bridge.json')
    expect(statSync(addressFile).mode & 0o777).toBe(0o600)
    expect(statSync(dirname(JSON.parse(readFileSync(addressFile, 'utf8')).path)).mode & 0o777).toBe(0o700)
  }
  await app.command(['quit'])
  expect(readFileSync(join(app.env.SCENALOOM_DATA_DIR, 'logs/main.log'), 'utf8')).toContain('Scenaloom')
  expect((await status()).running).toBe(false)

  // Two sidecars at once, with next to no environment, share one copy of the app. One runs as when packaged.
  const { ELECTRON_OVERRIDE_DIST_PATH: _folder, ...env } = connection.stdio.env
  const withoutNode = {
    ...connection.stdio,
    command: ensureElectron(APP_ROOT),
    env: { ...env, ELECTRON_RUN_AS_NODE: '1' },
  }
  const [earlier, newer] = await Promise.all([
    mcpClient(app, connection),
    mcpClient(app, { ...connection, stdio: withoutNode }, { era: 'stateless' }),
  ])
  const overHttp = await Promise.all([
    mcpClient(app, connection, { over: 'http' }),
    mcpClient(app, connection, { over: 'http', era: 'stateless' }),
  ])
  const rewrite = async (client: typeof earlier, text: string) => {
    const { document_hash, blocks } = await client.call('read_script', { project_id })
    const edits = [{ op: 'rewrite_line', node_id: blocks[3].node_id, node_hash: blocks[3].node_hash, text }]
    const { proposal_id } = await client.call('propose_script_edits', { project_id, document_hash, edits })
    return (await client.call('apply_script_edits', { proposal_id })).batch_id
  }
  const line = async (client: typeof earlier) => (await client.call('read_script', { project_id })).blocks[3].text
  for (const client of [earlier, newer, ...overHttp]) {
    const batch_id = await rewrite(client, 'You’re late.')
    expect(await line(client)).toBe('You’re late.')
    await client.call('undo_script_edits', { batch_id })
    expect(await line(client)).toBe('You came back.')
  }

  const [{ episode_id }] = (await earlier.call('get_project', { project_id })).episodes
  const uri = `scenaloom://project/${project_id}/episode/${episode_id}`
  await earlier.client.subscribeResource({ uri })
  await newer.client.listen({ resourceSubscriptions: [uri] })
  await rewrite(earlier, 'Before the crash.')
  const { pid } = await status()
  process.kill(pid, 'SIGKILL')
  await expect.poll(async () => (await status()).running).toBe(false)

  for (const client of [earlier, newer]) {
    expect(await line(client)).toBe('Before the crash.')
    client.notifications.length = 0
  }
  await rewrite(newer, 'After it.')
  for (const client of [earlier, newer])
    await expect.poll(() => client.notifications.map(({ params }) => params?.uri)).toContain(uri)

  const request = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'ping' })
  const pipe = (token: string) =>
    new Promise((done) => {
      const env = { ...app.env, SCENALOOM_TOKEN: token }
      execFile(process.execPath, [COMMAND, 'mcp'], { env }, (error, stdout) =>
        done({ code: error?.code ?? 0, ...JSON.parse(stdout) }),
      ).stdin!.end(request)
    })
  expect(await pipe(connection.token)).toMatchObject({ code: 0, id: 1, result: {} })
  expect(await pipe('wrong')).toMatchObject({
    code: 1,
    error: { message: expect.stringMatching(/^mcp\.notConnected/) },
  })
})
