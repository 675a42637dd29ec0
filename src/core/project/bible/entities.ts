import type * as Y from 'yjs'
import { ENTITY_FIELDS, kindOfEntity, nameKey, type Entity, type EntityKind } from './entity'
import { listParts } from '../parts'
import type { Appearance, Sighting } from './sightings'
import {
  ALIAS,
  idForNewEntity,
  PICTURE,
  relationsOf,
  storedEntities,
  type Relation,
  type StoredEntity,
} from './stored-entities'

export interface Bible {
  /** Those in the scripts by first appearance, then the others by name. */
  entities: Entity[]
  relations: Relation[]
}

/** What is stored in the project's document, joined with what the scripts name. It writes nothing. */
export function readBible(project: Y.Doc, sightings: readonly Sighting[]): Bible {
  const relations = relationsOf(project).all()
  const related = new Set(relations.flatMap(({ from, to }) => [from, to]))
  const records = storedEntities(project)
  const stored = [...records]
    .filter(([id, { name }]) => kindOfEntity(id) && name !== undefined)
    .map(([id, record]) => entityFrom(id, kindOfEntity(id)!, record))
    .sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id))
  // A name alone only holds an id: such an entry goes when its last cue does.
  const kept = stored.filter(({ id }) => related.has(id) || Object.keys(records.get(id)!).some(isContent))

  const byName = new Map<string, Entity>()
  const claim = (entity: Entity, name: string) => {
    const key = `${entity.kind} ${nameKey(name)}`
    if (!byName.has(key)) byName.set(key, entity)
    return byName.get(key)!
  }
  for (const entity of kept) claim(entity, entity.name)
  for (const entity of kept) for (const alias of entity.aliases) claim(entity, alias)
  for (const entity of stored) claim(entity, entity.name)

  const seen = new Set<Entity>()
  for (const { kind, name, scenes } of sightings) {
    const entity = claim(entityFrom(idForNewEntity(project, kind, name), kind, { name }), name)
    entity.scenes = seen.has(entity) ? mergeScenes(project, entity.scenes, scenes) : scenes
    entity.inScript = true
    seen.add(entity)
  }
  const entities = [...new Set([...seen, ...kept])].filter(({ id }) => !records.get(id)?.hidden)
  const ids = new Set(entities.map(({ id }) => id))
  return { entities, relations: relations.filter(({ from, to }) => ids.has(from) && ids.has(to)) }
}

/** Whether anyone has added the entry or put anything in it. */
export function hasContent(project: Y.Doc, id: string): boolean {
  return Object.keys(storedEntities(project).get(id) ?? {}).some(isContent)
}

function isContent(field: string): boolean {
  return field !== 'name' && field !== 'chosen'
}

function entityFrom(id: string, kind: EntityKind, record: StoredEntity): Entity {
  const under = (prefix: string) =>
    Object.keys(record)
      .filter((key) => key.startsWith(prefix))
      .sort()
  const pictures = under(PICTURE)
    .sort((a, b) => Number(record[a]) - Number(record[b]))
    .map((key) => key.slice(PICTURE.length))
  return {
    id,
    kind,
    name: String(record.name),
    fields: Object.fromEntries(ENTITY_FIELDS[kind].map((field) => [field, String(record[field] ?? '')])),
    aliases: under(ALIAS).map((key) => String(record[key])),
    pictures,
    picture: pictures.find((hash) => hash === record.chosen) ?? pictures[0],
    inScript: false,
    scenes: [],
  }
}

/** The scenes of a name and of its alias, each once, in the story's order. */
function mergeScenes(project: Y.Doc, some: Appearance[], others: Appearance[]): Appearance[] {
  const episodes = listParts(project).map(({ id }) => id)
  const unique = new Map([...some, ...others].map((scene) => [`${scene.partId} ${scene.sceneId}`, scene]))
  return [...unique.values()].sort(
    (a, b) => episodes.indexOf(a.partId) - episodes.indexOf(b.partId) || a.position - b.position,
  )
}
