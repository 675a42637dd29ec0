import type { Block, BlockKind } from '@core/document/block'
import type { BlockIndex } from '@core/document/block-index'
import { storedText } from '@core/document/runs'
import { finish } from '@core/document/steps'
import { blockById, gapPosition, type Change } from '@core/edits/change'
import { planNovelEdits, proseSplices, type NovelPayload } from '@core/edits/novel-ops'
import { spliceProse } from '@core/edits/prose-splice'
import { planIsIntact, scriptChanges, type ScriptPayload } from '@core/edits/script-plan'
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
  splices: Splice[]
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

export const placeKey = (proposalId: string, edit: number) => `${proposalId} ${edit}`

/** Works out the marks for the chosen edits against the text as it stands. One that no longer fits gets none. */
export function pencilFor(index: BlockIndex, open: readonly { proposal: Proposal; chosen: number[] }[]): Pencil {
  const pencil: Pencil = { marks: new Map(), places: new Map() }
  const at = (id: string) => {
    if (!pencil.marks.has(id)) pencil.marks.set(id, { splices: [], arrivals: [], tags: [] })
    return pencil.marks.get(id)!
  }
  for (const { proposal, chosen } of open) {
    const ends: number[] = []
    for (const edit of chosen) {
      const changes = changesOf(index, proposal, edit)
      const ids = changes.flatMap((change) => mark(index, change, at))
      ids.sort((a, b) => index.positionOf(a) - index.positionOf(b))
      if (ids.length === 0) continue
      pencil.places.set(placeKey(proposal.proposal_id, edit), ids[0]!)
      const scattered = index.positionOf(ids.at(-1)!) - index.positionOf(ids[0]!) >= ids.length
      let end = index.positionOf(scattered ? ids[0]! : ids.at(-1)!)
      // A tag never cuts a speech in two.
      while (end + 1 < index.blocks.length && isSpoken(index.blocks[end + 1]!)) end++
      ends.push(end)
    }
    for (const end of new Set(ends))
      if (!ends.some((next) => next > end && next <= end + NEAR)) at(index.blocks[end]!.id).tags.push(proposal)
  }
  return pencil
}

function changesOf(index: BlockIndex, { kind, payload }: Proposal, edit: number): Change[] {
  if (kind === 'script') {
    const plan = (payload as ScriptPayload).plans[edit]!
    return planIsIntact(index, plan) ? finish(scriptChanges(index, [plan])) : []
  }
  if (kind !== 'novel') return []
  try {
    const plans = planNovelEdits(index, [(payload as NovelPayload).edits[edit]!])
    return spliceProse(index, proseSplices(index, plans), () => '').changes
  } catch (error) {
    if (error instanceof Refusal) return []
    throw error
  }
}

/** Returns the ids of the blocks that it marked. */
function mark(index: BlockIndex, change: Change, at: (id: string) => BlockMarks): string[] {
  if (change.type === 'update') {
    const { id, kind } = change.block
    const current = blockById(index, id)!
    const marks = at(id)
    // Where two proposals want the same words, the first, which is the newer, is drawn.
    const isFree = ({ from, to }: Splice) => marks.splices.every((taken) => taken.to < from || to < taken.from)
    marks.splices.push(...wordSplices(storedText(current), storedText(change.block)).filter(isFree))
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
