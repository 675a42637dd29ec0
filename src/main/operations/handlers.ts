import type { contracts } from '@core/protocol/operations'
import { appHandlers } from './apps'
import type { Handlers } from './call'
import { libraryHandlers } from './library'
import { projectHandlers } from './projects'
import { scriptHandlers } from './scripts'
import type { Services } from './services'

export function createHandlers(services: Services): Handlers<typeof contracts> {
  return {
    ...projectHandlers(services),
    ...scriptHandlers(services),
    ...libraryHandlers(services),
    ...appHandlers(services),
  }
}
