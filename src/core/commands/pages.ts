import { pageMessages as m } from '../i18n/messages/pages'
import { reportMessages } from '../i18n/messages/reports'
import type { Commands } from './command'

export const pageCommands = {
  'script.titlePage': { label: m.titlePage, menu: 'file', group: 30 },
  'script.pageSetup': { label: m.pageSetup, menu: 'file', group: 30 },
  'script.sceneNumbers': { label: m.toggleSceneNumbers, menu: 'format', group: 40 },
  'go.page': { label: m.goToPage, keys: 'CmdOrCtrl+Shift+J', menu: 'go', group: 40 },
  'go.reports': { label: reportMessages.reports, menu: 'go', group: 20 },
} satisfies Commands
