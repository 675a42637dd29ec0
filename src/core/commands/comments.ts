import { commentMessages as m } from '../i18n/messages/comments'
import type { Commands } from './command'

export const commentCommands = {
  'comments.add': { label: m.addComment, keys: 'CmdOrCtrl+Shift+M' },
  'comments.panel': { label: m.showComments, keys: 'CmdOrCtrl+Alt+M' },
  'comments.next': { label: m.nextComment, keys: 'CmdOrCtrl+Alt+Down' },
  'comments.previous': { label: m.previousComment, keys: 'CmdOrCtrl+Alt+Up' },
} satisfies Commands
