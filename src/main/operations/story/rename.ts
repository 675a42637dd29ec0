import type * as Y from 'yjs'
import { indexOf } from '@core/document/block-index'
import { mapInSteps, type Steps } from '@core/document/steps'
import { applyInSteps } from '@core/edits/apply'
import { blockById, type Change } from '@core/edits/change'
import { chapterText } from '@core/edits/chapter-text'
import { applyProseSplices, planProseUndo, type EditedWords } from '@core/edits/novel-apply'
import { proseSplices } from '@core/edits/novel-ops'
import { spliceBlock } from '@core/edits/rewrite'
import { planUndo, type UndoRecord } from '@core/edits/undo'
import { spliceText, type Splice } from '@core/edits/word-diff'
import type { Entity } from '@core/project/bible/entity'
import { spellLike } from '@core/project/bible/name-finder'
import { particleChange } from '@core/project/bible/particles'
import { listParts } from '@core/project/parts'
import { hitFinder, type NameHit } from '@core/project/bible/rename'
import { placeKey, readValue, ValueChanges, writeValue, type ValueChange } from '@core/project/story-values'
import type { OpenProject } from '../call'
import { bibleOf, readScripts, requireEntity, visitParts } from './entities'
import { openPart, readPart, type OpenPart } from '../parts'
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

/** Every use of an entry's name. What it finds is remembered, so the next search is quick. */
export function* findName(services: Services, project: OpenProject, entityId: string): Steps<NameHit[]> {
  yield* readScripts(services, project)
  const bible = bibleOf(services, project)
  const finder = hitFinder(bible, requireEntity(bible, entityId))
  const inParts = yield* visitParts(services, project, ({ id }, blocks) => finder.inPart({ id, blocks }))
  return [...inParts.flat(), ...finder.inProject(project.doc)]
}

/** Of one line or field, in order. Where two names meet in one spot, the first has it. */
function splicesFor(hits: readonly Replacement[]): Splice[] {
  return hits
    .toSorted((a, b) => a.from - b.from)
    .filter((hit, at, sorted) => at === 0 || sorted[at - 1]!.to <= hit.from)
    .map(({ from, to, text, name }) => {
      const found = text.slice(from, to)
      const [particle, fitting] = particleChange(found, name, text.slice(to))
      return { from, to: to + particle.length, text: spellLike(found, name) + fitting }
    })
}

function* renameInScript(doc: Y.Doc, hits: readonly Replacement[], author?: string): Steps<UndoRecord> {
  const changes = yield* mapInSteps([...Map.groupBy(hits, ({ line }) => line!.blockId)], ([id, own]): Change => {
    const block = spliceBlock(blockById(indexOf(doc), id)!, splicesFor(own.filter(({ line }) => !line!.isCard)), author)
    const onCard = own.filter(({ line }) => line!.isCard)
    if (onCard[0]) block.attrs = { ...block.attrs, summary: spliceText(onCard[0].text, splicesFor(onCard)) }
    return { type: 'update', block }
  })
  return yield* applyInSteps(doc, changes)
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
    *write() {
      for (const own of Map.groupBy(byPart.get(undefined) ?? [], ({ place }) => placeKey(place!)).values())
        values.write(own[0]!.place!, spliceText(own[0]!.text, splicesFor(own)))
      for (const { entity, name } of renames) {
        const place = { of: 'entity', id: entity.id, name: entity.name, field: 'name' } as const
        values.write(place, entity.inScript ? name.toUpperCase() : name)
      }
      const renamed: RenamedPart[] = []
      for (const { id, doc } of parts) {
        if (project.type === 'novel')
          renamed.push({ id, words: renameInProse(doc, byPart.get(id)!, services.newId, author) })
        else renamed.push({ id, lines: yield* renameInScript(doc, byPart.get(id)!, author) })
        yield
      }
      return renamed
    },
  }
}

/** Puts back renamed words and changed values, or says what stands in the way. What was since removed is passed over. */
export function* prepareRestore(
  services: Services,
  project: OpenProject,
  { renamed, values }: { renamed: readonly RenamedPart[]; values: readonly ValueChange[] },
): Steps<Ready<void> | string> {
  const standing = values.filter(({ place }) => readValue(project.doc, place) !== undefined)
  const edited = standing.find(({ place, after }) => readValue(project.doc, place) !== after)
  if (edited) return `Someone has since changed the ${edited.place.field} that it set.`
  const parts = new Map(listParts(project.doc).map((part) => [part.id, part]))
  const plans: [OpenPart, Change[]][] = []
  for (const record of renamed.filter(({ id }) => parts.has(id))) {
    yield* readPart(services, project, parts.get(record.id)!)
    const part = openPart(services, project, parts.get(record.id)!)
    const changes =
      'lines' in record
        ? yield* planUndo(part.doc, record.lines)
        : planProseUndo(part.doc, record.words, services.newId)
    if (!changes) return 'A line with the new name has since been edited or removed. Rename the character back instead.'
    plans.push([part, changes])
    yield
  }
  return {
    documents: plans.map(([part]) => part),
    *write() {
      for (const [{ doc }, changes] of plans) yield* applyInSteps(doc, changes)
      for (const { place, before } of standing) writeValue(project.doc, place, before)
    },
  }
}
