import { commandMessages as m } from '../i18n/messages/commands'
import { uiMessages } from '../i18n/messages/ui'
import type { Commands } from './command'

export const appCommands = {
  'app.settings': { label: m.settings, keys: 'CmdOrCtrl+,' },
  'edit.undo': { label: uiMessages.undo, keys: 'CmdOrCtrl+Z', editing: true },
  'edit.redo': { label: m.redo, keys: 'CmdOrCtrl+Shift+Z', editing: true },
  'view.palette': { label: m.palette, keys: 'CmdOrCtrl+K' },
  'view.navigator': { label: m.toggleNavigator, keys: 'CmdOrCtrl+\\' },
  'view.inspector': { label: m.toggleInspector, keys: 'CmdOrCtrl+Shift+\\' },
  'theme.system': { label: m.themeSystem },
  'theme.light': { label: m.themeLight },
  'theme.dark': { label: m.themeDark },
  'go.library': { label: m.library, keys: 'CmdOrCtrl+Shift+L' },
  'go.trash': { label: m.trash },
  'go.manuscript': { label: m.manuscript },
  'go.nextView': { label: m.nextView, keys: 'Ctrl+Tab' },
  'go.previousView': { label: m.previousView, keys: 'Ctrl+Shift+Tab' },
  'go.nextPane': { label: m.nextPane, keys: 'F6' },
  'go.previousPane': { label: m.previousPane, keys: 'Shift+F6' },
} satisfies Commands
