import { bibleMessages as bible } from '../i18n/messages/bible'
import { structureMessages as structure } from '../i18n/messages/structure'
import type { Commands } from './command'

export const storyCommands = {
  'go.board': { label: structure.board },
  'go.outline': { label: structure.outline },
  'go.bible': { label: bible.storyBible },
  'board.newCard': { label: structure.newCard },
  'outline.newBeat': { label: structure.newBeat },
  'bible.newCharacter': { label: bible.newCharacter },
  'bible.newLocation': { label: bible.newLocation },
  'bible.newProp': { label: bible.newProp },
  'bible.rename': { label: bible.renameEverywhere },
} satisfies Commands
