import type * as Y from 'yjs'
import { partsOf } from './parts'
import { writeText } from './shared-text'

/** The outline of an episode or a chapter, or without `partId` of the whole story. */
export function readOutline(project: Y.Doc, partId?: string): string {
  return partId ? (partsOf(project).get(partId)?.outline ?? '') : project.getText('outline').toJSON()
}

export function writeOutline(project: Y.Doc, partId: string | undefined, outline: string): void {
  if (partId) partsOf(project).update(partId, { outline })
  else writeText(project.getText('outline'), outline)
}
