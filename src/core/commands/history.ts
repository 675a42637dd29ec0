import { historyNames as m } from '../i18n/messages/history-names'
import type { Commands } from './command'

export const historyCommands = {
  'go.history': { label: m.history, keys: 'CmdOrCtrl+Shift+H' },
  'version.name': { label: m.nameVersion, keys: 'CmdOrCtrl+Shift+S' },
  'project.export': { label: m.exportProject },
  'go.backups': { label: m.backups },
} satisfies Commands
