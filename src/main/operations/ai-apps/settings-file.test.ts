import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parse as parseJson } from 'jsonc-parser'
import { parse as parseToml } from 'smol-toml'
import { expect, test } from 'vitest'
import { temporaryFolder } from '@formats/testing/folder'
import { addToSettingsFile } from './settings-file'

const launcher = (token) => ({ command: 'C:\\Zoë’s "apps"\\s.exe', args: ['mcp'], env: { SCENALOOM_TOKEN: token } })
const read = (path) => readFileSync(path, 'utf8')

function settings(name, content?) {
  const folder = temporaryFolder()
  if (content !== undefined) writeFileSync(join(folder, name), content)
  return join(folder, name)
}

test.each([
  ['new/folder/settings.json', undefined],
  ['settings.json', ''],
  ['settings.json', '\n'],
  ['settings.json', '{}'],
])('%s holding %j gets just our entry, readable only by the writer', async (name, content) => {
  const path = settings(name, content)
  expect(await addToSettingsFile(path, launcher('a'))).toBe(true)
  expect(JSON.parse(read(path))).toEqual({ mcpServers: { scenaloom: launcher('a') } })
  expect(statSync(path).mode & 0o777).toBe(0o600)
})

test('JSON keeps its comments, other servers, long numbers, BOM and line ends, and a second time replaces the first', async () => {
  const original =
    '\uFEFF{\r\n\t// mine\r\n\t"id": 12345678901234567890,\r\n\t"mcpServers": {\r\n\t\t"other": {\r\n\t\t\t"command": "x"\r\n\t\t},\r\n\t}\r\n}\r\n'
  const path = settings('settings.json', original)
  for (const token of ['old', 'new']) expect(await addToSettingsFile(path, launcher(token))).toBe(true)

  expect(read(path).startsWith(original.slice(0, original.indexOf('},')))).toBe(true)
  expect(read(path)).not.toMatch(/[^\r]\n/)
  expect(parseJson(read(path).slice(1)).mcpServers).toEqual({ other: { command: 'x' }, scenaloom: launcher('new') })
  expect(read(`${path}.before-scenaloom`)).toBe(original)
})

test('TOML keeps its comments and the tables around ours', async () => {
  const before = '# mine\nmodel = "m"\n\n[mcp_servers.scenaloom_old]\ncommand = "x"\n\n'
  const after = '# work\n[profiles.work]\nsince = 2026-01-02\n'
  const path = settings('config.toml', `${before}[mcp_servers.scenaloom]\ncommand = "gone"\n\n${after}`)
  for (const token of ['old', 'new']) expect(await addToSettingsFile(path, launcher(token))).toBe(true)

  expect(read(path).startsWith(before + after)).toBe(true)
  expect(parseToml(read(path)).mcp_servers).toEqual({ scenaloom_old: { command: 'x' }, scenaloom: launcher('new') })
})

test('a link into a folder of dotfiles stays a link', async () => {
  const target = settings('real.json', '{"a": 1}')
  const path = settings('settings.json')
  symlinkSync(target, path)
  expect(await addToSettingsFile(path, launcher('a'))).toBe(true)
  expect(lstatSync(path).isSymbolicLink()).toBe(true)
  expect(JSON.parse(read(target))).toEqual({ a: 1, mcpServers: { scenaloom: launcher('a') } })
})

test.each([
  ['settings.json', '{"mcpServers": {"a": '],
  ['settings.json', '[1]'],
  ['settings.json', 'null'],
  ['settings.json', '{"mcpServers": []}'],
  ['settings.json', '{"mcpServers": {"a": {}}, "mcpServers": {"b": {}}}'],
  ['settings.json', Buffer.from('\uFEFF{"a": 1}', 'utf16le')],
  ['settings.json', Buffer.from('{"a": "é"}', 'latin1')],
  ['config.toml', 'model = '],
  ['config.toml', 'mcp_servers = { other = { command = "x" } }'],
  ['config.toml', 'notes = """\n[mcp_servers.scenaloom]\nkeep me\n[x]\n"""'],
])('%s holding %j is left as it was', async (name, content) => {
  const path = settings(name, content)
  expect(await addToSettingsFile(path, launcher('a'))).toBe(false)
  expect(readFileSync(path)).toEqual(Buffer.from(content))
  expect(readdirSync(dirname(path))).toEqual([name])
})
