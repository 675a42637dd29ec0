import type * as Y from 'yjs'
import { listParts, type Part } from '@core/project/parts'
import { nameOf } from '../../documents/documents'
import type { OpenProject } from '../call'
import { openPart, requireNovel } from '../parts'
import type { Services } from '../services'
import { takingTurns } from '../turns'

/** Makes a function that measures every chapter of a novel, and loads only those that changed since it last did. */
export function chapterMeasurer<Size>(services: Services, measure: (doc: Y.Doc) => Size) {
  const sizes = new Map<string, Size>()
  services.documents.on('committed', (key) => sizes.delete(nameOf(key)))

  return async (project: OpenProject): Promise<[Part, Size][]> => {
    requireNovel(project)
    services.documents.save()
    const measured: [Part, Size][] = []
    const pause = takingTurns(services.lifetime.signal)
    for (const part of listParts(project.doc)) {
      const name = nameOf({ projectId: project.id, documentId: part.id })
      if (!sizes.has(name)) sizes.set(name, measure(openPart(services, project, part).doc))
      measured.push([part, sizes.get(name)!])
      await pause()
    }
    return measured
  }
}
