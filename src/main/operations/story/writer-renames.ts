import { checkName } from '@core/project/bible/entity-names'
import type { NameHit } from '@core/project/bible/rename'
import { ValueChanges, type ValueChange } from '@core/project/story-values'
import type { bibleContracts } from '@core/protocol/bible'
import { notFound, Refusal } from '@core/protocol/refusal'
import type { Handlers } from '../call'
import { bibleOf, requireEntity, visitParts } from './entities'
import { findName, prepareRenames, prepareRestore, searchForName, type RenamedPart } from './rename'
import type { Services } from '../services'

const MOST_KEPT = 20
/** Letters shown on each side of a hit. */
const [LEAD, TRAIL] = [36, 90]

function excerpt({ text, from, to, ...hit }: NameHit): NameHit {
  const before = from > LEAD ? `…${text.slice(from - LEAD, from).replace(/^\S{0,12} /, '')}` : text.slice(0, from)
  const after = text.length > to + TRAIL ? `${text.slice(to, to + TRAIL).replace(/ \S{0,12}$/, '')}…` : text.slice(to)
  const cut = before + text.slice(from, to) + after
  return { ...hit, text: cut.toWellFormed(), from: before.length, to: before.length + to - from }
}

type RenameContracts = Pick<typeof bibleContracts, 'find_name' | 'rename_everywhere' | 'undo_rename'>

/** The writer's own rename, which is no proposal. */
export function renameHandlers(services: Services): Handlers<RenameContracts> {
  const { versions, newId } = services
  const kept = new Map<string, { projectId: string; label: string; renamed: RenamedPart[]; values: ValueChange[] }>()
  return {
    async find_name({ project_id, entity_id }, call) {
      return { hits: (await searchForName(services, call, project_id, entity_id)).map(excerpt) }
    },

    async rename_everywhere({ project_id, entity_id, name: given, keys }, call) {
      await searchForName(services, call, project_id, entity_id)
      const project = call.project(project_id)
      const bible = bibleOf(services, project)
      const entity = requireEntity(bible, entity_id)
      const name = checkName(bible, entity.kind, given, entity.id)
      const chosen = new Set(keys)
      const hits = findName(services, project, bible, entity).filter(({ key }) => chosen.has(key))
      if (hits.length < chosen.size) throw new Refusal('mcp.entityChanged', 'A line has changed since it was shown.')
      const values = new ValueChanges(project.doc)
      const ready = prepareRenames(services, project, [{ entity, name, hits }], values)
      const label = `${entity.name} → ${name}`
      const renamed = call.commit(() => {
        for (const key of ready.documents) versions.keep(key, { reason: 'before_apply', name: label })
        return ready.write()
      })
      const rename_id = newId()
      kept.set(rename_id, { projectId: project_id, label, renamed, values: values.list() })
      if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!)
      return { rename_id }
    },

    async undo_rename({ rename_id }, call) {
      const record = kept.get(rename_id)
      if (!record) throw notFound('rename', 'Restore a version instead.')
      await visitParts(services, call.project(record.projectId))
      const ready = prepareRestore(services, call.project(record.projectId), record)
      if (typeof ready === 'string') throw new Refusal('mcp.undoConflict', ready)
      call.commit(() => {
        for (const key of ready.documents) versions.keep(key, { reason: 'before_undo', name: record.label })
        ready.write()
      })
      kept.delete(rename_id)
      return {}
    },
  }
}
