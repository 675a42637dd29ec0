import { accountMessages } from '../i18n/messages/account'
import { sharingMessages } from '../i18n/messages/sharing'
import type { Commands } from './command'

export const sharingCommands = {
  'project.share': { label: sharingMessages.shareCommand, menu: 'file', group: 40 },
  'go.account': { label: accountMessages.account, menu: 'file', group: 80 },
} satisfies Commands
