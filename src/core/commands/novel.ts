import type { Message } from '../i18n/message'
import { novelMessages as m } from '../i18n/messages/novel'
import type { Command, Commands } from './command'

const style = (label: Message, keys: string): Command => ({ label, keys, editing: true })

export const novelCommands = {
  'chapter.new': { label: m.newChapter, keys: 'CmdOrCtrl+Shift+N' },
  'prose.paragraph': style(m.paragraph, 'CmdOrCtrl+Alt+0'),
  'prose.heading': style(m.heading, 'CmdOrCtrl+Alt+1'),
  'prose.subheading': style(m.subheading, 'CmdOrCtrl+Alt+2'),
  'prose.quote': style(m.quote, 'CmdOrCtrl+Alt+3'),
  'prose.sceneBreak': { label: m.sceneBreak, keys: 'CmdOrCtrl+Alt+4', editing: true },
  'view.focus': { label: m.focus, keys: 'CmdOrCtrl+Shift+D' },
  'view.typewriter': { label: m.typewriter, keys: 'CmdOrCtrl+Shift+T' },
  'chapter.outline': { label: m.outline },
  'novel.progress': { label: m.progress },
  'go.nextChapter': { label: m.nextChapter, keys: 'CmdOrCtrl+PageDown' },
  'go.previousChapter': { label: m.previousChapter, keys: 'CmdOrCtrl+PageUp' },
} satisfies Commands
