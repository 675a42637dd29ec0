import type { contracts } from '@core/protocol/operations'
import { appSetupHandlers } from './ai-apps/app-setup'
import { appHandlers } from './ai-apps/apps'
import { backupHandlers } from './files/backups'
import { bibleHandlers } from './story/bible'
import { bridgeHandlers } from './ai-apps/bridge'
import type { Handlers } from './call'
import { commentHandlers } from './comments/comments'
import { creditHandlers } from './credits/credits'
import { editHandlers } from './proposals/edits'
import { generationHandlers } from './credits/generations'
import { historyHandlers } from './history/history'
import { libraryHandlers } from './library/library'
import { novelHandlers } from './manuscript/novels'
import { preferenceHandlers } from './preferences'
import { productionHandlers } from './production/production'
import { projectHandlers } from './library/projects'
import { proposalHandlers } from './proposals/proposal-lists'
import { providerHandlers } from './credits/providers'
import { reportHandlers } from './manuscript/reports'
import { recoveredHandlers } from './library/recovered'
import { scriptHandlers } from './manuscript/scripts'
import { searchHandlers } from './search/search'
import type { Services } from './services'
import { sharingHandlers } from './sharing/sharing'
import { storyboardHandlers } from './credits/storyboard'
import { storyHandlers } from './story/story'
import { transferHandlers } from './files/transfers'
import { typingHandlers } from './manuscript/typing'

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
