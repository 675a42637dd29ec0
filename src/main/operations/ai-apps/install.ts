import { homedir } from 'node:os'
import { join } from 'node:path'
import { AI_APPS, SERVER_NAME, type AiAppId, type Launcher } from '@core/access/ai-apps'
import { Refusal } from '@core/protocol/refusal'
import { handOverFile } from '../files/hand-over-file'
import type { Services } from '../services'
import { makeBundle } from './bundle'
import { addToSettingsFile } from './settings-file'

function installLink(app: AiAppId, launcher: Launcher): string {
  if (app === 'vscode')
    return `vscode:mcp/install?${encodeURIComponent(JSON.stringify({ name: SERVER_NAME, ...launcher }))}`
  const query = new URLSearchParams({
    name: SERVER_NAME,
    config: Buffer.from(JSON.stringify(launcher)).toString('base64'),
  })
  return `${app === 'cursor' ? 'cursor://anysphere.cursor-deeplink/mcp/install' : 'lmstudio://add_mcp'}?${query.toString()}`
}

function settingsPath(app: AiAppId): string {
  const { CODEX_HOME } = process.env
  return app === 'codex' && CODEX_HOME ? join(CODEX_HOME, 'config.toml') : join(homedir(), AI_APPS[app].file!.slice(1))
}

export async function install(services: Services, app: AiAppId, launcher: Launcher) {
  switch (AI_APPS[app].install) {
    case 'link':
      return { outcome: (await services.host.openLink(installLink(app, launcher))) ? 'opened' : 'not_opened' } as const

    case 'file': {
      const path = settingsPath(app)
      return { outcome: (await addToSettingsFile(path, launcher)) ? 'written' : 'left_alone', path } as const
    }

    case 'bundle':
      return handOverFile(services, 'Scenaloom.mcpb', await makeBundle(launcher))

    case undefined:
      throw new Refusal('mcp.invalidInput', 'This app is set up by pasting.')
  }
}
