import type { Message } from '../i18n/message'
import { bibleMessages } from '../i18n/messages/bible'
import { commandMessages } from '../i18n/messages/commands'
import { editorMessages } from '../i18n/messages/editor'
import { novelMessages } from '../i18n/messages/novel'
import type { Command } from './command'
import { COMMAND_LIST, COMMANDS, type CommandId } from './table'

export const MENUS = ['file', 'edit', 'format', 'view', 'go', 'production', 'tools', 'help'] as const
export type MenuId = (typeof MENUS)[number]
export type MenuEntry = CommandId | { submenu: Message; ids: CommandId[] }

const startingWith = (prefix: string) => COMMAND_LIST.map(({ id }) => id).filter((id) => id.startsWith(prefix))

/** Where each command stands, in groups with a line between two. */
export const MENU_LAYOUT: Record<MenuId, MenuEntry[][]> = {
  file: [
    ['project.new', 'episode.new', 'chapter.new', 'file.import'],
    ['file.export', 'storyboard.export', 'project.export', 'file.print'],
    ['script.titlePage', 'script.pageSetup'],
    ['project.details', 'version.name', 'project.share', 'project.trash'],
    ['go.account', 'app.settings'],
  ],
  edit: [
    ['edit.undo', 'edit.redo'],
    ['search.find', 'search.next', 'search.previous', 'search.replace', 'search.project'],
    ['spelling.next', 'spelling.toggle'],
    ['board.newCard', 'outline.newBeat', { submenu: bibleMessages.storyBible, ids: startingWith('bible.') }],
  ],
  format: [
    ['format.bold', 'format.italic', 'format.underline', 'format.strike'],
    [{ submenu: editorMessages.element, ids: startingWith('element.') }, 'script.chooseElement', 'script.dual'],
    [
      { submenu: novelMessages.style, ids: ['prose.paragraph', 'prose.heading', 'prose.subheading', 'prose.quote'] },
      'prose.sceneBreak',
    ],
    ['format.note', 'format.boneyard'],
    ['script.sceneNumbers', 'script.continued'],
  ],
  view: [
    ['view.palette', 'view.navigator', 'view.inspector'],
    ['view.focus', 'view.typewriter', 'chapter.outline', 'novel.progress'],
    ['view.zoomIn', 'view.zoomOut', 'view.zoomReset'],
    [{ submenu: commandMessages.appearance, ids: startingWith('theme.') }],
  ],
  go: [
    ['go.manuscript', 'go.board', 'go.outline', 'go.bible', 'go.reports', 'go.history'],
    ['go.storyboard', 'go.tableRead', 'go.gallery'],
    ['go.scene', 'go.page', 'go.nextScene', 'go.previousScene', 'go.nextChapter', 'go.previousChapter'],
    ['go.library', 'go.trash', 'go.backups'],
    ['go.nextView', 'go.previousView', 'go.nextPane', 'go.previousPane'],
  ],
  production: [
    ['production.panel'],
    [
      'production.lockScenes',
      'production.unlockScenes',
      'production.number',
      'production.omit',
      'production.bringBack',
    ],
    ['production.lockPages', 'production.relockPages', 'production.unlockPages'],
    ['production.startMarking', 'production.stopMarking', 'production.issue'],
    ['production.markChanges', 'production.clearMarks', 'production.colors'],
    ['production.exportScript', 'production.exportRevised', 'production.exportSides'],
  ],
  tools: [
    ['comments.add', 'comments.panel', 'comments.next', 'comments.previous'],
    ['ai.panel', 'ai.apply', 'ai.dismiss', 'ai.highlight', 'ai.report'],
    ['storyboard.addShot', 'storyboard.play'],
    ['ai.connections', 'credits.open'],
  ],
  help: [],
}

/** A menu's commands from top to bottom, those of its submenus too. */
export function commandsIn(menu: MenuId): (Command & { id: CommandId; submenu?: Message })[] {
  return MENU_LAYOUT[menu]
    .flat()
    .flatMap((entry) =>
      typeof entry === 'string'
        ? [{ ...COMMANDS[entry], id: entry }]
        : entry.ids.map((id) => ({ ...COMMANDS[id], id, submenu: entry.submenu })),
    )
}
