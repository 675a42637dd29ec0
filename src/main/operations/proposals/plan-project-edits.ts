import { oneLine } from '@core/document/one-line'
import { invalidEdit, planEach, refuseOverlaps, required } from '@core/edits/refusals'
import { entityNamed, nameKey } from '@core/project/bible/entity'
import { placeKey, type ValuePlace } from '@core/project/story-values'
import type { ProjectEdit } from '@core/protocol/story'
import { checkFields, requireEntity } from '../story/entities'
import { openChapter, openEpisode, requireNovel } from '../parts'
import { previewOf, type PlannedStep, type Step, type Story } from './project-steps'

const LONGEST_TITLE = 300
const LONGEST_DESCRIPTION = 2000

/** Checks edits against a project and works out what each does, changing nothing. */
export function planProjectEdits(edits: readonly ProjectEdit[], story: Story): PlannedStep[] {
  const plans = planEach(edits, (edit) => {
    const step = stepFor(edit, story, edits)
    return { step, preview: previewOf(step, story) }
  })
  refuseOverlaps(plans, (a, b) => claimsOf(a.step).some((claim) => claimsOf(b.step).includes(claim)))
  return plans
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

/** What no other edit of the proposal may take. */
function claimsOf(step: Step): string[] {
  if (step.does === 'set') return step.values.map(({ place }) => placeKey(place))
  if (step.does === 'add_entity') return [`${step.kind} ${nameKey(step.name)}`]
  if (step.does === 'rename') return [step.id, `character ${nameKey(step.name)}`]
  return step.does === 'move_chapter' ? [step.id] : []
}
