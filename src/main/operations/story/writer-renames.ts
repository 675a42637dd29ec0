import { checkName } from '@core/project/bible/entity-names'
import type { NameHit } from '@core/project/bible/rename'
import { ValueChanges, type ValueChange } from '@core/project/story-values'
import type { bibleContracts } from '@core/protocol/bible'
import type { InputOf } from '@core/protocol/operations'
import { notFound, Refusal } from '@core/protocol/refusal'
import type { Call, Handlers } from '../call'
import { bibleOf, requireEntity } from './entities'
import { findName, prepareRenames, prepareRestore, type RenamedPart } from './rename'
import { writeWithVersions } from '../proposals/proposal-kind'
import type { Services } from '../services'
import { inTurns } from '../turns'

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
  const { documents, newId } = services
  const kept = new Map<string, { projectId: string; label: string; renamed: RenamedPart[]; values: ValueChange[] }>()

  function* rename({ project_id, entity_id, name: given, keys }: InputOf<'rename_everywhere'>, call: Call) {
    const project = call.project(project_id)
    const chosen = new Set(keys)
    const hits = (yield* findName(services, project, entity_id)).filter(({ key }) => chosen.has(key))
    const bible = bibleOf(services, project)
    const entity = requireEntity(bible, entity_id)
    const name = checkName(bible, entity.kind, given, entity.id)
    if (hits.length < chosen.size) throw new Refusal('mcp.entityChanged', 'A line has changed since it was shown.')
    const values = new ValueChanges(project.doc)
    const ready = prepareRenames(services, project, [{ entity, name, hits }], values)
    const label = `${entity.name} → ${name}`
    const { written } = yield* writeWithVersions(services, ready, { reason: 'before_apply', name: label })
    return { projectId: project_id, label, renamed: written, values: values.list() }
  }

  function* undo(id: string, call: Call) {
    const record = kept.get(id)
    if (!record) throw notFound('rename', 'Restore a version instead.')
    const ready = yield* prepareRestore(services, call.project(record.projectId), record)
    if (typeof ready === 'string') throw new Refusal('mcp.undoConflict', ready)
    yield* writeWithVersions(services, ready, { reason: 'before_undo', name: record.label })
  }

  return {
    async find_name({ project_id, entity_id }, call) {
      return { hits: (await inTurns(services, findName(services, call.project(project_id), entity_id))).map(excerpt) }
    },

    async rename_everywhere(input, call) {
      const rename_id = newId()
      kept.set(rename_id, await documents.changeInTurns(rename(input, call)))
      if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!)
      return { rename_id }
    },

    async undo_rename({ rename_id }, call) {
      await documents.changeInTurns(undo(rename_id, call))
      kept.delete(rename_id)
      return {}
    },
  }
}
