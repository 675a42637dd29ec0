import { indexOf } from '@core/document/block-index'
import { readBible, type Bible } from '@core/project/entities'
import type { Entity } from '@core/project/entity'
import { listParts } from '@core/project/parts'
import { sightingsIn, type Sighting } from '@core/project/sightings'
import { notFound } from '@core/protocol/refusal'
import type { OpenProject } from './call'
import { openPart } from './parts'
import type { Services } from './services'

export function sightingsOf(services: Services, project: OpenProject): Sighting[] {
  const episodes = project.type === 'novel' ? [] : listParts(project.doc)
  return sightingsIn(
    episodes.map((part) => ({ id: part.id, blocks: indexOf(openPart(services, project, part).doc).blocks })),
  )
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
