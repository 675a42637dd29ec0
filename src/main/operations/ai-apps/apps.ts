import { randomBytes } from 'node:crypto'
import { DEFAULT_GRANT } from '@core/access/grant'
import type { appContracts } from '@core/protocol/apps'
import { notFound, Refusal } from '@core/protocol/refusal'
import { allApps, countCalls, deleteApp, findApp, insertApp, listCalls, saveApp, setAppToken } from '../../store/apps'
import { deleteTokensOf } from '../../store/oauth'
import type { Handlers } from '../call'
import { isoTime, type Services } from '../services'

/** No model thinks this fast. */
const BUSY_CALLS_A_MINUTE = 250

export function newToken(): string {
  return `slm_${randomBytes(32).toString('base64url')}`
}

export function appHandlers({ db, events, callLog, now, newId }: Services): Handlers<typeof appContracts> {
  function existing(id: string) {
    const app = findApp(db, id)
    if (!app) throw notFound('app', 'It may have been disconnected.')
    return app
  }

  return {
    list_apps() {
      callLog.write()
      return {
        apps: allApps(db).map(({ id, name, grant, created_at, last_used_at }) => ({
          app_id: id,
          name,
          grant,
          created_at: isoTime(created_at),
          busy: countCalls(db, id, now() - 60_000, now()) >= BUSY_CALLS_A_MINUTE,
          ...(last_used_at !== null && { last_used_at: isoTime(last_used_at) }),
        })),
      }
    },

    add_app({ name, grant }, { caller }) {
      if (caller.kind !== 'window' && (grant?.scopes?.includes('ai:use') || grant?.spendingRule))
        throw new Refusal(
          'mcp.insufficientScope',
          'Insufficient scope: only the writer can grant ai:use. Connect without it, then allow spending under Connected apps.',
        )
      const token = newToken()
      const id = newId()
      insertApp(db, { id, name, ...DEFAULT_GRANT, ...grant }, token, now())
      events.changed('apps')
      return { app_id: id, token }
    },

    update_app({ app_id, name, grant }) {
      const app = existing(app_id)
      saveApp(db, { ...app, ...grant, name: name ?? app.name })
      events.changed('apps')
      return {}
    },

    renew_app_token({ app_id }) {
      const token = newToken()
      setAppToken(db, existing(app_id).id, token)
      deleteTokensOf(db, app_id)
      events.changed('apps')
      return { token }
    },

    disconnect_app({ app_id }) {
      deleteApp(db, app_id)
      events.changed('apps')
      return {}
    },

    list_app_calls({ app_id }) {
      callLog.write()
      return {
        calls: listCalls(db, app_id).map(({ at, name, projectId, outcome }) => ({
          at: isoTime(at),
          name,
          outcome,
          ...(projectId && { project_id: projectId }),
        })),
      }
    },
  }
}
