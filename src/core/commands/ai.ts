import { aiMessages as m } from '../i18n/messages/ai'
import { commandMessages } from '../i18n/messages/commands'
import type { Commands } from './command'

export const aiCommands = {
  'ai.panel': { label: m.showPanel, keys: 'CmdOrCtrl+Shift+A', menu: 'tools', group: 10 },
  'ai.apply': { label: m.applyNewest, keys: 'CmdOrCtrl+Shift+Enter', menu: 'tools', group: 10, editing: true },
  'ai.dismiss': { label: m.dismissNewest, menu: 'tools', group: 10 },
  'ai.highlight': { label: m.highlight, menu: 'tools', group: 15 },
  'ai.report': { label: m.exportReport, menu: 'tools', group: 15 },
  'ai.connections': { label: commandMessages.connectedApps, menu: 'tools', group: 18 },
} satisfies Commands
