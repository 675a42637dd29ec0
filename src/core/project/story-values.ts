import type * as Y from 'yjs'
import { passOnVoices } from '../generation/chosen-voices'
import { beatsOf } from './beats'
import { kindOfEntity, ENTITY_FIELDS, type EntityField, type EntityRef } from './bible/entity'
import { readOutline, writeOutline } from './outlines'
import { listParts, partsOf } from './parts'
import { readProjectInfo, writeProjectInfo } from './project-info'
import {
  readEntityField,
  readEntityName,
  setEntityFields,
  setEntityName,
  storedEntities,
} from './bible/stored-entities'

/** Where a piece of text lies in the project's own document. Plain data, for proposals and undo records. */
export type ValuePlace =
  | { of: 'project'; field: 'description' | 'outline' }
  | { of: 'part'; id: string; field: 'title' | 'outline' }
  | { of: 'beat'; id: string; field: 'title' | 'text' }
  | ({ of: 'entity'; field: EntityField | 'name' } & EntityRef)

export interface ValueChange {
  place: ValuePlace
  before: string
  after: string
}

export function placeKey(place: ValuePlace): string {
  return `${place.of} ${'id' in place ? place.id : ''} ${place.field}`
}

/** Undefined if its beat, episode or chapter is gone. */
export function readValue(project: Y.Doc, place: ValuePlace): string | undefined {
  switch (place.of) {
    case 'project':
      return place.field === 'outline' ? readOutline(project) : readProjectInfo(project).description
    case 'part': {
      const part = partsOf(project).get(place.id)
      return part && !part.removed ? (part[place.field] ?? '') : undefined
    }
    case 'beat':
      return beatsOf(project).get(place.id)?.[place.field]
    case 'entity':
      return place.field === 'name' ? readEntityName(project, place) : readEntityField(project, place.id, place.field)
  }
}

export function writeValue(project: Y.Doc, place: ValuePlace, text: string): void {
  switch (place.of) {
    case 'project':
      if (place.field === 'outline') return writeOutline(project, undefined, text)
      return writeProjectInfo(project, { description: text })
    case 'part':
      return partsOf(project).update(place.id, { [place.field]: text })
    case 'beat':
      return beatsOf(project).update(place.id, { [place.field]: text })
    case 'entity':
      if (place.field !== 'name') return setEntityFields(project, place, { [place.field]: text })
      if (kindOfEntity(place.id) === 'character') passOnVoices(project, readEntityName(project, place), text)
      return setEntityName(project, place, text)
  }
}

/** Every place that a writer may have typed in. */
export function allPlaces(project: Y.Doc): ValuePlace[] {
  const places: ValuePlace[] = [
    { of: 'project', field: 'description' },
    { of: 'project', field: 'outline' },
  ]
  for (const { id } of listParts(project))
    places.push({ of: 'part', id, field: 'title' }, { of: 'part', id, field: 'outline' })
  for (const { id } of beatsOf(project).all())
    places.push({ of: 'beat', id, field: 'title' }, { of: 'beat', id, field: 'text' })
  for (const [id, { name, hidden }] of storedEntities(project)) {
    const kind = kindOfEntity(id)
    if (!kind || name === undefined || hidden) continue
    for (const field of ['name', ...ENTITY_FIELDS[kind]] as const)
      places.push({ of: 'entity', id, name: String(name), field })
  }
  return places
}

/** Writes values, and remembers what each held at first and holds at last. */
export class ValueChanges {
  readonly #project: Y.Doc
  readonly #changes = new Map<string, ValueChange>()

  constructor(project: Y.Doc) {
    this.#project = project
  }

  write(place: ValuePlace, after: string): void {
    const before = this.#changes.get(placeKey(place))?.before ?? readValue(this.#project, place)!
    this.#changes.set(placeKey(place), { place, before, after })
    writeValue(this.#project, place, after)
  }

  list(): ValueChange[] {
    return [...this.#changes.values()].filter(({ before, after }) => before !== after)
  }
}
