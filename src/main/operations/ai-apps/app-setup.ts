import { connectionFor } from '@core/protocol/connection'
import type { appSetupContracts } from '@core/protocol/app-setup'
import { notFound } from '@core/protocol/refusal'
import { findAppByToken } from '../../store/apps'
import type { Handlers } from '../call'
import type { Services } from '../services'

export function appSetupHandlers(services: Services): Handlers<typeof appSetupContracts> {
  return {
    async install_in_app({ app, token }) {
      if (!findAppByToken(services.db, token)) throw notFound('app', 'It may have been disconnected.')
      const { install } = await import('./install')
      return install(services, app, connectionFor(token, services.bridge.status()).stdio)
    },
  }
}
