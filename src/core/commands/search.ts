import { searchMessages as m } from '../i18n/messages/search'
import type { Commands } from './command'

export const searchCommands = {
  'search.find': { label: m.findCommand, keys: 'CmdOrCtrl+F' },
  'search.next': { label: m.next, keys: 'CmdOrCtrl+G' },
  'search.previous': { label: m.previous, keys: 'CmdOrCtrl+Shift+G' },
  'search.replace': { label: m.replaceCommand, keys: 'CmdOrCtrl+Alt+F' },
  'search.project': { label: m.searchProject, keys: 'CmdOrCtrl+Shift+F' },
} satisfies Commands
