import type { Block, BlockContent } from '../document/block'
import { hashLabel, hashText } from '../document/hash'
import type { Production } from '../document/manuscript'
import { printedText } from '../document/runs'
import { opensScene } from '../document/scenes'
import { withAttrs } from './attrs'
import type { Pair } from './differences'

export const OMITTED = 'OMITTED'

export function numberOf({ kind, attrs }: BlockContent): string | undefined {
  return kind === 'scene_heading' ? attrs?.number : undefined
}

/** A heading's number, if it may never change. A script from another program has no list, and all its numbers count. */
export function lockedNumber(block: BlockContent, production: Production | undefined): string | undefined {
  const number = production?.scenesLocked ? numberOf(block) : undefined
  return number !== undefined && (production?.lockedNumbers?.includes(number) ?? true) ? number : undefined
}

/** The OMITTED heading that stands in for a scene, given heading first. Ids are kept in it, for comments to return to. */
export function omittedHeading(scene: readonly Block[], id = scene[0]!.id): Block {
  const omitted = scene.map((block) => withAttrs(block, { pageLocks: undefined }))
  return withAttrs<Block>(
    { id, kind: 'scene_heading', runs: [{ text: OMITTED }] },
    { number: scene[0]!.attrs?.number, omitted },
  )
}

/**
 * What `after` has to be for every locked number to stay in its place: a heading that goes, moves or becomes another
 * element leaves OMITTED, and no other heading gets a number.
 */
export function keepLockedScenes(
  before: readonly Block[],
  after: readonly Block[],
  pairs: readonly Pair[],
  production: Production,
): Block[] {
  const stays = new Map(pairs)
  const was = new Map(before.map((block) => [block.id, block]))
  const blocks: (Block | undefined)[] = after.map((block) => {
    const old = was.get(block.id)
    const own = old && lockedNumber(old, production) === undefined ? old.attrs?.number : undefined
    const isNew = block.kind === 'scene_heading' && own === undefined && !(old && lockedNumber(old, production))
    return withAttrs(block, { number: own, ...(isNew && { prefixed: production.prefixNumbers || undefined }) })
  })
  const standIns = new Map<number, Block[]>()
  const staying = new Set(stays.values())

  before.forEach((heading, index) => {
    const number = lockedNumber(heading, production)
    if (number === undefined) return
    const at = stays.get(index)
    const now = at === undefined ? undefined : blocks[at]
    const scene = [heading]
    for (let next = index + 1; before[next] && !opensScene(before[next]!); next++) {
      const kept = after[stays.get(next) ?? -1]
      if (kept && printedText(kept) === printedText(before[next]!)) break
      scene.push(before[next]!)
    }
    const old = heading.attrs?.omitted
    const standIn = (id: string) => (old ? { ...heading, id } : omittedHeading(scene, id))

    if (at !== undefined && now) {
      const text = printedText(now)
      const isWiped = old
        ? now.attrs?.omitted && text !== printedText(heading) && printedText(heading).includes(text)
        : !text && scene.length > 1 && !stays.has(index + 1)
      const isRewritten = old && now.attrs?.omitted && text !== printedText(heading)
      if (isWiped || (old && now.attrs?.omitted && !isRewritten && now.kind !== heading.kind))
        return void (blocks[at] = standIn(heading.id))
      if (now.kind === 'scene_heading' && !isRewritten)
        return void (blocks[at] = withAttrs(after[at]!, { number, prefixed: undefined }))
      blocks[at] = withAttrs(now, { omitted: undefined })
    }

    const elsewhere = at ?? after.findIndex(({ id }) => id === heading.id)
    // An undo brings back the scene itself, or an earlier OMITTED, in place of this one.
    const formerId = (old?.[0] as Block | undefined)?.id
    const isReturning = ({ id, attrs }: Block, place: number) =>
      (id === formerId && !staying.has(place)) || (attrs?.omitted !== undefined && attrs.number === number)
    const returning = old && elsewhere < 0 ? after.findIndex(isReturning) : -1
    if (returning >= 0) return void (blocks[returning] = withAttrs(after[returning]!, { number, prefixed: undefined }))

    const isCopied = at === undefined && elsewhere >= 0
    if (isCopied && old) blocks[elsewhere] = undefined
    else if (isCopied)
      blocks[elsewhere] = withAttrs(blocks[elsewhere]!, { prefixed: production.prefixNumbers || undefined })
    let place = at ?? (pairs.findLast(([a]) => a < index)?.[1] ?? -1) + 1
    // New lines in its place belong to the scene above.
    while (after[place] && !staying.has(place) && after[place]!.kind !== 'scene_heading') place++
    const id = elsewhere < 0 ? heading.id : hashLabel(hashText(`${heading.id} ${number}`))
    standIns.set(place, [...(standIns.get(place) ?? []), standIn(id)])
  })

  return [...blocks, undefined].flatMap((block, place) => [...(standIns.get(place) ?? []), ...(block ? [block] : [])])
}
