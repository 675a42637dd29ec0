import type * as Y from 'yjs'
import { entityRev, type Entity } from '@core/project/bible/entity'
import { readEntityField } from '@core/project/bible/stored-entities'
import type { ValueChange } from '@core/project/story-values'
import { bibleOf, readScripts, requireEntity } from '../story/entities'
import { projectProposal } from './project-edits'
import type { PlannedStep } from './project-steps'
import type { ProposalKind } from './proposal-kind'
import { prepareRestore } from '../story/rename'

/** Read from the fields, since an entry that no cue names any more leaves the bible with its last one. */
function revNow(project: Y.Doc, entity: Entity): string {
  const fields = Object.keys(entity.fields).map((field) => [field, readEntityField(project, entity.id, field)] as const)
  return entityRev({ ...entity, fields: Object.fromEntries(fields) })
}

/** `update_entity`: a step for each field, applied as soon as it is made unless the writer approves in the app only. */
export const entityProposal = {
  *prepareApply(context, { id, plans }, chosen) {
    const { services, project } = context
    const ready = yield* projectProposal.prepareApply(context, plans, chosen)
    const entity = requireEntity(bibleOf(services, project), id)
    return {
      documents: [],
      *write() {
        const { values } = (yield* ready.write()).undo
        return { undo: { id, values }, result: { rev: revNow(project.doc, entity) } }
      },
    }
  },

  *prepareUndo({ services, project }, { id, values }) {
    yield* readScripts(services, project)
    const restore = yield* prepareRestore(services, project, { renamed: [], values })
    if (typeof restore === 'string') return restore
    const entity = bibleOf(services, project).entities.find((candidate) => candidate.id === id)
    if (!entity) return 'The entry has since been removed.'
    return {
      documents: [],
      *write() {
        yield* restore.write()
        return { rev: revNow(project.doc, entity) }
      },
    }
  },
} satisfies ProposalKind<{ id: string; plans: PlannedStep[] }, { id: string; values: ValueChange[] }>
