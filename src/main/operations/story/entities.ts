import type { Block } from '@core/document/block'
import { indexOf } from '@core/document/block-index'
import { scenesInSteps } from '@core/document/scenes'
import type { Steps } from '@core/document/steps'
import { invalidEdit } from '@core/edits/refusals'
import { readBible, type Bible } from '@core/project/bible/entities'
import { ENTITY_FIELDS, type Entity, type EntityFields, type EntityKind } from '@core/project/bible/entity'
import { mentionFinder } from '@core/project/bible/appearances'
import { listParts, type Part } from '@core/project/parts'
import { sightingsIn, type Appearance, type Sighting } from '@core/project/bible/sightings'
import { notFound } from '@core/protocol/refusal'
import type { Call, OpenProject } from '../call'
import { openPart, readPart } from '../parts'
import type { Services } from '../services'
import { inTurns } from '../turns'

export function blocksOfPart(services: Services, project: OpenProject, part: Part): readonly Block[] {
  return indexOf(openPart(services, project, part).doc).blocks
}

/** Goes through every episode or chapter. What it has visited is loaded for the work that follows. */
export function* visitParts<Result>(
  services: Services,
  project: OpenProject,
  visit: (part: Part, blocks: readonly Block[]) => Steps<Result>,
): Steps<Result[]> {
  const results: Result[] = []
  for (const part of listParts(project.doc)) {
    results.push(yield* visit(part, yield* readPart(services, project, part)))
    yield
  }
  return results
}

/** Afterwards, the project's bible can be read without holding anything up. */
export function* readScripts(services: Services, project: OpenProject): Steps {
  if (project.type !== 'novel') yield* visitParts(services, project, (_, blocks) => scenesInSteps(blocks))
}

export async function withScriptsRead(services: Services, call: Call, projectId: string): Promise<OpenProject> {
  await inTurns(services, readScripts(services, call.project(projectId)))
  return call.project(projectId)
}

export function sightingsOf(services: Services, project: OpenProject): Sighting[] {
  const episodes = project.type === 'novel' ? [] : listParts(project.doc)
  return sightingsIn(episodes.map((part) => ({ id: part.id, blocks: blocksOfPart(services, project, part) })))
}

/** A project's characters, locations and props, with their relations. */
export function bibleOf(services: Services, project: OpenProject): Bible {
  return readBible(project.doc, sightingsOf(services, project))
}

export function requireEntity({ entities }: Bible, id: string): Entity {
  const entity = entities.find((candidate) => candidate.id === id)
  if (!entity) throw notFound('character, location or prop', 'list_entities gives their ids.')
  return entity
}

/** The scenes that an entry speaks in or heads. For one that does neither, the scenes or chapters that mention it. */
export async function appearancesOf(services: Services, project: OpenProject, entity: Entity): Promise<Appearance[]> {
  if (entity.inScript) return entity.scenes
  const find = mentionFinder(entity)
  const visit = (part: Part, blocks: readonly Block[]) => find(part, blocks, project.type === 'novel')
  return (await inTurns(services, visitParts(services, project, visit))).flat()
}

export function countEntities({ entities }: Bible) {
  const count = (kind: EntityKind) => entities.filter((entity) => entity.kind === kind).length
  return { characters: count('character'), locations: count('location'), props: count('prop') }
}

/** The fields that a tool gave, if an entry of this kind has them. */
export function checkFields(kind: EntityKind, given: Record<string, string | number>): EntityFields {
  const own: readonly string[] = ENTITY_FIELDS[kind]
  const stray = Object.keys(given).find((field) => !own.includes(field))
  if (stray !== undefined)
    throw invalidEdit(`A ${kind} has no field ${JSON.stringify(stray.slice(0, 40))}. Use ${own.join(', ')}.`)
  return Object.fromEntries(Object.entries(given).map(([field, value]) => [field, String(value)]))
}
