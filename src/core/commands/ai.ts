import { aiMessages as m } from '../i18n/messages/ai'
import { commandMessages } from '../i18n/messages/commands'
import type { Commands } from './command'

export const aiCommands = {
  'ai.panel': { label: m.showPanel, keys: 'CmdOrCtrl+Shift+A' },
  'ai.apply': { label: m.applyNewest, keys: 'CmdOrCtrl+Shift+Enter', editing: true },
  'ai.dismiss': { label: m.dismissNewest },
  'ai.highlight': { label: m.highlight },
  'ai.report': { label: m.exportReport },
  'ai.connections': { label: commandMessages.connectedApps },
} satisfies Commands
