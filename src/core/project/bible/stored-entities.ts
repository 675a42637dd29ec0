import type * as Y from 'yjs'
import { OrderedCollection, type Entry } from '../collection'
import {
  ENTITY_FIELDS,
  entityIdFor,
  kindOfEntity,
  nameKey,
  type EntityFields,
  type EntityKind,
  type EntityRef,
} from './entity'
import { writeText } from '../shared-text'

// One flat map holds every entry, under keys such as "ID/name" and "ID/alias/MOM". Two devices that first touch the same
// derived entry would each make a nested map for it, and the fields of one would be lost. For the same reason, each field
// that is typed in is a text at the document's root, which no device has to make.

type Value = string | number | true
export type StoredEntity = Record<string, Value | undefined>

export const ALIAS = 'alias/'
export const PICTURE = 'picture/'

function entityMap(project: Y.Doc): Y.Map<Value> {
  return project.getMap('entities')
}

const textName = (id: string, field: string) => `entities/${id}/${field}`

function textFields(id: string): readonly string[] {
  const kind = kindOfEntity(id)
  return kind ? ENTITY_FIELDS[kind] : []
}

/** A derived entry has no stored name, and goes by the one given. */
export function readEntityName(project: Y.Doc, { id, name }: EntityRef): string {
  return String(entityMap(project).get(`${id}/name`) ?? name)
}

export function readEntityField(project: Y.Doc, id: string, field: string): string {
  return project.share.has(textName(id, field)) ? project.getText(textName(id, field)).toJSON() : ''
}

export function storedEntities(project: Y.Doc): Map<string, StoredEntity> {
  const records = new Map<string, StoredEntity>()
  for (const [key, value] of entityMap(project)) {
    const id = key.slice(0, key.indexOf('/'))
    if (!records.has(id)) records.set(id, {})
    records.get(id)![key.slice(id.length + 1)] = value
  }
  for (const [id, record] of records) {
    for (const field of textFields(id)) {
      const text = readEntityField(project, id, field)
      if (text) record[field] = text
    }
    // Removing an entry empties it. What is in it now is a co-writer's, which the remover had not seen.
    if (Object.keys(record).some((field) => field.startsWith(PICTURE) || textFields(id).includes(field)))
      delete record.hidden
  }
  return records
}

/** Writes what differs, and removes what is empty. A derived entry's name is stored with its first change. */
function store(project: Y.Doc, { id, name }: EntityRef, changes: StoredEntity): void {
  const map = entityMap(project)
  project.transact(() => {
    for (const [field, value] of Object.entries({ name: map.get(`${id}/name`) ?? name, ...changes })) {
      if (textFields(id).includes(field)) writeText(project.getText(textName(id, field)), String(value ?? ''))
      else if (value === undefined || value === '') map.delete(`${id}/${field}`)
      else if (map.get(`${id}/${field}`) !== value) map.set(`${id}/${field}`, value)
    }
  })
}

/** The id that `addEntity` will give. */
export function idForNewEntity(project: Y.Doc, kind: EntityKind, name: string): string {
  return entityIdFor(kind, name, (id) => {
    const holder = entityMap(project).get(`${id}/name`)
    return typeof holder === 'string' && nameKey(holder) !== nameKey(name)
  })
}

/** Adds an entry that stays whether or not a script names it. Check first that no other goes by that name. */
export function addEntity(
  project: Y.Doc,
  kind: EntityKind,
  name: string,
  fields: EntityFields = {},
  id = idForNewEntity(project, kind, name),
): string {
  store(project, { id, name }, { name, added: true, hidden: undefined, ...fields })
  return id
}

/** Takes back `addEntity`. The entry stays for as long as a script or a relation names it. */
export function withdrawEntity(project: Y.Doc, entity: EntityRef): void {
  const fields = textFields(entity.id).map((field) => [field, ''] as const)
  store(project, entity, { ...Object.fromEntries(fields), added: undefined })
}

export function setEntityFields(project: Y.Doc, entity: EntityRef, fields: EntityFields): void {
  store(project, entity, { ...fields, hidden: undefined })
}

/** Changes the entry alone, and keeps its id. */
export function setEntityName(project: Y.Doc, entity: EntityRef, name: string): void {
  store(project, entity, { name })
}

export function setAlias(project: Y.Doc, entity: EntityRef, alias: string, present: boolean): void {
  store(project, entity, { [ALIAS + nameKey(alias)]: present ? alias : undefined })
}

export function addEntityPicture(project: Y.Doc, entity: EntityRef, hash: string): void {
  const record = storedEntities(project).get(entity.id) ?? {}
  const places = Object.keys(record).flatMap((key) => (key.startsWith(PICTURE) ? [Number(record[key])] : []))
  store(project, entity, { [PICTURE + hash]: record[PICTURE + hash] ?? Math.max(0, ...places) + 1 })
}

/** Adds the picture too, if the entry lacks it. */
export function chooseEntityPicture(project: Y.Doc, entity: EntityRef, hash: string): void {
  project.transact(() => {
    addEntityPicture(project, entity, hash)
    store(project, entity, { chosen: hash })
  })
}

export function removeEntityPicture(project: Y.Doc, entity: EntityRef, hash: string): void {
  store(project, entity, { [PICTURE + hash]: undefined })
}

export interface RelationFields {
  from: string
  to: string
  /** What the first is to the second, such as "sister of". */
  text: string
}
export type Relation = Entry<RelationFields & { order: string }>

export function relationsOf(project: Y.Doc): OrderedCollection<RelationFields> {
  return new OrderedCollection<RelationFields>(project, 'relations', ['text'])
}

export function addRelation(project: Y.Doc, id: string, from: EntityRef, to: EntityRef, text: string): void {
  project.transact(() => {
    for (const entity of [from, to]) store(project, entity, {})
    relationsOf(project).insert(id, { from: from.id, to: to.id, text })
  })
}

/**
 * Removes an entry with its relations, and returns a function that puts all back. With `hide`, the scripts that still
 * name it do not bring it back. Its name stays stored, so that a co-writer's words that are on their way do.
 */
export function removeEntity(project: Y.Doc, entity: EntityRef, hide: boolean): () => void {
  const record = storedEntities(project).get(entity.id) ?? {}
  const relations = relationsOf(project)
  const own = relations.all().filter(({ from, to }) => from === entity.id || to === entity.id)
  project.transact(() => {
    const cleared = Object.keys(record).filter((field) => field !== 'name' && !(hide && field.startsWith(ALIAS)))
    store(project, entity, Object.fromEntries(cleared.map((field) => [field, undefined])))
    if (hide) store(project, entity, { hidden: true })
    for (const { id } of own) relations.remove(id)
  })
  return () =>
    project.transact(() => {
      const texts = textFields(entity.id).map((field) => {
        // What stands in a field now was written since the removal, or had not arrived by then.
        const [old, now] = [String(record[field] ?? ''), readEntityField(project, entity.id, field)]
        const gap = /\w$/.test(old) && /^\w/.test(now) ? ' ' : ''
        return [field, now.includes(old) ? now : old + gap + now] as const
      })
      store(project, entity, { ...record, ...Object.fromEntries(texts), hidden: undefined })
      for (const { id } of own) relations.restore(id)
    })
}
