import { searchMessages as m } from '../i18n/messages/search'
import type { Commands } from './command'

export const searchCommands = {
  'search.find': { label: m.findCommand, keys: 'CmdOrCtrl+F', menu: 'edit', group: 40 },
  'search.next': { label: m.next, keys: 'CmdOrCtrl+G', menu: 'edit', group: 40 },
  'search.previous': { label: m.previous, keys: 'CmdOrCtrl+Shift+G', menu: 'edit', group: 40 },
  'search.replace': { label: m.replaceCommand, keys: 'CmdOrCtrl+Alt+F', menu: 'edit', group: 40 },
  'search.project': { label: m.searchProject, keys: 'CmdOrCtrl+Shift+F', menu: 'edit', group: 40 },
} satisfies Commands
