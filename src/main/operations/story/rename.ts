import type * as Y from 'yjs'
import { indexOf } from '@core/document/block-index'
import { applyChanges } from '@core/edits/apply'
import { blockById, type Change } from '@core/edits/change'
import { chapterText } from '@core/edits/chapter-text'
import { applyProseSplices, planProseUndo, type EditedWords } from '@core/edits/novel-apply'
import { proseSplices } from '@core/edits/novel-ops'
import { spliceBlock } from '@core/edits/rewrite'
import { planUndo, type UndoRecord } from '@core/edits/undo'
import { spliceText, type Splice } from '@core/edits/word-diff'
import type { Bible } from '@core/project/bible/entities'
import type { Entity } from '@core/project/bible/entity'
import { spellLike } from '@core/project/bible/name-finder'
import { listParts } from '@core/project/parts'
import { hitFinder, type NameHit } from '@core/project/bible/rename'
import { placeKey, readValue, ValueChanges, writeValue, type ValueChange } from '@core/project/story-values'
import type { Call, OpenProject } from '../call'
import { bibleOf, blocksOfPart, requireEntity, visitParts, withScriptsRead } from './entities'
import { openPart, type OpenPart } from '../parts'
import type { Ready } from '../proposals/proposal-kind'
import type { Services } from '../services'

export interface Rename {
  entity: Entity
  name: string
  hits: NameHit[]
}

/** What undoes the renames in one episode or chapter. */
export type RenamedPart = { id: string } & ({ lines: UndoRecord } | { words: EditedWords[] })

type Replacement = NameHit & { name: string }

export function findName(services: Services, project: OpenProject, bible: Bible, entity: Entity): NameHit[] {
  const { inPart, inProject } = hitFinder(bible, entity)
  const parts = listParts(project.doc)
  return [
    ...parts.flatMap((part) => inPart({ id: part.id, blocks: blocksOfPart(services, project, part) })),
    ...inProject(project.doc),
  ]
}

/** `findName` a little at a time, which also makes the next one quick. */
export async function searchForName(
  services: Services,
  call: Call,
  projectId: string,
  entityId: string,
): Promise<NameHit[]> {
  const project = await withScriptsRead(services, call, projectId)
  const bible = bibleOf(services, project)
  const entity = requireEntity(bible, entityId)
  const { inPart } = hitFinder(bible, entity)
  await visitParts(services, project, ({ id }, blocks) => inPart({ id, blocks }))
  return findName(services, call.project(projectId), bible, entity)
}

/** Of one line or field, in order. Where two names meet in one spot, the first has it. */
function splicesFor(hits: readonly Replacement[]): Splice[] {
  return hits
    .toSorted((a, b) => a.from - b.from)
    .filter((hit, at, sorted) => at === 0 || sorted[at - 1]!.to <= hit.from)
    .map(({ from, to, text, name }) => ({ from, to, text: spellLike(text.slice(from, to), name) }))
}

function renameInScript(doc: Y.Doc, hits: readonly Replacement[], author?: string): UndoRecord {
  const changes = [...Map.groupBy(hits, ({ line }) => line!.blockId)].map(([id, own]): Change => {
    const block = spliceBlock(blockById(indexOf(doc), id)!, splicesFor(own.filter(({ line }) => !line!.isCard)), author)
    const onCard = own.filter(({ line }) => line!.isCard)
    if (onCard[0]) block.attrs = { ...block.attrs, summary: spliceText(onCard[0].text, splicesFor(onCard)) }
    return { type: 'update', block }
  })
  return applyChanges(doc, changes)
}

function renameInProse(doc: Y.Doc, hits: readonly Replacement[], newId: () => string, author?: string): EditedWords[] {
  const index = indexOf(doc)
  const starts = new Map(
    chapterText(index.blocks).paragraphs.map(({ block, start }) => [index.blocks[block]!.id, start]),
  )
  const plans = [...Map.groupBy(hits, ({ line }) => line!.blockId)].flatMap(([id, own]) =>
    splicesFor(own).map(({ from, to, text }) => {
      const splice = { from: from + starts.get(id)!, to: to + starts.get(id)!, text }
      return { splice, found: splice, preview: { op: 'replace', before: '', after: text } }
    }),
  )
  return applyProseSplices(doc, proseSplices(index, plans, author), newId)
}

/** Several renames are written together, since they may share a line. `values` records all but the manuscript. */
export function prepareRenames(
  services: Services,
  project: OpenProject,
  renames: readonly Rename[],
  values: ValueChanges,
  author?: string,
): Ready<RenamedPart[]> {
  const hits = renames.flatMap(({ name, hits: own }) => own.map((hit) => ({ ...hit, name })))
  const byPart = Map.groupBy(hits, ({ line }) => line?.partId)
  const parts = listParts(project.doc)
    .filter(({ id }) => byPart.has(id))
    .map((part) => openPart(services, project, part))
  return {
    documents: parts,
    write() {
      for (const own of Map.groupBy(byPart.get(undefined) ?? [], ({ place }) => placeKey(place!)).values())
        values.write(own[0]!.place!, spliceText(own[0]!.text, splicesFor(own)))
      for (const { entity, name } of renames) {
        const place = { of: 'entity', id: entity.id, name: entity.name, field: 'name' } as const
        values.write(place, entity.inScript ? name.toUpperCase() : name)
      }
      return parts.map(({ id, doc }) =>
        project.type === 'novel'
          ? { id, words: renameInProse(doc, byPart.get(id)!, services.newId, author) }
          : { id, lines: renameInScript(doc, byPart.get(id)!, author) },
      )
    },
  }
}

/** Puts back renamed words and changed values, or says what stands in the way. What was since removed is passed over. */
export function prepareRestore(
  services: Services,
  project: OpenProject,
  { renamed, values }: { renamed: readonly RenamedPart[]; values: readonly ValueChange[] },
): Ready<void> | string {
  const standing = values.filter(({ place }) => readValue(project.doc, place) !== undefined)
  const edited = standing.find(({ place, after }) => readValue(project.doc, place) !== after)
  if (edited) return `Someone has since changed the ${edited.place.field} that it set.`
  const parts = new Map(listParts(project.doc).map((part) => [part.id, part]))
  const plans: [OpenPart, Change[]][] = []
  for (const record of renamed.filter(({ id }) => parts.has(id))) {
    const part = openPart(services, project, parts.get(record.id)!)
    const changes =
      'lines' in record ? planUndo(part.doc, record.lines) : planProseUndo(part.doc, record.words, services.newId)
    if (!changes) return 'A line with the new name has since been edited or removed. Rename the character back instead.'
    plans.push([part, changes])
  }
  return {
    documents: plans.map(([part]) => part),
    write() {
      for (const [{ doc }, changes] of plans) applyChanges(doc, changes)
      for (const { place, before } of standing) writeValue(project.doc, place, before)
    },
  }
}
