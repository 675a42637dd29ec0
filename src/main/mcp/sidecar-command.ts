import { join } from 'node:path'
import type { BridgeStatus } from '@core/protocol/bridge'

/**
 * How an AI app launches the sidecar, with nothing taken from its own environment. Where the `scenaloom` command
 * started the app, that command's Node runs it, since Node starts in a third of Electron's time. Otherwise, as in a
 * packaged app, the app's own executable does.
 */
export function sidecarCommand(
  appRoot: string,
  dataDir: string,
  httpPort: string | undefined,
): BridgeStatus['sidecar'] {
  const node = process.env.SCENALOOM_NODE
  const electronFolder = process.execPath.replace(/[\\/](Electron\.app\/.*|electron(\.exe)?)$/, '')
  return {
    command: node || process.execPath,
    args: [join(appRoot, 'out/main/scenaloom.js'), 'mcp'],
    env: {
      ...(node ? { ELECTRON_OVERRIDE_DIST_PATH: electronFolder } : { ELECTRON_RUN_AS_NODE: '1' }),
      SCENALOOM_DATA_DIR: dataDir,
      ...(httpPort && { SCENALOOM_HTTP_PORT: httpPort }),
    },
  }
}
