import { readFile } from 'node:fs/promises'
import { strToU8, zipSync } from 'fflate'
import { SERVER_NAME, type Launcher } from '@core/access/ai-apps'
import { description, version } from '../../../../package.json'
import iconPath from '../../../../resources/icon.png?asset'

/**
 * The bundle only starts the installed sidecar, so it stays right when Scenaloom is updated. It pipes the streams
 * because Claude Desktop's built-in Node has none that a child could inherit.
 */
const ENTRY_POINT = `const { command, args, env } = require('./launcher.json')
const sidecar = require('node:child_process').spawn(command, args, { env: { ...process.env, ...env }, windowsHide: true })
process.stdin.pipe(sidecar.stdin).on('error', () => {})
sidecar.stdout.pipe(process.stdout)
sidecar.stderr.pipe(process.stderr)
sidecar.on('error', () => console.error('Scenaloom has moved or is gone. In Scenaloom, set this app up again under Connected apps.'))
sidecar.on('close', (code) => process.exit(code === 0 ? 0 : 1))
`

const MANIFEST = {
  manifest_version: '0.3',
  name: SERVER_NAME,
  display_name: 'Scenaloom',
  version,
  description,
  author: { name: 'Scenaloom' },
  icon: 'icon.png',
  server: {
    type: 'node',
    entry_point: 'server/index.cjs',
    mcp_config: { command: 'node', args: ['${__dirname}/server/index.cjs'] },
  },
  tools_generated: true,
  prompts_generated: true,
}

/** An MCP bundle (.mcpb) for one connected app on this computer. */
export async function makeBundle(launcher: Launcher): Promise<Uint8Array> {
  return zipSync({
    'manifest.json': strToU8(JSON.stringify(MANIFEST, null, 2)),
    'icon.png': [await readFile(iconPath), { level: 0 }],
    'server/index.cjs': strToU8(ENTRY_POINT),
    'server/launcher.json': strToU8(JSON.stringify(launcher)),
  })
}
