import { commandMessages as m } from '../i18n/messages/commands'
import type { Commands } from './command'

export const appCommands = {
  'app.settings': { label: m.settings, keys: 'CmdOrCtrl+,', menu: 'file', group: 80 },
  'edit.undo': { label: m.undo, keys: 'CmdOrCtrl+Z', menu: 'edit', group: 10, editing: true },
  'edit.redo': { label: m.redo, keys: 'CmdOrCtrl+Shift+Z', menu: 'edit', group: 10, editing: true },
  'view.palette': { label: m.palette, keys: 'CmdOrCtrl+K', menu: 'view', group: 10 },
  'view.navigator': { label: m.toggleNavigator, keys: 'CmdOrCtrl+\\', menu: 'view', group: 20 },
  'view.inspector': { label: m.toggleInspector, keys: 'CmdOrCtrl+Shift+\\', menu: 'view', group: 20 },
  'theme.system': { label: m.themeSystem, menu: 'view', group: 80, submenu: m.appearance },
  'theme.light': { label: m.themeLight, menu: 'view', group: 80, submenu: m.appearance },
  'theme.dark': { label: m.themeDark, menu: 'view', group: 80, submenu: m.appearance },
  'go.library': { label: m.library, keys: 'CmdOrCtrl+Shift+L', menu: 'go', group: 10 },
  'go.trash': { label: m.trash, menu: 'go', group: 10 },
  'go.manuscript': { label: m.manuscript, menu: 'go', group: 20 },
  'go.nextPane': { label: m.nextPane, keys: 'F6', menu: 'go', group: 90 },
} satisfies Commands
