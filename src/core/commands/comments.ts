import { commentMessages as m } from '../i18n/messages/comments'
import type { Commands } from './command'

export const commentCommands = {
  'comments.add': { label: m.addComment, keys: 'CmdOrCtrl+Shift+M', menu: 'tools', group: 5 },
  'comments.panel': { label: m.showComments, keys: 'CmdOrCtrl+Alt+M', menu: 'tools', group: 5 },
  'comments.next': { label: m.nextComment, keys: 'CmdOrCtrl+Alt+Down', menu: 'go', group: 55 },
  'comments.previous': { label: m.previousComment, keys: 'CmdOrCtrl+Alt+Up', menu: 'go', group: 55 },
} satisfies Commands
