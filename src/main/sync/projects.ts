import { hasRole } from '@core/access/permissions'
import { sharedId } from '@core/sync/records'
import type { ProjectState } from '@core/sync/server-api'
import { findProject, setHiddenFromApps, setTrashed } from '../store/projects'
import { unsentRecords } from '../store/shared-records'
import {
  findShared,
  markSent,
  setRole,
  setServerSeq,
  sharedWith,
  startSharing,
  unsentDocuments,
  updateShared,
} from '../store/shared-projects'
import { lastSeq } from '../store/updates'
import { refreshAccount } from './refresh-account'
import { isRefusal } from './refusals'
import type { Online, SyncServices } from './services'

const DOWNLOADS_AT_ONCE = 6

/** Puts on the server the new projects that were made for the account. Returns whether there were any. */
export async function placeWaiting(online: Online): Promise<boolean> {
  const { db, account, server, events } = online
  const waiting = sharedWith(db, account, 'waiting')
  for (const { project_id } of waiting) {
    try {
      const hidden = findProject(db, project_id)?.hidden_from_apps ?? 0
      await server.ask('POST', '/projects', { id: project_id, hidden_from_apps: hidden === 1 })
      await refreshAccount(online, server)
      updateShared(db, project_id, { state: 'shared', server_hidden: hidden })
    } catch (error) {
      if (!isRefusal(error, 'projectLimit', 'idTaken')) throw error
      updateShared(db, project_id, { state: 'ended', notice: error.reason === 'idTaken' ? 'ended' : 'projectLimit' })
    }
    events.changed('sync', project_id)
    events.changed('projects', project_id)
  }
  return waiting.length > 0
}

/** Brings a project's role and people up to date, and fetches one that is new here. Returns whether to sync it. */
export async function followServer(online: Online, state: ProjectState): Promise<boolean> {
  const { db, account, ports, events } = online
  const { id, role } = state
  if (![id, ...Object.keys(state.documents)].every((name) => sharedId.safeParse(name).success)) return false
  if (!findProject(db, id) && !(await download(online, state))) return false
  const shared = findShared(db, id)
  // A project of this computer's that merely has the same id must never be sent.
  if (shared?.server !== account.server) return false
  if (shared.state === 'ended' || shared.user_id !== account.user.id) {
    db.transaction(() => {
      startSharing(db, id, account, 'shared')
      setHiddenFromApps(db, id, state.hidden_from_apps)
      updateShared(db, id, { server_hidden: state.hidden_from_apps ? 1 : 0 })
      setTrashed(db, id, null)
    })
    events.changed('projects', id)
  }
  if (findProject(db, id)!.role !== role) {
    setRole(db, id, role)
    ports.setReadOnly(id, !hasRole(role, 'editor'))
    events.changed('projects', id)
    events.changed('sync', id)
  }
  const members = JSON.stringify(state.members)
  if (findShared(db, id)!.members_json !== members) {
    updateShared(db, id, { members_json: members })
    events.changed('members', id)
  }
  if (role !== 'owner') adoptSwitch(online, state)
  return true
}

/** An owner's change of the hide-from-AI-apps switch goes to the server. Otherwise the server's holds. */
export async function followSwitch(online: Online, state: ProjectState): Promise<void> {
  const [project, shared] = [findProject(online.db, state.id), findShared(online.db, state.id)]
  if (!project || !shared) return
  if (project.role !== 'owner' || project.hidden_from_apps === shared.server_hidden) return adoptSwitch(online, state)
  await online.server.ask('PATCH', `/projects/${state.id}`, { hidden_from_apps: project.hidden_from_apps === 1 })
  state.hidden_from_apps = project.hidden_from_apps === 1
  updateShared(online.db, state.id, { server_hidden: project.hidden_from_apps })
}

function adoptSwitch({ db, events }: Online, { id, hidden_from_apps }: ProjectState): void {
  const hidden = hidden_from_apps ? 1 : 0
  if (findProject(db, id)?.hidden_from_apps === hidden && findShared(db, id)?.server_hidden === hidden) return
  db.transaction(() => {
    setHiddenFromApps(db, id, hidden_from_apps)
    updateShared(db, id, { server_hidden: hidden })
  })
  events.changed('projects', id)
}

/** All of it or nothing, so that no window and no tool ever sees half a project. */
async function download(online: Online, state: ProjectState): Promise<boolean> {
  const { db, documents, account, server } = online
  const projectId = state.id
  // Its owner sends the project's own document last.
  if (!Object.hasOwn(state.documents, projectId)) return false
  const fetched: { id: string; update: Uint8Array }[] = []
  const queue = Object.keys(state.documents).values()
  const fetchNext = async () => {
    for (const id of queue) fetched.push({ id, update: await server.document({ projectId, documentId: id }) })
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, fetchNext))
  await documents.changeEnded()
  documents.change(() => {
    online.addProject({ id: projectId, documents: fetched })
    startSharing(db, projectId, account, 'shared')
    setRole(db, projectId, state.role)
    adoptSwitch(online, state)
    for (const [documentId, seq] of Object.entries(state.documents)) {
      markSent(db, { projectId, documentId }, lastSeq(db, { projectId, documentId }))
      setServerSeq(db, { projectId, documentId }, seq)
    }
  })
  return true
}

/**
 * The server no longer has this project for the writer. Nothing is deleted: it becomes a project of this computer's,
 * in the library if they owned it or it holds work that never reached the server, and otherwise in the trash.
 */
export function endSharing({ db, documents, ports, versions, events, now }: SyncServices, projectId: string): void {
  const project = findProject(db, projectId)
  if (!project || findShared(db, projectId)?.state !== 'shared') return
  documents.change(() => {
    documents.writeLog()
    const unsent = unsentDocuments(db, projectId)
    const hasOwnWork = unsent.length > 0 || unsentRecords(db, projectId).some(({ type }) => type === 'comment')
    for (const documentId of unsent) {
      if (documentId !== projectId) versions.keep({ projectId, documentId }, { reason: 'refused' })
    }
    updateShared(db, projectId, { state: 'ended', notice: 'ended', members_json: '[]' })
    setRole(db, projectId, 'owner')
    if (project.role !== 'owner' && !hasOwnWork) setTrashed(db, projectId, now())
  })
  ports.setReadOnly(projectId, false)
  for (const subject of ['projects', 'members', 'sync'] as const) events.changed(subject, projectId)
}
