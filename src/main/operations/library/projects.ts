import { indexOf } from '@core/document/block-index'
import { foldText } from '@core/document/fold-text'
import { scenesOf } from '@core/document/scenes'
import { buildProject } from '@core/project/build-project'
import { linkTo } from '@core/project/links'
import { listParts } from '@core/project/parts'
import { pageOf } from '@core/protocol/paging'
import type { projectContracts } from '@core/protocol/projects'
import { Refusal } from '@core/protocol/refusal'
import { findApp, saveApp } from '../../store/apps'
import { allProjects, type ProjectRow } from '../../store/projects'
import { refreshPlan, requireRoomForProject } from '../sharing/account'
import { addProject } from './add-project'
import type { Handlers } from '../call'
import { bibleOf, countEntities, withScriptsRead } from '../story/entities'
import { addPart, openPart } from '../parts'
import { isoTime, type Services } from '../services'
import { openThreadCount } from '../comments/threads'

export function describeProject({ id, title, description, type, series, role, updated_at }: ProjectRow) {
  const facts = { title, description, type, series: series === 1, role }
  return { project_id: id, ...facts, updated_at: isoTime(updated_at), app_url: linkTo({ projectId: id }) }
}

export function matchesQuery(project: ProjectRow, query = ''): boolean {
  const text = foldText(`${project.title}\n${project.description}`)
  return foldText(query)
    .split(/\s+/)
    .every((word) => text.includes(word))
}

export function projectHandlers(services: Services): Handlers<typeof projectContracts> {
  const { db, events, newId } = services
  return {
    list_projects({ query, type, ...page }, call) {
      const found = allProjects(db).filter(
        (project) =>
          project.trashed_at === null &&
          call.sees(project) &&
          (!type || project.type === type) &&
          matchesQuery(project, query),
      )
      const { items, ...more } = pageOf(found, page, describeProject)
      return { projects: items, ...more }
    },

    async get_project({ project_id, ...page }, call) {
      const project = await withScriptsRead(services, call, project_id)
      const parts = listParts(project.doc)
      const episodes = (project.type === 'novel' ? [] : parts).map((part) => ({
        part,
        scenes: scenesOf(indexOf(openPart(services, project, part).doc).blocks),
      }))
      const { items, ...more } = pageOf(episodes, page, ({ part, scenes }) => ({
        episode_id: part.id,
        number: part.number,
        title: part.title,
        scene_count: scenes.length,
        character_count: new Set(scenes.flatMap((scene) => scene.characters)).size,
      }))
      return {
        ...describeProject(project),
        episodes: items,
        ...(project.type === 'novel' && { chapter_count: parts.filter((part) => part.number > 0).length }),
        counts: { ...countEntities(bibleOf(services, project)), open_comments: openThreadCount(services, project) },
        ...more,
      }
    },

    async create_project({ title, type, series = false, description = '' }, call) {
      if (series && type === 'novel')
        throw new Refusal('mcp.invalidInput', 'Only a screenplay can be a series. Leave series out for a novel.')
      await refreshPlan(services)
      requireRoomForProject(services)
      return call.commit(() => {
        const projectId = addProject(services, buildProject({ title, type, series, description }, undefined, newId))
        // An app that is limited to chosen projects may go on with the one that it made.
        const app = call.app && findApp(db, call.app.id)
        if (app?.projectIds) {
          saveApp(db, { ...app, projectIds: [...app.projectIds, projectId] })
          events.changed('apps')
        }
        return { project_id: projectId, app_url: linkTo({ projectId }) }
      })
    },

    create_episode({ project_id, title }, call) {
      const project = call.project(project_id)
      if (project.type === 'novel')
        throw new Refusal('mcp.notSeries', 'This project is a novel. Add a chapter with propose_project_edits.')
      return call.commit(() => ({
        episode_id: addPart(services, project, { title }),
        number: listParts(project.doc).length,
      }))
    },
  }
}
