import type * as Y from 'yjs'
import type { Block } from '../../document/block'
import { cachedBy } from '../../document/cached-by'
import { printedText } from '../../document/runs'
import { opensScene } from '../../document/scenes'
import type { Steps } from '../../document/steps'
import type { Bible } from './entities'
import type { Entity } from './entity'
import { nameFinder, type NameMatch } from './name-finder'
import type { PartBlocks } from './sightings'
import { allPlaces, placeKey, readValue, type ValuePlace } from '../story-values'

/** One use of a character's name. */
export interface NameHit extends NameMatch {
  /** Holds while its line uses the name as often as now, so that a co-writer can type around it. */
  key: string
  /** The whole line or field. */
  text: string
  /** A line of the manuscript, or the index card of a heading. */
  line?: { partId: string; blockId: string; isCard: boolean; scene?: string }
  place?: ValuePlace
}

/** A proposal is checked again and again while it waits, and most of the text is as it was. */
const remembered = cachedBy((_blocks: readonly Block[]) => new Map<string, NameHit[]>())

const printsInCapitals = ({ kind }: Block) => kind === 'character' || kind === 'scene_heading' || kind === 'cast_list'

/** Returns a function that lists the hits of an episode or a chapter, and one for those in the project's own document. */
export function hitFinder({ entities }: Bible, entity: Entity) {
  const others = entities.filter(({ kind }) => kind === 'character').map(({ name }) => name)
  const find = nameFinder(entity.name, others)
  const names = [entity.name, ...others].join('\n')
  const hitsIn = (text: string, where: string, capitals?: boolean) =>
    find(text, capitals).map((match, at, all) => ({ ...match, text, key: `${where} ${at} of ${all.length}` }))

  return {
    *inPart({ id: partId, blocks }: PartBlocks): Steps<NameHit[]> {
      const known = remembered(blocks).get(names)
      if (known) return known
      const hits: NameHit[] = []
      let scene: string | undefined
      for (const block of blocks) {
        if (opensScene(block)) scene = printedText(block)
        const line = { partId, blockId: block.id, isCard: false, scene }
        for (const hit of hitsIn(printedText(block), `${partId} ${block.id}`, printsInCapitals(block)))
          hits.push({ ...hit, line })
        for (const hit of block.attrs?.summary ? hitsIn(block.attrs.summary, `${partId} ${block.id} card`) : [])
          hits.push({ ...hit, line: { ...line, isCard: true } })
        yield
      }
      remembered(blocks).set(names, hits)
      return hits
    },
    inProject: (project: Y.Doc): NameHit[] =>
      allPlaces(project)
        .filter((place) => !(place.of === 'entity' && place.id === entity.id && place.field === 'name'))
        .flatMap((place) => hitsIn(readValue(project, place)!, placeKey(place)).map((hit) => ({ ...hit, place }))),
  }
}
