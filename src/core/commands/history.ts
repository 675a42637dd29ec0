import { historyNames as m } from '../i18n/messages/history-names'
import type { Commands } from './command'

export const historyCommands = {
  'go.history': { label: m.history, keys: 'CmdOrCtrl+Shift+H', menu: 'go', group: 20 },
  'version.name': { label: m.nameVersion, keys: 'CmdOrCtrl+Shift+S', menu: 'file', group: 30 },
  'project.export': { label: m.exportProject, menu: 'file', group: 20 },
  'go.backups': { label: m.backups, menu: 'go', group: 10 },
} satisfies Commands
