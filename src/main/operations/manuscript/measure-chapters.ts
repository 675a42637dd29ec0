import type * as Y from 'yjs'
import { listParts, type Part } from '@core/project/parts'
import { nameOf } from '../../documents/documents'
import type { OpenProject } from '../call'
import { openPart, readPart, requireNovel } from '../parts'
import type { Services } from '../services'
import { inTurns } from '../turns'

/** Makes a function that measures every chapter of a novel, and loads only those that changed since it last did. */
export function chapterMeasurer<Size>(services: Services, measure: (doc: Y.Doc) => Size) {
  const sizes = new Map<string, Size>()
  services.documents.on('committed', (key) => sizes.delete(nameOf(key)))

  function* measureAll(project: OpenProject) {
    const measured: [Part, Size][] = []
    for (const part of listParts(project.doc)) {
      const name = nameOf({ projectId: project.id, documentId: part.id })
      if (!sizes.has(name)) {
        yield* readPart(services, project, part)
        sizes.set(name, measure(openPart(services, project, part).doc))
      }
      measured.push([part, sizes.get(name)!])
      yield
    }
    return measured
  }

  return (project: OpenProject): Promise<[Part, Size][]> => {
    requireNovel(project)
    services.documents.save()
    return inTurns(services, measureAll(project))
  }
}
