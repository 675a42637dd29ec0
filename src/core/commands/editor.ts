import type { ScriptKind } from '../document/block'
import { editorMessages as m } from '../i18n/messages/editor'
import { elementNames } from '../i18n/messages/element-names'
import type { Message } from '../i18n/message'
import type { Command, Commands } from './command'

const format = (label: Message, keys?: string): Command => ({ label, keys, editing: true })
const element = (kind: ScriptKind, keys?: string) => format(elementNames[kind], keys)

export const editorCommands = {
  'format.bold': format(m.bold, 'CmdOrCtrl+B'),
  'format.italic': format(m.italic, 'CmdOrCtrl+I'),
  'format.underline': format(m.underline, 'CmdOrCtrl+U'),
  'format.strike': format(m.strike, 'CmdOrCtrl+Shift+X'),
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
  'script.chooseElement': format(m.chooseElement, 'CmdOrCtrl+E'),
  'script.dual': format(m.dual, 'CmdOrCtrl+D'),
  'format.note': format(m.note, 'CmdOrCtrl+Shift+Y'),
  'format.boneyard': format(m.boneyard, 'CmdOrCtrl+/'),
  'script.continued': format(m.toggleContinued),
  'view.zoomIn': { label: m.zoomIn, keys: 'CmdOrCtrl+=' },
  'view.zoomOut': { label: m.zoomOut, keys: 'CmdOrCtrl+-' },
  'view.zoomReset': { label: m.zoomReset, keys: 'CmdOrCtrl+0' },
  'go.scene': { label: m.goToScene, keys: 'CmdOrCtrl+J' },
  'go.nextScene': { label: m.nextScene, keys: 'CmdOrCtrl+]' },
  'go.previousScene': { label: m.previousScene, keys: 'CmdOrCtrl+[' },
} satisfies Commands
