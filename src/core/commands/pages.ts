import { reportMessages } from '../i18n/messages/reports'
import type { Commands } from './command'

export const pageCommands = {
  'go.reports': { label: reportMessages.reports, menu: 'go', group: 20 },
} satisfies Commands
