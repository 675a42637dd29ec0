import { finish } from '@core/document/steps'
import type { Preview } from '@core/edits/preview'
import { invalidEdit } from '@core/edits/refusals'
import { beatsOf } from '@core/project/beats'
import type { Bible } from '@core/project/bible/entities'
import { entityNamed, nameKey, type EntityFields, type EntityKind, type EntityRef } from '@core/project/bible/entity'
import { checkName } from '@core/project/bible/entity-names'
import { listParts, type Part } from '@core/project/parts'
import { idForNewEntity, storedEntities } from '@core/project/bible/stored-entities'
import { readValue, type ValuePlace } from '@core/project/story-values'
import { notFound } from '@core/protocol/refusal'
import type { OpenProject } from '../call'
import { bibleOf, requireEntity } from '../story/entities'
import { findName, type Rename } from '../story/rename'
import type { Services } from '../services'

/** The id of the chapter that another follows. Null is the start. */
type After = string | null

/** An edit with its numbers turned into ids, so that it means the same later. */
export type Step = { op: string } & (
  | { does: 'set'; values: { place: ValuePlace; text: string }[] }
  | { does: 'add_chapter'; title: string; text: string; after?: After }
  | { does: 'move_chapter'; id: string; after: After }
  | { does: 'add_entity'; kind: EntityKind; name: string; fields: EntityFields }
  | { does: 'add_relation'; ends: (EntityRef & { isNew?: true })[]; text: string }
  | { does: 'rename'; id: string; name: string }
)

export function needsBible(step: Step): boolean {
  if (step.does === 'set') return step.values[0]!.place.of === 'entity'
  return step.does !== 'add_chapter' && step.does !== 'move_chapter'
}

/** A project as it stands. The bible is read only if an edit needs it. */
export class Story {
  readonly services: Services
  readonly project: OpenProject
  readonly parts: Part[]
  readonly #renames = new Map<Step, Rename>()
  #bible: Bible | undefined

  constructor(services: Services, project: OpenProject) {
    this.services = services
    this.project = project
    this.parts = listParts(project.doc)
  }

  get bible(): Bible {
    return (this.#bible ??= bibleOf(this.services, this.project))
  }

  part(id: string): Part {
    const part = this.parts.find((candidate) => candidate.id === id)
    if (!part) throw notFound('episode or chapter', 'get_project and read_novel list them.')
    return part
  }

  /** An entry that only a cue or a heading has made can still be added, which fills it in. */
  newEntity(kind: EntityKind, name: string): EntityRef {
    const holder = entityNamed(this.bible.entities, kind, name)
    const isBlank =
      holder && !storedEntities(this.project.doc).get(holder.id)?.added && !Object.values(holder.fields).some(Boolean)
    checkName(this.bible, kind, name, isBlank && nameKey(holder.name) === nameKey(name) ? holder.id : undefined)
    return holder ?? { id: idForNewEntity(this.project.doc, kind, name), name }
  }

  rename(step: Step & { does: 'rename' }): Rename {
    if (!this.#renames.has(step)) {
      const entity = requireEntity(this.bible, step.id)
      if (entity.kind !== 'character') throw invalidEdit(`${entity.name} is a ${entity.kind}. Name a character.`)
      const name = checkName(this.bible, 'character', step.name, entity.id)
      const hits = finish(findName(this.services, this.project, entity.id)).filter(({ sure }) => sure)
      this.#renames.set(step, { entity, name, hits })
    }
    return this.#renames.get(step)!
  }
}

/** What a step would do now. It is refused if it no longer can. */
export function previewOf(step: Step, story: Story): Preview {
  const { op } = step
  const { doc } = story.project
  const numberOf = (after: After) => (after === null ? 0 : story.part(after).number)
  switch (step.does) {
    case 'set': {
      const { place } = step.values[0]!
      const part = place.of === 'part' ? story.part(place.id) : undefined
      const beat = place.of === 'beat' ? beatsOf(doc).get(place.id) : undefined
      if (place.of === 'beat' && !beat) throw notFound('beat', 'get_story_structure gives their ids.')
      return {
        op,
        before: step.values.map((value) => readValue(doc, value.place)).join('\n'),
        after: step.values.map(({ text }) => text).join('\n'),
        ...(part && { number: part.number }),
        ...(beat && { subject: beat.title }),
        ...(place.of === 'entity' && { subject: requireEntity(story.bible, place.id).name, field: place.field }),
      }
    }
    case 'add_chapter': {
      const place = step.after !== undefined && { after_chapter: numberOf(step.after) }
      return { op, before: '', after: [step.title, step.text].filter(Boolean).join('\n\n'), ...place }
    }
    case 'move_chapter': {
      const { number, title } = story.part(step.id)
      const after_chapter = numberOf(step.after)
      const at = (previous: number) =>
        `${title || `Chapter ${number}`} (${previous ? `after chapter ${previous}` : 'first'})`
      return { op, before: at(number - 1), after: at(after_chapter), subject: title, number, after_chapter }
    }
    case 'add_entity':
      story.newEntity(step.kind, step.name)
      return { op, before: '', after: step.name, field: step.kind, fields: step.fields }
    case 'add_relation': {
      const [from, to] = step.ends.map((end) => (end.isNew ? end : requireEntity(story.bible, end.id)).name)
      return { op, before: '', after: `${from} → ${step.text} → ${to}` }
    }
    case 'rename': {
      const { entity, name, hits } = story.rename(step)
      return { op, before: entity.name, after: name, count: hits.length, entity_id: entity.id }
    }
  }
}

export interface PlannedStep {
  step: Step
  preview: Preview
}
