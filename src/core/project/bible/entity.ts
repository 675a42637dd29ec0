import { foldText } from '../../document/fold-text'
import { hashLabel, hashText } from '../../document/hash'
import type { Appearance } from './sightings'

export const ENTITY_KINDS = ['character', 'location', 'prop'] as const
export type EntityKind = (typeof ENTITY_KINDS)[number]

export const ENTITY_FIELDS = {
  character: ['gender', 'age', 'occupation', 'bio', 'appearance'],
  location: ['scouting_status', 'description'],
  prop: ['description'],
} as const
export type EntityField = (typeof ENTITY_FIELDS)[EntityKind][number]
export type EntityFields = Partial<Record<EntityField, string>>

/** An entry of the story bible. */
export interface Entity {
  id: string
  kind: EntityKind
  name: string
  /** Every field of its kind. One that nobody has filled in is empty. */
  fields: EntityFields
  aliases: string[]
  /** Asset hashes, oldest first. */
  pictures: string[]
  /** The one that stands for it: the chosen one, else the first. */
  picture?: string
  /** Whether a cue or a heading names it. */
  inScript: boolean
  /** The scenes that it speaks in or heads. */
  scenes: Appearance[]
}

/** All that a change to an entry needs to know of it. */
export type EntityRef = Pick<Entity, 'id' | 'name'>

/** Names with the same key are the same name. */
export function nameKey(name: string): string {
  return foldText(name).replace(/\s+/g, ' ').replaceAll('’', "'").trim()
}

/** The same on every device. `isTaken` passes over the id of an entry that had this name before a rename. */
export function entityIdFor(kind: EntityKind, name: string, isTaken: (id: string) => boolean): string {
  for (let attempt = 0; ; attempt++) {
    const id = kind[0] + hashLabel(hashText(`${attempt} ${nameKey(name)}`))
    if (!isTaken(id)) return id
  }
}

export function kindOfEntity(id: string): EntityKind | undefined {
  return ENTITY_KINDS.find((kind) => kind[0] === id[0])
}

/** The `rev` of the tools. */
export function entityRev({ name, fields }: Entity): string {
  return hashLabel(hashText(JSON.stringify([name, fields])))
}

/** The entry that goes by this name or alias. */
export function entityNamed(entities: readonly Entity[], kind: EntityKind, name: string): Entity | undefined {
  const key = nameKey(name)
  return entities.find(
    (entity) => entity.kind === kind && [entity.name, ...entity.aliases].some((own) => nameKey(own) === key),
  )
}
