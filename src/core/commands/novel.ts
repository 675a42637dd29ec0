import type { Message } from '../i18n/message'
import { novelMessages as m } from '../i18n/messages/novel'
import type { Command, Commands } from './command'

const style = (label: Message, keys: string): Command => ({
  label,
  keys,
  menu: 'format',
  group: 25,
  submenu: m.style,
  editing: true,
})

export const novelCommands = {
  'chapter.new': { label: m.newChapter, keys: 'CmdOrCtrl+Shift+N', menu: 'file', group: 10 },
  'prose.paragraph': style(m.paragraph, 'CmdOrCtrl+Alt+0'),
  'prose.heading': style(m.heading, 'CmdOrCtrl+Alt+1'),
  'prose.subheading': style(m.subheading, 'CmdOrCtrl+Alt+2'),
  'prose.quote': style(m.quote, 'CmdOrCtrl+Alt+3'),
  'prose.sceneBreak': { label: m.sceneBreak, keys: 'CmdOrCtrl+Alt+4', menu: 'format', group: 25, editing: true },
  'view.focus': { label: m.focus, keys: 'CmdOrCtrl+Shift+D', menu: 'view', group: 30 },
  'view.typewriter': { label: m.typewriter, keys: 'CmdOrCtrl+Shift+T', menu: 'view', group: 30 },
  'chapter.outline': { label: m.outline, menu: 'view', group: 30 },
  'novel.progress': { label: m.progress, menu: 'view', group: 30 },
  'go.nextChapter': { label: m.nextChapter, keys: 'CmdOrCtrl+PageDown', menu: 'go', group: 45 },
  'go.previousChapter': { label: m.previousChapter, keys: 'CmdOrCtrl+PageUp', menu: 'go', group: 45 },
} satisfies Commands
