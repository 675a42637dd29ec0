import type { Block } from '../../document/block'
import { cachedBy } from '../../document/cached-by'
import { scenesOf, speakerOf } from '../../document/scenes'

/** A scene, or without `sceneId` a chapter. */
export interface Appearance {
  partId: string
  /** The id of the scene's heading. */
  sceneId?: string
  /** The first line that mentions it, where no cue or heading does. */
  lineId?: string
  number: string
  heading: string
  /** Where its first block stands. */
  position: number
}

/** A name as the scripts write it, in capitals, and the scenes that it speaks in or heads. */
export interface Sighting {
  kind: 'character' | 'location'
  name: string
  scenes: Appearance[]
}

export interface PartBlocks {
  id: string
  blocks: readonly Block[]
}

/** Also those who speak before the first heading. */
const speakersOf = cachedBy((blocks: readonly Block[]) => {
  return new Set(blocks.filter(({ kind }) => kind === 'character').map(speakerOf))
})

/** Every speaker and place of some episodes, each kind in order of first appearance. */
export function sightingsIn(episodes: readonly PartBlocks[]): Sighting[] {
  const found = new Map<string, Sighting>()
  const see = (kind: Sighting['kind'], name: string, ...scenes: Appearance[]) => {
    if (!name) return
    const key = `${kind} ${name}`
    if (!found.has(key)) found.set(key, { kind, name, scenes: [] })
    found.get(key)!.scenes.push(...scenes)
  }
  for (const { id: partId, blocks } of episodes) {
    for (const name of speakersOf(blocks)) see('character', name)
    for (const { block, number, heading, location, characters, start } of scenesOf(blocks)) {
      if (block.attrs?.omitted) continue
      const scene = { partId, sceneId: block.id, number, heading, position: start }
      see('location', location, scene)
      for (const name of characters) see('character', name, scene)
    }
  }
  return [...found.values()]
}
