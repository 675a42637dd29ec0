import * as Y from 'yjs'
import { cachedBy } from '../document/cached-by'
import { addShot, shotsOf, type ShotFields, type ShotPlace } from './shots'

const STEP = Symbol('storyboard step')

/** This window's changes to a project's shots. */
export const shotHistory = cachedBy(
  (project: Y.Doc) => new Y.UndoManager(shotsOf(project).map, { trackedOrigins: new Set([STEP]) }),
)

/** A change that is undone by itself. */
export function shotStep<Result>(project: Y.Doc, change: () => Result): Result {
  shotHistory(project).stopCapturing()
  const result = project.transact(change, STEP)
  shotHistory(project).stopCapturing()
  return result
}

/** Keys that come close together are undone together. */
export function typeNote(project: Y.Doc, id: string, note: string): void {
  shotHistory(project)
  project.transact(() => shotsOf(project).update(id, { note }), STEP)
}

/**
 * Undoing the making of a record would destroy all that others wrote in it. So the shot is made removed, and the step
 * is its return: undoing that removes it only as it was made, and a co-writer's words keep it or bring it back.
 */
export function addShotAsStep(project: Y.Doc, id: string, place: ShotPlace, fields?: Partial<ShotFields>): void {
  project.transact(() => {
    addShot(project, id, place, fields)
    shotsOf(project).remove(id)
  })
  shotStep(project, () => shotsOf(project).restore(id))
}
