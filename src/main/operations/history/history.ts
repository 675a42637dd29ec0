import { planRestore } from '@core/history/restore'
import { listParts, partsOf } from '@core/project/parts'
import { snapshotOf } from '@core/project/version'
import type { historyContracts } from '@core/protocol/history'
import type { InputOf } from '@core/protocol/operations'
import { pageOf } from '@core/protocol/paging'
import { notFound, Refusal } from '@core/protocol/refusal'
import { packSnapshot } from '../../documents/versions'
import { findProposal } from '../../store/proposals'
import { findVersion, insertVersion, listProjectVersions, listVersions, type VersionRow } from '../../store/versions'
import type { Call, Handlers, OpenProject } from '../call'
import { findEpisode, openChapter, readDocument } from '../parts'
import { proposalIdOf } from '../proposals/proposals'
import { isoTime, type Services } from '../services'
import { inTurns } from '../turns'
import { inPieces, listChanges } from './version-changes'

function describe({ id, name, author, reason, createdAt }: VersionRow) {
  return { version_id: id, name, author, reason, created_at: isoTime(createdAt) }
}

export function historyHandlers(services: Services): Handlers<typeof historyContracts> {
  const { db, documents, versions, sharing, events, newId } = services

  /** The history of a deleted episode or chapter is the writer's alone to see. */
  function requireVersion(call: Call, project: OpenProject, id: string): VersionRow {
    const version = findVersion(db, id)
    const part = version?.projectId === project.id && partsOf(project.doc).get(version.documentId)
    if (!part || (part.removed && call.app)) throw notFound('version', 'list_versions gives those that are.')
    return version
  }

  function keyOf(project: OpenProject, partId: string) {
    if (!partsOf(project.doc).get(partId)) throw notFound('episode or chapter', 'It may have been deleted.')
    return { projectId: project.id, documentId: partId }
  }

  function* compare(from: VersionRow, to: VersionRow | undefined) {
    const before = yield* versions.readInSteps(from)
    const after = to ? yield* versions.readInSteps(to) : snapshotOf(yield* readDocument(services, from))
    return yield* listChanges(before, after)
  }

  function* restore({ project_id, version_id, scene_id }: InputOf<'restore_version'>, call: Call) {
    const version = requireVersion(call, call.project(project_id), version_id)
    const plan = yield* planRestore(
      yield* readDocument(services, version),
      yield* versions.readInSteps(version),
      newId,
      scene_id,
    )
    if (!plan) throw notFound('scene', 'It may have been deleted.')
    if (!plan.isNeeded) return {}
    const before = versions.keep(version, { reason: 'before_restore', name: version.name })
    const scene = yield* plan.write()
    return { version_id: before, ...(scene && { scene_id: scene }) }
  }

  return {
    list_versions({ project_id, episode_id, chapter, ...paging }, call) {
      const project = call.project(project_id)
      const chapters = new Map(project.type === 'novel' ? listParts(project.doc).map((part) => [part.id, part]) : [])
      const isWholeNovel = project.type === 'novel' && chapter === undefined && episode_id === undefined
      const rows = isWholeNovel
        ? listProjectVersions(db, project.id).filter(({ documentId }) => chapters.has(documentId))
        : listVersions(
            db,
            chapter === undefined
              ? keyOf(project, findEpisode(project, episode_id).id)
              : openChapter(services, project, chapter),
          )
      const writer = sharing.self(project.id).name || 'Writer'
      const { items, ...next } = pageOf(rows, paging, (row) => ({
        ...describe(row),
        author: row.author || writer,
        ...(project.type === 'novel' && { chapter: chapters.get(row.documentId)!.number }),
      }))
      return { versions: items, ...next }
    },

    async compare_versions({ project_id, from_version_id, to_version_id, ...paging }, call) {
      const project = call.project(project_id)
      const from = requireVersion(call, project, from_version_id)
      const to = to_version_id === undefined ? undefined : requireVersion(call, project, to_version_id)
      if (to && to.documentId !== from.documentId)
        throw new Refusal('mcp.invalidInput', 'These versions are of different episodes or chapters. Pick two of one.')
      const changes = await inTurns(services, compare(from, to))
      const { items, ...next } = pageOf(changes.flatMap(inPieces), paging, (change) => change)
      return { total_changes: changes.length, changes: items, ...next }
    },

    list_history: ({ project_id, part_id }, call) => ({
      versions: listVersions(db, keyOf(call.project(project_id), part_id)).map(describe),
    }),

    find_batch_version({ batch_id }, call) {
      const id = findProposal(db, proposalIdOf(batch_id))?.applied?.version_id
      const version = id ? findVersion(db, id) : undefined
      if (!version) return {}
      return {
        version: {
          project_id: call.project(version.projectId).id,
          part_id: version.documentId,
          version_id: version.id,
        },
      }
    },

    read_version: ({ project_id, version_id }, call) =>
      inTurns(services, versions.readInSteps(requireVersion(call, call.project(project_id), version_id))),

    async name_version({ project_id, part_id, name, version_id }, call) {
      const project = call.project(project_id)
      if (version_id === undefined)
        return { version_id: versions.keep(keyOf(project, part_id), { reason: 'named', name }) }
      // A copy, since co-writers are only ever sent new versions, and theirs would be thinned out.
      const source = requireVersion(call, project, version_id)
      const content = await packSnapshot(versions.read(source))
      const named = { ...source, id: newId(), name, author: '', reason: 'named' } as const
      insertVersion(db, named, { seq: null, content })
      events.changed('versions', project_id)
      return { version_id: named.id }
    },

    restore_version: (input, call) => documents.changeInTurns(restore(input, call)),
  }
}
