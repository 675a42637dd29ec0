import { aiCommands } from './ai'
import { appCommands } from './app'
import type { Command } from './command'
import { commentCommands } from './comments'
import { creditCommands } from './credits'
import { editorCommands } from './editor'
import { historyCommands } from './history'
import { libraryCommands } from './library'
import { novelCommands } from './novel'
import { pageCommands } from './pages'
import { productionCommands } from './production'
import { searchCommands } from './search'
import { sharingCommands } from './sharing'
import { storyCommands } from './story'
import { spellingCommands } from './spelling'
import { studioCommands } from './studio'

const TABLE = {
  // One line for each subject.
  ...aiCommands,
  ...appCommands,
  ...commentCommands,
  ...creditCommands,
  ...editorCommands,
  ...historyCommands,
  ...libraryCommands,
  ...novelCommands,
  ...pageCommands,
  ...productionCommands,
  ...searchCommands,
  ...sharingCommands,
  ...storyCommands,
  ...studioCommands,
  ...spellingCommands,
}

export type CommandId = keyof typeof TABLE
export type ListedCommand = Command & { id: CommandId }

export const COMMANDS: Record<CommandId, Command> = TABLE
export const COMMAND_LIST = Object.entries(COMMANDS).map(([id, command]) => ({ ...command, id }) as ListedCommand)
