import { oneLine } from '@core/document/one-line'
import type { Preview } from '@core/edits/preview'
import { invalidEdit, planEach, refuseOverlaps, required } from '@core/edits/refusals'
import { beatsOf } from '@core/project/beats'
import type { Bible } from '@core/project/bible/entities'
import { entityNamed, nameKey, type EntityFields, type EntityKind, type EntityRef } from '@core/project/bible/entity'
import { checkName } from '@core/project/bible/entity-names'
import { listParts, type Part } from '@core/project/parts'
import { idForNewEntity, storedEntities } from '@core/project/bible/stored-entities'
import { placeKey, readValue, type ValuePlace } from '@core/project/story-values'
import { notFound } from '@core/protocol/refusal'
import type { ProjectEdit } from '@core/protocol/story'
import type { OpenProject } from '../call'
import { bibleOf, checkFields, requireEntity } from '../story/entities'
import { openChapter, openEpisode, requireNovel } from '../parts'
import { findName, type Rename } from '../story/rename'
import type { Services } from '../services'

const LONGEST_TITLE = 300
const LONGEST_DESCRIPTION = 2000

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
      const hits = findName(this.services, this.project, this.bible, entity).filter(({ sure }) => sure)
      this.#renames.set(step, { entity, name, hits })
    }
    return this.#renames.get(step)!
  }
}

function limited(text: string, field: string, most: number): string {
  if ([...text].length > most) throw invalidEdit(`"${field}" is longer than ${most} characters. Shorten it.`)
  return text
}

function requiredLine(edit: ProjectEdit, field: 'title' | 'text'): string {
  const line = oneLine(required(edit, field))
  if (!line) throw invalidEdit(`"${field}" is empty. Give a few words.`)
  return limited(line, field, LONGEST_TITLE)
}

function stepFor(edit: ProjectEdit, story: Story, all: readonly ProjectEdit[]): Step {
  const { services, project } = story
  const { op } = edit
  const chapter = () => openChapter(services, project, required(edit, 'chapter')).id
  const after = (number: number) => (number === 0 ? null : openChapter(services, project, number).id)
  const set = (place: ValuePlace, text: string): Step => ({ op, does: 'set', values: [{ place, text }] })

  switch (op) {
    case 'add_chapter': {
      requireNovel(project)
      const { after_chapter: number, text = '' } = edit
      // A model that adds several in a row counts on from the last.
      const added = all.slice(0, all.indexOf(edit)).filter((other) => other.op === op).length
      const past = (number ?? 0) - (story.parts.at(-1)?.number ?? 0)
      const isLast = number === undefined || (past > 0 && past <= added)
      return {
        op,
        does: op,
        title: requiredLine(edit, 'title'),
        text: text.trim(),
        ...(!isLast && { after: after(number) }),
      }
    }
    case 'rename_chapter':
      return set({ of: 'part', id: chapter(), field: 'title' }, requiredLine(edit, 'title'))
    case 'move_chapter': {
      const [id, target] = [chapter(), after(required(edit, 'after_chapter'))]
      if (id === target) throw invalidEdit('A chapter cannot move after itself. Name another, or 0 for the start.')
      if (edit.chapter === 0) throw invalidEdit('The front matter stays first. Name a chapter from 1.')
      return { op, does: op, id, after: target }
    }
    case 'add_entity': {
      const kind = required(edit, 'kind')
      return { op, does: op, kind, name: oneLine(required(edit, 'name')), fields: checkFields(kind, edit.fields ?? {}) }
    }
    case 'add_relation': {
      const ends = [required(edit, 'entity_id'), required(edit, 'other_entity_id')].map((given) => {
        const added = all.find((one) => one.op === 'add_entity' && nameKey(one.name ?? '') === nameKey(given))
        const named = entityNamed(story.bible.entities, 'character', given)
        const { id, name } = added?.kind
          ? story.newEntity(added.kind, oneLine(added.name!))
          : (named ?? requireEntity(story.bible, given))
        return { id, name, ...(added && { isNew: true as const }) }
      })
      if (ends[0]!.id === ends[1]!.id) throw invalidEdit('A relation needs two entries. Name another.')
      return { op, does: op, ends, text: requiredLine(edit, 'text') }
    }
    case 'update_beat': {
      const id = required(edit, 'beat_id')
      const values: { place: ValuePlace; text: string }[] = []
      if (edit.title !== undefined)
        values.push({ place: { of: 'beat', id, field: 'title' }, text: requiredLine(edit, 'title') })
      if (edit.text !== undefined) values.push({ place: { of: 'beat', id, field: 'text' }, text: edit.text })
      if (values.length === 0) throw invalidEdit('update_beat needs "title" or "text". Add one and propose again.')
      return { op, does: 'set', values }
    }
    case 'set_outline': {
      const text = required(edit, 'text')
      const episode = edit.episode_id ? openEpisode(services, project, edit.episode_id).id : undefined
      // A film's one episode is the whole story.
      const id = edit.chapter === undefined ? project.series && episode : chapter()
      return set(id ? { of: 'part', id, field: 'outline' } : { of: 'project', field: 'outline' }, text)
    }
    case 'set_description':
      return set(
        { of: 'project', field: 'description' },
        limited(required(edit, 'text').trim(), 'text', LONGEST_DESCRIPTION),
      )
    case 'rename_character':
      return { op, does: 'rename', id: required(edit, 'entity_id'), name: oneLine(required(edit, 'name')) }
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

/** What no other edit of the proposal may take. */
function claimsOf(step: Step): string[] {
  if (step.does === 'set') return step.values.map(({ place }) => placeKey(place))
  if (step.does === 'add_entity') return [`${step.kind} ${nameKey(step.name)}`]
  if (step.does === 'rename') return [step.id, `character ${nameKey(step.name)}`]
  return step.does === 'move_chapter' ? [step.id] : []
}

export interface PlannedStep {
  step: Step
  preview: Preview
}

/** Checks edits against a project and works out what each does, changing nothing. */
export function planProjectEdits(edits: readonly ProjectEdit[], story: Story): PlannedStep[] {
  const plans = planEach(edits, (edit) => {
    const step = stepFor(edit, story, edits)
    return { step, preview: previewOf(step, story) }
  })
  refuseOverlaps(plans, (a, b) => claimsOf(a.step).some((claim) => claimsOf(b.step).includes(claim)))
  return plans
}
