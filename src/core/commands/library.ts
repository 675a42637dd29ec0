import { commandMessages as m } from '../i18n/messages/commands'
import type { Commands } from './command'

export const libraryCommands = {
  'project.new': { label: m.newProject, keys: 'CmdOrCtrl+N' },
  'episode.new': { label: m.newEpisode },
  'file.import': { label: m.import, keys: 'CmdOrCtrl+O' },
  'file.export': { label: m.export, keys: 'CmdOrCtrl+Shift+E' },
  'file.print': { label: m.print, keys: 'CmdOrCtrl+P' },
  'project.details': { label: m.details },
  'project.trash': { label: m.moveToTrash },
} satisfies Commands
