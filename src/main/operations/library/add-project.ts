import { replay } from '@core/document/replay'
import type { BuiltProject } from '@core/project/build-project'
import { readProjectInfo } from '@core/project/project-info'
import { indexProject, insertProject } from '../../store/projects'
import { appendUpdate } from '../../store/updates'
import type { Services } from '../services'

/** Puts a new project where the writer keeps new projects: on this computer, or in their account too. */
export function addProject(services: Services, project: BuiltProject): string {
  services.documents.change(() => services.sharing.placeNewProject(addToLibrary(services, project)))
  return project.id
}

/** All of it or nothing. None of its documents is loaded. */
export function addToLibrary({ db, documents, events, now }: Services, project: BuiltProject): string {
  documents.change(() => {
    insertProject(db, project.id, 'owner', now())
    for (const { id, update } of project.documents) {
      appendUpdate(db, { projectId: project.id, documentId: id }, update)
      if (id === project.id) indexProject(db, id, readProjectInfo(replay([update])))
    }
  })
  events.changed('projects', project.id)
  return project.id
}
