import { spellingMessages as m } from '../i18n/messages/spelling'
import type { Commands } from './command'

export const spellingCommands = {
  'spelling.next': { label: m.next, keys: 'F7', editing: true },
  'spelling.toggle': { label: m.toggle },
} satisfies Commands
