import { accountMessages } from '../i18n/messages/account'
import { sharingMessages } from '../i18n/messages/sharing'
import type { Commands } from './command'

export const sharingCommands = {
  'project.share': { label: sharingMessages.shareCommand },
  'go.account': { label: accountMessages.account },
} satisfies Commands
