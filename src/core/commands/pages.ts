import { pageMessages as m } from '../i18n/messages/pages'
import { reportMessages } from '../i18n/messages/reports'
import type { Commands } from './command'

export const pageCommands = {
  'script.titlePage': { label: m.titlePage },
  'script.pageSetup': { label: m.pageSetup },
  'script.sceneNumbers': { label: m.toggleSceneNumbers },
  'go.page': { label: m.goToPage, keys: 'CmdOrCtrl+Shift+J' },
  'go.reports': { label: reportMessages.reports },
} satisfies Commands
