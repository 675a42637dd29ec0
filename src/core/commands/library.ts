import { commandMessages as m } from '../i18n/messages/commands'
import type { Commands } from './command'

export const libraryCommands = {
  'project.new': { label: m.newProject, keys: 'CmdOrCtrl+N', menu: 'file', group: 10 },
  'episode.new': { label: m.newEpisode, menu: 'file', group: 10 },
  'file.import': { label: m.import, keys: 'CmdOrCtrl+O', menu: 'file', group: 20 },
  'file.export': { label: m.export, keys: 'CmdOrCtrl+Shift+E', menu: 'file', group: 20 },
  'file.print': { label: m.print, keys: 'CmdOrCtrl+P', menu: 'file', group: 20 },
  'project.details': { label: m.details, menu: 'file', group: 40 },
  'project.trash': { label: m.moveToTrash, menu: 'file', group: 40 },
} satisfies Commands
