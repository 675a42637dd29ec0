import type { contracts } from '@core/protocol/operations'
import { appSetupHandlers } from './app-setup'
import { appHandlers } from './apps'
import { backupHandlers } from './backups'
import { bibleHandlers } from './bible'
import { bridgeHandlers } from './bridge'
import type { Handlers } from './call'
import { commentHandlers } from './comments'
import { creditHandlers } from './credits'
import { editHandlers } from './edits'
import { generationHandlers } from './generations'
import { historyHandlers } from './history'
import { libraryHandlers } from './library'
import { novelHandlers } from './novels'
import { preferenceHandlers } from './preferences'
import { productionHandlers } from './production'
import { projectHandlers } from './projects'
import { proposalHandlers } from './proposal-lists'
import { providerHandlers } from './providers'
import { reportHandlers } from './reports'
import { recoveredHandlers } from './recovered'
import { scriptHandlers } from './scripts'
import { searchHandlers } from './search'
import type { Services } from './services'
import { sharingHandlers } from './sharing'
import { storyboardHandlers } from './storyboard'
import { storyHandlers } from './story'
import { transferHandlers } from './transfers'
import { typingHandlers } from './typing'

export function createHandlers(services: Services): Handlers<typeof contracts> {
  return {
    ...projectHandlers(services),
    ...scriptHandlers(services),
    ...reportHandlers(services),
    ...searchHandlers(services),
    ...historyHandlers(services),
    ...editHandlers(services),
    ...storyHandlers(services),
    ...proposalHandlers(services),
    ...creditHandlers(services),
    ...generationHandlers(services),
    ...providerHandlers(services),
    ...commentHandlers(services),
    ...libraryHandlers(services),
    ...bibleHandlers(services),
    ...storyboardHandlers(services),
    ...transferHandlers(services),
    ...backupHandlers(services),
    ...productionHandlers(services),
    ...sharingHandlers(services),
    ...appHandlers(services),
    ...appSetupHandlers(services),
    ...bridgeHandlers(services),
    ...preferenceHandlers(services),
    ...novelHandlers(services),
    ...typingHandlers(services),
    ...recoveredHandlers(services),
  }
}
