import type { sharingContracts } from '@core/protocol/sharing'
import { parseAddress } from '@core/sync/address'
import type { Account } from '@core/sync/server-api'
import { saveAccount } from '../../store/account'
import { findProject } from '../../store/projects'
import { refreshAccount } from '../../sync/refresh-account'
import { isRefusal, SyncRefusal } from '../../sync/refusals'
import { ServerClient } from '../../sync/server-client'
import type { Handlers } from '../call'
import type { Services } from '../services'

interface Entrance {
  server: string
  allow_unencrypted?: boolean
}

const QUICK_ANSWER_MS = 3_000

function entrance({ server, allow_unencrypted }: Entrance) {
  const address = parseAddress(server)
  if (!address) throw new SyncRefusal('badAddress')
  if (address.exposed && !allow_unencrypted) throw new SyncRefusal('unencrypted')
  return { ...address, client: new ServerClient(address.url) }
}

/** Before a new project is made: the operator may have changed the plan. Offline, the last word holds. */
export async function refreshPlan({ sharing }: Services): Promise<void> {
  if (sharing.connectionState !== 'online' || sharing.account?.newProjects !== 'account') return
  await Promise.race([sharing.refresh([]), new Promise((resolve) => setTimeout(resolve, QUICK_ANSWER_MS).unref())])
  await refreshAccount(sharing.services, sharing.server(undefined, AbortSignal.timeout(QUICK_ANSWER_MS))).catch(
    () => {},
  )
}

export function requireRoomForProject({ sharing }: Services): void {
  if (!sharing.hasRoomForProject) throw new SyncRefusal('projectLimit')
}

export function accountHandlers({ db, sharing, events, host }: Services) {
  /** The project is named once it is here. It is not yet if its owner has still to send it. */
  async function arrival(projectId: string | null | undefined) {
    await sharing.refresh(null)
    return projectId && findProject(db, projectId) ? { project_id: projectId } : {}
  }

  async function join(code: string) {
    return arrival((await sharing.server().ask<{ project_id: string }>('POST', '/join', { code })).project_id)
  }

  async function enter(url: string, path: string, body: object): Promise<string | null | undefined> {
    const { token, project_id } = await new ServerClient(url).ask<{ token?: string; project_id?: string }>(
      'POST',
      path,
      body,
    )
    if (!token) throw new SyncRefusal('notScenaloom')
    const account = await new ServerClient(url, token).ask<Account>('GET', '/account')
    const earlier = sharing.account
    const same = earlier?.server === url && earlier.user.id === account.user.id
    await sharing.signIn({ ...account, server: url, newProjects: same ? earlier.newProjects : 'computer' }, token)
    return project_id
  }

  async function signIn({ email, password, ...where }: Entrance & { email: string; password: string }) {
    const { url, code } = entrance(where)
    await enter(url, '/sign-in', { email, password })
    if (!code) return arrival(undefined)
    return join(code).catch((error: unknown) => (isRefusal(error, 'alreadyMember') ? {} : Promise.reject(error)))
  }

  return {
    get_account() {
      const stays_signed_in = host.secrets.persistent()
      if (!sharing.account) return { stays_signed_in }
      const { newProjects, ...account } = sharing.account
      return {
        account: { ...account, new_projects: newProjects, connection: sharing.connectionState },
        stays_signed_in,
      }
    },

    sign_in: signIn,

    async sign_up({ name, email, password, code: typed, ...where }) {
      const { url, code = typed } = entrance(where)
      // An invitation link may be pasted where the code goes.
      const body = { name, email, password, code: code?.split('#').at(-1) || undefined }
      return arrival(await enter(url, '/sign-up', body))
    },

    request_password_code: ({ email, ...where }) =>
      entrance(where).client.ask('POST', '/forgot-password', { email, locale: host.locale() }),

    async reset_password({ code, ...login }) {
      await entrance(login).client.ask('POST', '/reset-password', { code, password: login.password })
      return signIn(login)
    },

    async sign_out() {
      const server =
        sharing.connectionState === 'signedOut'
          ? undefined
          : sharing.server(undefined, AbortSignal.timeout(QUICK_ANSWER_MS))
      sharing.signOut()
      // The token is gone from this computer, whether or not the server hears of it.
      await server?.ask('POST', '/sign-out').catch(() => {})
      return {}
    },

    set_new_projects({ to }) {
      if (!sharing.account) throw new SyncRefusal('signedOut')
      saveAccount(db, { ...sharing.account, newProjects: to })
      events.changed('account')
      return {}
    },

    join_project({ link }) {
      const address = link.includes('#') ? parseAddress(link) : undefined
      // One server's code is never shown to another.
      if (address && address.url !== sharing.server().url) throw new SyncRefusal('otherServer')
      return join(address?.code ?? link)
    },
  } satisfies Partial<Handlers<typeof sharingContracts>>
}
