import type { z } from 'zod'
import { appSetupContracts } from './app-setup'
import { appContracts } from './apps'
import { backupContracts } from './backups'
import { bibleContracts } from './bible'
import { bridgeContracts } from './bridge'
import { commentContracts } from './comments'
import { creditContracts } from './credits'
import { editContracts } from './edits'
import { generationContracts } from './generations'
import { historyContracts } from './history'
import { libraryContracts } from './library'
import { novelContracts } from './novels'
import { preferenceContracts } from './preferences'
import { productionContracts } from './production'
import { projectContracts } from './projects'
import { proposalContracts } from './proposals'
import { providerContracts } from './providers'
import { reportContracts } from './reports'
import { recoveredContracts } from './recovered'
import { scriptContracts } from './scripts'
import { searchContracts } from './search'
import { sharingContracts } from './sharing'
import { storyboardContracts } from './storyboard'
import { storyContracts } from './story'
import { transferContracts } from './transfers'
import { typingContracts } from './typing'

/** Every operation, for every front end. Tools are listed in this order. */
export const contracts = {
  // Reading and making projects
  ...projectContracts,
  ...scriptContracts,
  ...reportContracts,
  ...searchContracts,
  ...historyContracts,
  // Changing them
  ...editContracts,
  ...storyContracts,
  ...proposalContracts,
  ...commentContracts,
  // Generating
  ...creditContracts,
  ...generationContracts,
  ...providerContracts,
  // The window's own
  ...libraryContracts,
  ...bibleContracts,
  ...storyboardContracts,
  ...transferContracts,
  ...backupContracts,
  ...productionContracts,
  ...sharingContracts,
  ...appContracts,
  ...appSetupContracts,
  ...bridgeContracts,
  ...preferenceContracts,
  ...novelContracts,
  ...typingContracts,
  ...recoveredContracts,
}

export type OperationName = keyof typeof contracts
export type InputOf<Name extends OperationName> = z.input<(typeof contracts)[Name]['input']>
export type OutputOf<Name extends OperationName> = z.output<(typeof contracts)[Name]['output']>
