import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { strFromU8, unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { textToPaste } from '@core/access/ai-apps'
import { testRuntime } from '../../testing/runtime'
import { install } from './install'

const launcher = {
  command: "/Zoë's apps/$(x) `y`/scenaloom",
  args: ['a b&c=d+e', 'mcp'],
  env: { TOKEN: '>>>???', DIR: '/a b' },
}

test('each install link gives its app the launcher unchanged', async () => {
  const links = []
  const { runtime } = testRuntime({ openLink: async (link) => links.push(new URL(link)) > 0 })
  for (const app of ['cursor', 'lm-studio', 'vscode'])
    expect(await install(runtime, app, launcher)).toEqual({ outcome: 'opened' })

  expect(links.map((link) => link.href.split('?')[0])).toEqual([
    'cursor://anysphere.cursor-deeplink/mcp/install',
    'lmstudio://add_mcp',
    'vscode:mcp/install',
  ])
  for (const { searchParams } of links.slice(0, 2)) {
    expect(searchParams.get('name')).toBe('scenaloom')
    expect(JSON.parse(Buffer.from(searchParams.get('config'), 'base64').toString())).toEqual(launcher)
  }
  expect(JSON.parse(decodeURIComponent(links[2].search.slice(1)))).toEqual({ name: 'scenaloom', ...launcher })
})

test('a shell gives Claude Code each word of the pasted command unchanged', () => {
  const script = `claude() { printf '%s\\n' "$@"; }; ${textToPaste('claude-code', launcher)}`
  expect(execFileSync('sh', ['-c', script], { encoding: 'utf8' }).trimEnd().split('\n')).toEqual([
    ...'mcp add --scope user scenaloom --env TOKEN=>>>??? --env'.split(' '),
    'DIR=/a b',
    '--',
    launcher.command,
    ...launcher.args,
  ])
})

test('a bundle that nothing opens is shown, and goes with its token when Scenaloom ends', async () => {
  const shown = []
  const world = testRuntime({ showFile: (path) => shown.push(path) })
  const { outcome, path } = await install(world.runtime, 'claude-desktop', launcher)
  expect([outcome, shown]).toEqual(['shown', [path]])

  const files = unzipSync(readFileSync(path))
  const { icon, server } = JSON.parse(strFromU8(files['manifest.json']))
  expect(Object.keys(files)).toEqual(expect.arrayContaining([icon, server.entry_point]))
  world.restart()
  expect(existsSync(path)).toBe(false)
})
