import { isDeepStrictEqual } from 'node:util'
import type { Account } from '@core/sync/server-api'
import { readAccount, saveAccount } from '../store/account'
import type { ServerClient } from './server-client'
import type { SyncServices } from './services'

export async function refreshAccount({ db, events }: SyncServices, server: ServerClient): Promise<void> {
  const fresh = await server.ask<Account>('GET', '/account')
  const saved = readAccount(db)
  if (!saved || saved.user.id !== fresh.user.id || isDeepStrictEqual(saved, { ...saved, ...fresh })) return
  saveAccount(db, { ...saved, ...fresh })
  events.changed('account')
}
