import { join } from 'node:path'
import type { BridgeStatus } from '@core/protocol/bridge'
import type { Runtime } from '../../runtime'
import { keepLauncher, thisInstallation } from './launcher'

/**
 * How an AI app launches the sidecar, with nothing taken from its own environment. Where the `scenaloom` command
 * started the app, that command's Node runs it, since Node starts in a third of Electron's time. Otherwise the app's
 * own executable does, and in a packaged app through a launcher that outlasts updates.
 */
export function sidecarCommand(
  appRoot: string,
  { dataDir, host }: Runtime,
  httpPort: string | undefined,
): BridgeStatus['sidecar'] {
  const node = process.env.SCENALOOM_NODE
  const script = join(appRoot, 'out/main/scenaloom.js')
  const electronFolder = process.execPath.replace(/[\\/](Electron\.app\/.*|electron(\.exe)?)$/, '')
  let launcher = { command: node || process.execPath, args: [script] }
  try {
    if (appRoot.endsWith('.asar')) launcher = keepLauncher(dataDir, thisInstallation(script))
  } catch (error) {
    // A full disk must not keep the app from starting.
    host.reportFault(error)
  }
  return {
    command: launcher.command,
    args: [...launcher.args, 'mcp'],
    env: {
      ...(node ? { ELECTRON_OVERRIDE_DIST_PATH: electronFolder } : { ELECTRON_RUN_AS_NODE: '1' }),
      SCENALOOM_DATA_DIR: dataDir,
      ...(httpPort && { SCENALOOM_HTTP_PORT: httpPort }),
    },
  }
}
