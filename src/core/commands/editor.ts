import type { ScriptKind } from '../document/block'
import { editorMessages as m } from '../i18n/messages/editor'
import { elementNames } from '../i18n/messages/element-names'
import type { Message } from '../i18n/message'
import type { Command, Commands } from './command'

const format = (label: Message, group: number, keys?: string): Command => ({
  label,
  keys,
  menu: 'format',
  group,
  editing: true,
})
const element = (kind: ScriptKind, keys?: string): Command => ({
  ...format(elementNames[kind], 20, keys),
  submenu: m.element,
})

export const editorCommands = {
  'format.bold': format(m.bold, 10, 'CmdOrCtrl+B'),
  'format.italic': format(m.italic, 10, 'CmdOrCtrl+I'),
  'format.underline': format(m.underline, 10, 'CmdOrCtrl+U'),
  'format.strike': format(m.strike, 10, 'CmdOrCtrl+Shift+X'),
  'element.scene_heading': element('scene_heading', 'CmdOrCtrl+1'),
  'element.action': element('action', 'CmdOrCtrl+2'),
  'element.character': element('character', 'CmdOrCtrl+3'),
  'element.parenthetical': element('parenthetical', 'CmdOrCtrl+4'),
  'element.dialogue': element('dialogue', 'CmdOrCtrl+5'),
  'element.transition': element('transition', 'CmdOrCtrl+6'),
  'element.shot': element('shot', 'CmdOrCtrl+7'),
  'element.general': element('general', 'CmdOrCtrl+8'),
  'element.centered': element('centered'),
  'element.lyrics': element('lyrics'),
  'element.cast_list': element('cast_list'),
  'element.act_start': element('act_start'),
  'element.act_end': element('act_end'),
  'element.page_break': element('page_break', 'CmdOrCtrl+Enter'),
  'element.section': element('section'),
  'element.synopsis': element('synopsis'),
  'script.chooseElement': format(m.chooseElement, 20, 'CmdOrCtrl+E'),
  'script.dual': format(m.dual, 20, 'CmdOrCtrl+D'),
  'format.note': format(m.note, 30, 'CmdOrCtrl+Shift+Y'),
  'format.boneyard': format(m.boneyard, 30, 'CmdOrCtrl+/'),
  'script.continued': format(m.toggleContinued, 40),
  'view.zoomIn': { label: m.zoomIn, keys: 'CmdOrCtrl+=', menu: 'view', group: 60 },
  'view.zoomOut': { label: m.zoomOut, keys: 'CmdOrCtrl+-', menu: 'view', group: 60 },
  'view.zoomReset': { label: m.zoomReset, keys: 'CmdOrCtrl+0', menu: 'view', group: 60 },
  'go.scene': { label: m.goToScene, keys: 'CmdOrCtrl+J', menu: 'go', group: 40 },
  'go.nextScene': { label: m.nextScene, keys: 'CmdOrCtrl+]', menu: 'go', group: 40 },
  'go.previousScene': { label: m.previousScene, keys: 'CmdOrCtrl+[', menu: 'go', group: 40 },
} satisfies Commands
