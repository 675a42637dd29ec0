import { isDeepStrictEqual } from 'node:util'
import type * as Y from 'yjs'
import { plainBlock } from '@core/document/block'
import { storedText } from '@core/document/runs'
import { settleBreak } from '@core/edits/chapter-text'
import { signBlock } from '@core/edits/rewrite'
import { hashText } from '@core/document/hash'
import type { EntityRef } from '@core/project/bible/entity'
import { listParts, movePart, partsOf, type Part } from '@core/project/parts'
import {
  addEntity,
  addRelation,
  relationsOf,
  storedEntities,
  withdrawEntity,
  type Relation,
} from '@core/project/bible/stored-entities'
import { ValueChanges, type ValueChange } from '@core/project/story-values'
import { Refusal } from '@core/protocol/refusal'
import { blocksOfPart, readScripts } from '../story/entities'
import { addPart } from '../parts'
import { needsBible, previewOf, Story, type PlannedStep, type Step } from './project-steps'
import type { ProposalContext, ProposalKind } from './proposal-kind'
import { findName, prepareRenames, prepareRestore, type RenamedPart } from '../story/rename'

/** `content` is a hash of all that the batch left in something that it created. */
interface ProjectUndo {
  values: ValueChange[]
  renamed: RenamedPart[]
  chapters: { id: string; content: number }[]
  moved: { id: string; order: string }[]
  entities: (EntityRef & { content: number })[]
  relations: Relation[]
}

function chapterContent({ services, project }: ProposalContext, part: Part): number {
  const lines = blocksOfPart(services, project, part).map(storedText).filter(Boolean)
  return hashText(JSON.stringify([part.title, part.outline, lines]))
}

function entityContent(project: Y.Doc, id: string): number {
  const relations = relationsOf(project)
    .all()
    .filter(({ from, to }) => from === id || to === id)
  const record = Object.entries(storedEntities(project).get(id) ?? {}).filter(([field]) => field !== 'chosen')
  return hashText([...record.map(String), ...relations.map((relation) => relation.id)].sort().join('\n'))
}

/** The chosen steps, if each would still do what its preview showed. */
function checkedSteps(story: Story, plans: readonly PlannedStep[], chosen: readonly number[]): Step[] {
  return chosen.map((at) => {
    const { step, preview } = plans[at]!
    try {
      if (isDeepStrictEqual(previewOf(step, story), preview)) return step
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
    }
    const message = `What edit ${at + 1} (${step.op}) showed has changed since, so nothing was done. Read it again and propose anew.`
    throw new Refusal('mcp.entityChanged', message)
  })
}

/** Returns a function that puts a chapter after another, behind those that it put there before. */
function chapterPlacer(project: Y.Doc) {
  const lastAfter = new Map<string | null, string>()
  return (id: string, after: string | null) => {
    const others = listParts(project).filter((part) => part.id !== id)
    const previous = lastAfter.get(after) ?? after ?? others.find((part) => part.frontMatter)?.id
    movePart(project, id, others.findIndex((part) => part.id === previous) + 1)
    lastAfter.set(after, id)
  }
}

function writeSteps(context: ProposalContext, story: Story, steps: readonly Step[], values: ValueChanges) {
  const { services, project, author } = context
  const { doc } = project
  const place = chapterPlacer(doc)
  const made = { chapters: [] as string[], entities: [] as EntityRef[], relations: [] as Relation[] }
  const moved: ProjectUndo['moved'] = []
  for (const step of steps) {
    if (step.does === 'set') for (const value of step.values) values.write(value.place, value.text)
    if (step.does === 'add_chapter') {
      const paragraphs = step.text.split(/\n\s*\n/).filter(Boolean)
      const blocks = paragraphs.map((text) => signBlock(settleBreak(plainBlock('paragraph', text)), author))
      const id = addPart(services, project, { title: step.title, blocks })
      if (step.after !== undefined) place(id, step.after)
      made.chapters.push(id)
    }
    if (step.does === 'move_chapter') {
      moved.push({ id: step.id, order: partsOf(doc).get(step.id)!.order })
      place(step.id, step.after)
    }
    if (step.does === 'add_entity') {
      const { id, name } = story.newEntity(step.kind, step.name)
      made.entities.push({ id: addEntity(doc, step.kind, name, step.fields, id), name })
    }
    if (step.does === 'add_relation') {
      const id = services.newId()
      addRelation(doc, id, step.ends[0]!, step.ends[1]!, step.text)
      made.relations.push(relationsOf(doc).get(id)!)
    }
  }
  return { ...made, moved }
}

export const projectProposal = {
  *prepareApply(context, plans, chosen) {
    const { services, project, author } = context
    const story = new Story(services, project)
    // This only reads ahead. Refusing is left to the check.
    for (const { step } of chosen.map((at) => plans[at]!)) {
      if (needsBible(step)) yield* readScripts(services, project)
      if (step.does === 'rename' && story.bible.entities.some(({ id }) => id === step.id))
        yield* findName(services, project, step.id)
    }
    const steps = checkedSteps(story, plans, chosen)
    const values = new ValueChanges(project.doc)
    const wanted = steps.flatMap((step) => (step.does === 'rename' ? story.rename(step) : []))
    const renames = prepareRenames(services, project, wanted, values, author)
    return {
      documents: renames.documents,
      *write() {
        const renamed = yield* renames.write()
        const { chapters: ids, entities, relations, moved } = writeSteps(context, story, steps, values)
        const parts = listParts(project.doc)
        const chapters = ids.map((id) => parts.find((part) => part.id === id)!)
        return {
          undo: {
            values: values.list(),
            renamed,
            moved,
            relations,
            chapters: chapters.map((part) => ({ id: part.id, content: chapterContent(context, part) })),
            entities: entities.map((entity) => ({ ...entity, content: entityContent(project.doc, entity.id) })),
          },
          result: {
            ...(entities.length > 0 && { entity_ids: entities.map(({ id }) => id) }),
            ...(relations.length > 0 && { relation_ids: relations.map(({ id }) => id) }),
            ...(ids.length > 0 && { chapters: chapters.map(({ id, number }) => ({ chapter_id: id, number })) }),
          },
        }
      },
    }
  },

  *prepareUndo(context, undo) {
    const { doc } = context.project
    const parts = listParts(doc)
    for (const { id, content } of undo.chapters) {
      const part = parts.find((candidate) => candidate.id === id)
      if (part && chapterContent(context, part) !== content)
        return `Someone has written in chapter ${part.number}, which the batch added.`
    }
    const entities = undo.entities.filter(({ id }) => storedEntities(doc).get(id)?.added)
    const filledIn = entities.find(({ id, content }) => entityContent(doc, id) !== content)
    if (filledIn) return `Someone has written in the entry of ${filledIn.name}, which the batch added.`
    if (undo.relations.some(({ id, text }) => (relationsOf(doc).get(id)?.text ?? text) !== text))
      return 'Someone has rewritten a relation that the batch added.'
    const restore = yield* prepareRestore(context.services, context.project, undo)
    if (typeof restore === 'string') return restore
    return {
      documents: restore.documents,
      *write() {
        yield* restore.write()
        for (const { id } of undo.relations) relationsOf(doc).remove(id)
        for (const entity of entities) withdrawEntity(doc, entity)
        for (const { id, order } of undo.moved) partsOf(doc).update(id, { order })
        for (const { id } of undo.chapters) partsOf(doc).update(id, { removed: true })
        return {}
      },
    }
  },
} satisfies ProposalKind<PlannedStep[], ProjectUndo>
