import { buildProject } from '@core/project/build-project'
import { listParts } from '@core/project/parts'
import { writeProjectInfo } from '@core/project/project-info'
import type { libraryContracts } from '@core/protocol/library'
import { Refusal } from '@core/protocol/refusal'
import { listAssets } from '../../store/assets'
import { hasPassed, markPassed } from '../../store/milestones'
import { allProjects, deleteProject, setHiddenFromApps, setTrashed } from '../../store/projects'
import { SyncRefusal } from '../../sync/refusals'
import { refreshPlan, requireRoomForProject } from '../sharing/account'
import { addProject } from './add-project'
import type { Call, Handlers } from '../call'
import { addPart } from '../parts'
import { describeProject, matchesQuery } from './projects'
import { isoTime, type Services } from '../services'

export function libraryHandlers(services: Services): Handlers<typeof libraryContracts> {
  const { db, documents, ports, events, now, newId } = services

  function moveToTrash(call: Call, projectId: string, at: number | null) {
    setTrashed(db, call.project(projectId).id, at)
    events.changed('projects', projectId)
    return {}
  }

  return {
    list_library: ({ query, project_id }) => ({
      projects: allProjects(db)
        .filter((project) => (!project_id || project.id === project_id) && matchesQuery(project, query))
        .map((project) => ({
          ...describeProject(project),
          shared: services.sharing.isShared(project.id),
          hidden_from_apps: project.hidden_from_apps === 1,
          ...(project.trashed_at !== null && { trashed_at: isoTime(project.trashed_at) }),
        })),
    }),

    async new_project({ series = false, ...info }) {
      await refreshPlan(services)
      requireRoomForProject(services)
      return { project_id: addProject(services, buildProject({ ...info, series, description: '' }, undefined, newId)) }
    },

    async welcome(_, call) {
      if (hasPassed(db, 'first window')) return {}
      const { addSample } = await import('./sample')
      call.commit(() => {
        if (allProjects(db).length === 0) addSample(services, call)
        markPassed(db, 'first window')
      })
      return {}
    },

    list_parts: ({ project_id }, call) => ({
      parts: listParts(call.project(project_id).doc).map(({ id, number, title }) => ({ part_id: id, number, title })),
    }),

    add_part: ({ project_id, ...part }, call) =>
      call.commit(() => ({ part_id: addPart(services, call.project(project_id), part) })),

    rename_project({ project_id, title }, call) {
      call.commit(() => writeProjectInfo(call.project(project_id).doc, { title }))
      return {}
    },

    hide_project_from_apps({ project_id, hidden }, call) {
      setHiddenFromApps(db, call.project(project_id).id, hidden)
      events.changed('projects', project_id)
      return {}
    },

    trash_project: ({ project_id }, call) => moveToTrash(call, project_id, now()),
    restore_project: ({ project_id }, call) => moveToTrash(call, project_id, null),

    async delete_project({ project_id }, call) {
      if (call.project(project_id).trashed_at === null)
        throw new Refusal('mcp.invalidInput', 'Only a project in the trash can be deleted for good.')
      if (!['local', 'signedOut'].includes(services.sharing.statusOf(project_id))) throw new SyncRefusal('stillShared')
      const hashes = listAssets(db, project_id).map(({ hash }) => hash)
      call.commit(() => {
        documents.writeLog()
        deleteProject(db, project_id)
      })
      ports.detachProject(project_id)
      documents.unload((entry) => entry.projectId === project_id)
      events.changed('projects', project_id)
      await services.backups.releaseAssets(hashes)
      return {}
    },

    get_storage_status: () => ({ failure: documents.failure?.phrase }),
    retry_saving: () => ({ saved: documents.save() }),
  }
}
