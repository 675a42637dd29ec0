import { bibleMessages as bible } from '../i18n/messages/bible'
import { structureMessages as structure } from '../i18n/messages/structure'
import type { Commands } from './command'

export const storyCommands = {
  'go.board': { label: structure.board, menu: 'go', group: 20 },
  'go.outline': { label: structure.outline, menu: 'go', group: 20 },
  'go.bible': { label: bible.storyBible, menu: 'go', group: 20 },
  'board.newCard': { label: structure.newCard, menu: 'edit', group: 70 },
  'outline.newBeat': { label: structure.newBeat, menu: 'edit', group: 70 },
  'bible.newCharacter': { label: bible.newCharacter, menu: 'edit', group: 70, submenu: bible.storyBible },
  'bible.newLocation': { label: bible.newLocation, menu: 'edit', group: 70, submenu: bible.storyBible },
  'bible.newProp': { label: bible.newProp, menu: 'edit', group: 70, submenu: bible.storyBible },
  'bible.rename': { label: bible.renameEverywhere, menu: 'edit', group: 70, submenu: bible.storyBible },
} satisfies Commands
