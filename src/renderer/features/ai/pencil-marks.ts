import type { Block, BlockKind } from '@core/document/block'
import type { BlockIndex } from '@core/document/block-index'
import { cachedBy } from '@core/document/cached-by'
import { storedText } from '@core/document/runs'
import { finish, mapInSteps, type Steps } from '@core/document/steps'
import { blockById, gapPosition, type Change } from '@core/edits/change'
import { planNovelEdits, proseSplices, type NovelPayload } from '@core/edits/novel-ops'
import { spliceProse } from '@core/edits/prose-splice'
import { spliceBlock } from '@core/edits/rewrite'
import { planIsIntact, scriptChanges, type ScriptPayload, type ScriptPlan } from '@core/edits/script-plan'
import { wordSplices, type Splice } from '@core/edits/word-diff'
import { isSpoken } from '@core/layout/speech'
import { Refusal } from '@core/protocol/refusal'
import type { Proposal } from './proposals'

/** Blocks that would arrive beside one. Of a moved scene, only the heading is drawn. */
export interface Arrival {
  side: 'before' | 'after'
  blocks: Block[]
  moved?: true
}

/** What the open proposals would do at one block. */
export interface BlockMarks {
  /** The block as it was when they were worked out. */
  of: Block
  /** Each gives one edit's changes to the words. They are worked out only when the block is drawn. */
  rewordings: (() => Splice[])[]
  kind?: BlockKind
  leaves?: 'remove' | 'move'
  arrivals: Arrival[]
  /** The proposals whose name and buttons stand below it. */
  tags: Proposal[]
}

export interface Pencil {
  marks: Map<string, BlockMarks>
  /** The first block of each edit, by `placeKey`. */
  places: Map<string, string>
}

/** Edits that are at most this many blocks apart share a tag. */
const NEAR = 8
/** From this many characters on, reading a proposal is worth a step of its own. */
const LARGE_PAYLOAD = 50_000

export const placeKey = (proposalId: string, edit: number) => `${proposalId} ${edit}`

/**
 * Works out the marks for the chosen edits against the text as it stands. One that no longer fits gets none.
 * The text must not change between the steps, and a small proposal has only one.
 */
export function* pencilFor(
  index: BlockIndex,
  open: readonly { proposal: Proposal; chosen: number[] }[],
): Steps<Pencil> {
  const pencil: Pencil = { marks: new Map(), places: new Map() }
  const at = (id: string) => {
    if (!pencil.marks.has(id))
      pencil.marks.set(id, { of: blockById(index, id)!, rewordings: [], arrivals: [], tags: [] })
    return pencil.marks.get(id)!
  }
  for (const { proposal, chosen } of open) {
    if (proposal.payload!.length > LARGE_PAYLOAD) yield
    const ends: number[] = []
    for (const edit of chosen) {
      const { changes = [], words = [] } = yield* editOf(index, proposal, edit)
      const ids = changes.flatMap((change) => mark(index, change, at))
      yield* mapInSteps(words, ({ id, splices }) => {
        const block = blockById(index, id)!
        at(id).rewordings.push(() => wordSplices(storedText(block), storedText(spliceBlock(block, splices))))
        ids.push(id)
      })
      if (ids.length === 0) continue
      const positions = Int32Array.from(ids, (id) => index.positionOf(id)).sort()
      const [first, last] = [positions[0]!, positions.at(-1)!]
      pencil.places.set(placeKey(proposal.proposal_id, edit), index.blocks[first]!.id)
      const scattered = last - first >= ids.length
      let end = scattered ? first : last
      // A tag never cuts a speech in two.
      while (end + 1 < index.blocks.length && isSpoken(index.blocks[end + 1]!)) end++
      ends.push(end)
    }
    for (const end of new Set(ends))
      if (!ends.some((next) => next > end && next <= end + NEAR)) at(index.blocks[end]!.id).tags.push(proposal)
  }
  return pencil
}

/** Where two proposals want the same words, the first, which is the newer, is drawn. */
export function splicesOf({ rewordings }: BlockMarks): Splice[] {
  const splices: Splice[] = []
  const isFree = ({ from, to }: Splice) => splices.every((taken) => taken.to < from || to < taken.from)
  for (const reword of rewordings) splices.push(...reword().filter(isFree))
  return splices
}

const payloadOf = cachedBy(({ payload }: Proposal): unknown => JSON.parse(payload!))

function* editOf(index: BlockIndex, proposal: Proposal, edit: number): Steps<Pick<ScriptPlan, 'changes' | 'words'>> {
  const { kind } = proposal
  if (kind === 'script') {
    const plan = (payloadOf(proposal) as ScriptPayload).plans[edit]!
    if (!(yield* planIsIntact(index, plan))) return {}
    return { changes: finish(scriptChanges(index, [{ ...plan, words: [] }])), words: plan.words }
  }
  if (kind !== 'novel') return {}
  try {
    const plans = planNovelEdits(index, [(payloadOf(proposal) as NovelPayload).edits[edit]!])
    return { changes: spliceProse(index, proseSplices(index, plans), () => '').changes }
  } catch (error) {
    if (error instanceof Refusal) return {}
    throw error
  }
}

/** Returns the ids of the blocks that it marked. */
function mark(index: BlockIndex, change: Change, at: (id: string) => BlockMarks): string[] {
  if (change.type === 'update') {
    const { id, kind } = change.block
    const current = blockById(index, id)!
    const marks = at(id)
    marks.rewordings.push(() => wordSplices(storedText(current), storedText(change.block)))
    if (kind !== current.kind) marks.kind ??= kind
    return [id]
  }
  const ids = 'ids' in change ? [...change.ids] : []
  for (const id of ids) at(id).leaves ??= change.type as 'remove' | 'move'
  if (change.type === 'remove') return ids
  const above = index.blocks[gapPosition(index, change.at) - 1]
  const { id } = above ?? index.blocks[0]!
  const side = above ? 'after' : 'before'
  if (change.type === 'insert') at(id).arrivals.push({ side, blocks: change.blocks })
  else at(id).arrivals.push({ side, blocks: [blockById(index, ids[0]!)!], moved: true })
  return [...ids, id]
}
