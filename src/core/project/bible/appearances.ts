import type { Block } from '../../document/block'
import { cachedBy } from '../../document/cached-by'
import { printedText } from '../../document/runs'
import { scenesOf } from '../../document/scenes'
import { mapInSteps, type Steps } from '../../document/steps'
import { finder } from '../../edits/find'
import type { Entity } from './entity'
import { nameFinder } from './name-finder'
import type { Part } from '../parts'
import type { Appearance } from './sightings'

/** Where the lines that name something stand, for each set of names that was asked about. */
const remembered = cachedBy((_blocks: readonly Block[]) => new Map<string, number[]>())

/**
 * For what no cue or heading names: returns a function that lists the scenes of an episode whose words name it, or
 * the chapter if its words do. Each comes with its first such line.
 */
export function mentionFinder({ kind, name, aliases }: Entity) {
  const names = [name, ...aliases]
  const key = [kind, ...names].join('\n')
  const finders = names.map((one) => {
    if (kind !== 'character') return finder(one, { wholeWord: true })
    const find = nameFinder(one)
    return (text: string) => find(text).filter(({ sure }) => sure)
  })
  const isNamedIn = (block: Block) => finders.some((find) => find(printedText(block)).length > 0)

  return function* (part: Part, blocks: readonly Block[], isChapter: boolean): Steps<Appearance[]> {
    const stretches = isChapter ? [{ start: 0, end: blocks.length }] : scenesOf(blocks)
    const known = remembered(blocks)
    if (!known.has(key))
      known.set(key, yield* mapInSteps(stretches, ({ start, end }) => blocks.slice(start, end).findIndex(isNamedIn)))
    return known.get(key)!.flatMap((offset, at) => {
      if (offset < 0) return []
      const scene = isChapter ? undefined : scenesOf(blocks)[at]!
      const position = scene?.start ?? 0
      const [number, heading] = [scene?.number ?? String(part.number), scene?.heading ?? part.title]
      return {
        partId: part.id,
        sceneId: scene?.block.id,
        lineId: blocks[position + offset]!.id,
        number,
        heading,
        position,
      }
    })
  }
}
