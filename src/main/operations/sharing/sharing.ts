import type { sharingContracts } from '@core/protocol/sharing'
import type { Invitation } from '@core/sync/server-api'
import { findProject } from '../../store/projects'
import { findShared, startSharing, updateShared } from '../../store/shared-projects'
import { resendAllComments } from '../../store/shared-records'
import { accountHandlers } from './account'
import type { Call, Handlers } from '../call'
import type { Services } from '../services'

export function sharingHandlers(services: Services): Handlers<typeof sharingContracts> {
  const { db, sharing, events, host } = services

  /** Asks the server to change a project, and returns once the change shows here. */
  async function change<Answer>(
    call: Call,
    id: string,
    method: 'POST' | 'PUT' | 'DELETE',
    path: string,
    body?: object,
  ) {
    const server = sharing.server(call.project(id).id)
    const answer = await server.ask<Answer>(method, `/projects/${id}${path}`, body)
    await sharing.refresh(path ? [id] : null)
    events.changed('members', id)
    return answer
  }

  const member = (userId: string) => `/members/${encodeURIComponent(userId)}`

  function dismissNotice(projectId: string) {
    updateShared(db, projectId, { notice: null })
    events.changed('sync', projectId)
    return {}
  }

  return {
    ...accountHandlers(services),

    get_sync_status({ project_id }, call) {
      const { role } = call.project(project_id)
      return { state: sharing.statusOf(project_id), role, notice: findShared(db, project_id)?.notice ?? undefined }
    },

    dismiss_sharing_notice: ({ project_id }, call) => dismissNotice(call.project(project_id).id),

    list_people({ project_id }, call) {
      const you = sharing.self(call.project(project_id).id).id
      return { people: sharing.people(project_id).map((person) => ({ ...person, is_you: person.id === you })) }
    },

    async share_project({ project_id }, call) {
      const { id, hidden_from_apps } = call.project(project_id)
      if (sharing.isShared(id)) return {}
      const server = sharing.server()
      const account = sharing.account!
      await server.ask('POST', '/projects', { id, hidden_from_apps: hidden_from_apps === 1 })
      db.transaction(() => {
        startSharing(db, id, account, 'shared')
        resendAllComments(db, id)
        updateShared(db, id, { server_hidden: hidden_from_apps })
      })
      events.changed('sync', id)
      events.changed('projects', id)
      await sharing.refresh(null)
      return {}
    },

    async unshare_project({ project_id }, call) {
      await change(call, project_id, 'DELETE', '')
      return dismissNotice(project_id)
    },

    leave_project: ({ project_id }, call) =>
      change(call, project_id, 'DELETE', member(sharing.self(project_id).id ?? '')),

    set_role: ({ project_id, user_id, role }, call) =>
      change(call, project_id, role ? 'PUT' : 'DELETE', member(user_id), role ? { role } : undefined),

    list_invitations: ({ project_id }, call) =>
      sharing
        .server(call.project(project_id).id)
        .ask<{ invitations: Invitation[] }>('GET', `/projects/${project_id}/invitations`),

    async invite({ project_id, role, email }, call) {
      const body = { role, email: email || undefined, title: findProject(db, project_id)?.title, locale: host.locale() }
      const { link, mailed } = await change<{ link: string; mailed: boolean }>(
        call,
        project_id,
        'POST',
        '/invitations',
        body,
      )
      return { link, mailed }
    },

    revoke_invitation: ({ project_id, invitation_id }, call) =>
      change(call, project_id, 'DELETE', `/invitations/${encodeURIComponent(invitation_id)}`),
  }
}
