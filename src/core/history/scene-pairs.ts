import type { Block } from '../document/block'
import { storedText } from '../document/runs'
import { sceneRanges } from '../document/scenes'
import type { Steps } from '../document/steps'
import { commonKeys } from '../edits/common-keys'

/** A scene, or what stands between scenes. In prose, a scene runs from one break or heading to the next. */
interface Stretch {
  blocks: Block[]
  partner?: Stretch
}

/** One scene as two texts have it. One side is empty if that text lacks the scene. */
export interface ScenePair {
  before: readonly Block[]
  after: readonly Block[]
  /** How many blocks of the later text stand before it. */
  position: number
  moved: boolean
}

/** In the later text's order. A scene that it lacks follows the one that it used to follow. */
export function* pairScenes(before: readonly Block[], after: readonly Block[]): Steps<ScenePair[]> {
  const [lefts, rights] = [yield* stretchesOf(before), yield* stretchesOf(after)]
  const [leftHome, rightHome] = [yield* homesOf(lefts), yield* homesOf(rights)]
  pair(lefts[0]!, rights[0]!)
  pairBy(lefts, rights, (head) => head.id)
  for (const left of lefts) {
    const right = left.partner ? undefined : whereabouts(left, rightHome)
    if (right && !right.partner) pair(left, right)
  }
  // Cut and pasted, or typed again: all its blocks are new.
  pairBy(
    lefts.filter((left) => !whereabouts(left, rightHome)),
    rights.filter((right) => !whereabouts(right, leftHome)),
    storedText,
  )
  yield
  return inOrder(rejoined(lefts, rightHome), rejoined(rights, leftHome))
}

/** The first is what stands before any scene, and may be empty. */
function* stretchesOf(blocks: readonly Block[]): Steps<Stretch[]> {
  const starts = new Set(sceneRanges(blocks).flatMap(({ start, end }) => [start, end]))
  const stretches: Stretch[] = [{ blocks: [] }]
  for (const [position, block] of blocks.entries()) {
    if (starts.has(position) || block.kind === 'scene_break' || block.kind === 'heading') stretches.push({ blocks: [] })
    stretches.at(-1)!.blocks.push(block)
  }
  yield
  return stretches
}

function* homesOf(stretches: readonly Stretch[]): Steps<Map<string, Stretch>> {
  const homes = new Map<string, Stretch>()
  for (const stretch of stretches) for (const { id } of stretch.blocks) homes.set(id, stretch)
  yield
  return homes
}

/** Where the other text has the first of its blocks that is there at all. */
function whereabouts(stretch: Stretch, homes: Map<string, Stretch>): Stretch | undefined {
  const block = stretch.blocks.find(({ id }) => homes.has(id))
  return block && homes.get(block.id)
}

function pair(left: Stretch, right: Stretch): void {
  left.partner = right
  right.partner = left
}

function pairBy(lefts: readonly Stretch[], rights: readonly Stretch[], keyOf: (head: Block) => string): void {
  const single = (stretches: readonly Stretch[]) => stretches.filter((stretch) => !stretch.partner)
  const waiting = Map.groupBy(single(rights), (right) => keyOf(right.blocks[0]!))
  for (const left of single(lefts)) {
    const right = waiting.get(keyOf(left.blocks[0]!))?.shift()
    if (right) pair(left, right)
  }
}

/** A scene that was split in two, or joined to the one above, is compared as one. */
function rejoined(stretches: readonly Stretch[], otherHomes: Map<string, Stretch>): Stretch[] {
  const joined: Stretch[] = []
  for (const stretch of stretches) {
    const above = joined.at(-1)
    if (stretch.partner || !above?.partner || whereabouts(stretch, otherHomes) !== above.partner) joined.push(stretch)
    else for (const block of stretch.blocks) above.blocks.push(block)
  }
  return joined
}

function inOrder(lefts: Stretch[], rights: Stretch[]): ScenePair[] {
  const partners = lefts.map((left) => left.partner)
  const inPlace = new Set(commonKeys(partners, rights).map(([, at]) => rights[at]!))
  const goneAfter = new Map<Stretch, Stretch[]>()
  let gone: Stretch[] = []
  goneAfter.set(rights[0]!, gone)
  for (const left of lefts.slice(1)) {
    if (!left.partner) gone.push(left)
    else if (inPlace.has(left.partner)) goneAfter.set(left.partner, (gone = []))
  }
  const pairs: ScenePair[] = []
  let position = 0
  for (const right of rights) {
    const moved = right !== rights[0] && !!right.partner && !inPlace.has(right)
    pairs.push({ before: right.partner?.blocks ?? [], after: right.blocks, position, moved })
    position += right.blocks.length
    for (const left of goneAfter.get(right) ?? [])
      pairs.push({ before: left.blocks, after: [], position, moved: false })
  }
  return pairs.filter(({ before, after }) => before.length + after.length > 0)
}
