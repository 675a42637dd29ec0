import type * as Y from 'yjs'
import type { Block } from '@core/document/block'
import { indexOf } from '@core/document/block-index'
import { cachedBy } from '@core/document/cached-by'
import { applyChanges } from '@core/edits/apply'
import { blockById, type Change } from '@core/edits/change'
import { chapterText } from '@core/edits/chapter-text'
import { planProseUndo, writeProse, type EditedWords } from '@core/edits/novel-apply'
import { proseSplices } from '@core/edits/novel-ops'
import { spliceProse } from '@core/edits/prose-splice'
import { spliceBlock } from '@core/edits/rewrite'
import { planUndo, type UndoRecord } from '@core/edits/undo'
import { spliceText, type Splice } from '@core/edits/word-diff'
import { rehearseBlock } from '@core/edits/write-block'
import type { Bible } from '@core/project/bible/entities'
import type { Entity } from '@core/project/bible/entity'
import { spellLike } from '@core/project/bible/name-finder'
import { particleChange } from '@core/project/bible/particles'
import { listParts } from '@core/project/parts'
import { hitFinder, type NameHit } from '@core/project/bible/rename'
import { placeKey, readValue, ValueChanges, writeValue, type ValueChange } from '@core/project/story-values'
import type { Call, OpenProject } from '../call'
import { bibleOf, blocksOfPart, requireEntity, visitParts, withScriptsRead } from './entities'
import { openPart, type OpenPart } from '../parts'
import type { Ready } from '../proposals/proposal-kind'
import type { Services } from '../services'
import { takingTurns } from '../turns'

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
    .map(({ from, to, text, name }) => {
      const found = text.slice(from, to)
      const [particle, fitting] = particleChange(found, name, text.slice(to))
      return { from, to: to + particle.length, text: spellLike(found, name) + fitting }
    })
}

/** The renames of one episode or chapter, worked out for it as it stands. */
interface PartPlan {
  changes: Change[]
  write(): { lines: UndoRecord } | { words: EditedWords[] }
}

const plansOf = cachedBy((_blocks: readonly Block[]) => new Map<string, PartPlan>())

function renameInScript(doc: Y.Doc, hits: readonly Replacement[], author?: string): PartPlan {
  const changes = [...Map.groupBy(hits, ({ line }) => line!.blockId)].map(([id, own]): Change => {
    const block = spliceBlock(blockById(indexOf(doc), id)!, splicesFor(own.filter(({ line }) => !line!.isCard)), author)
    const onCard = own.filter(({ line }) => line!.isCard)
    if (onCard[0]) block.attrs = { ...block.attrs, summary: spliceText(onCard[0].text, splicesFor(onCard)) }
    return { type: 'update', block }
  })
  return { changes, write: () => ({ lines: applyChanges(doc, changes) }) }
}

function renameInProse(doc: Y.Doc, hits: readonly Replacement[], newId: () => string, author?: string): PartPlan {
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
  const splices = proseSplices(index, plans, author)
  const spliced = spliceProse(index, splices, newId)
  return { changes: spliced.changes, write: () => ({ words: writeProse(doc, splices, spliced) }) }
}

/** Several renames are written together, since they may share a line. `values` records all but the manuscript. */
export function prepareRenames(
  services: Services,
  project: OpenProject,
  renames: readonly Rename[],
  values: ValueChanges,
  author?: string,
): Ready<RenamedPart[]> & { rehearse(): Promise<void> } {
  const hits = renames.flatMap(({ name, hits: own }) => own.map((hit) => ({ ...hit, name })))
  const byPart = Map.groupBy(hits, ({ line }) => line?.partId)
  const parts = listParts(project.doc)
    .filter(({ id }) => byPart.has(id))
    .map((part) => openPart(services, project, part))
  const planFor = ({ id, doc }: OpenPart): PartPlan => {
    const [own, known] = [byPart.get(id)!, plansOf(indexOf(doc).blocks)]
    const key = JSON.stringify([author, own.map(({ key, to, name }) => [key, to, name])])
    if (!known.has(key))
      known.set(
        key,
        project.type === 'novel' ? renameInProse(doc, own, services.newId, author) : renameInScript(doc, own, author),
      )
    return known.get(key)!
  }
  return {
    documents: parts,
    /** In place of `write`: works it out a little at a time, which makes the same renames quick to write afterwards. */
    async rehearse() {
      const pause = takingTurns(services.lifetime.signal)
      for (const [part, blocks] of parts.map((own) => [own, indexOf(own.doc).blocks] as const)) {
        await pause()
        const index = indexOf(part.doc)
        if (index.blocks !== blocks) continue
        for (const change of planFor(part).changes)
          if (change.type === 'update') rehearseBlock(blockById(index, change.block.id)!, change.block)
      }
      await pause()
    },
    write() {
      for (const own of Map.groupBy(byPart.get(undefined) ?? [], ({ place }) => placeKey(place!)).values())
        values.write(own[0]!.place!, spliceText(own[0]!.text, splicesFor(own)))
      for (const { entity, name } of renames) {
        const place = { of: 'entity', id: entity.id, name: entity.name, field: 'name' } as const
        values.write(place, entity.inScript ? name.toUpperCase() : name)
      }
      return parts.map((part) => ({ id: part.id, ...planFor(part).write() }))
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
