import type { Block, ScriptKind } from '../document/block'
import type { BlockIndex } from '../document/block-index'
import { sceneRanges, type SceneRange } from '../document/scenes'
import { mapInSteps, type Steps } from '../document/steps'
import type { BeatFields } from '../project/beats'
import type { BlockSplices } from './blocks'
import { blockById, isIntact, type Change, type Line } from './change'
import type { Preview } from './preview'
import { spliceBlock } from './rewrite'
import type { Splice } from './word-diff'

/** One edit of a script, checked and worked out. Plain data: it waits in a proposal and is drawn in the window. */
export interface ScriptPlan {
  preview: Preview
  /** The blocks that it touches or anchors to, as they were. */
  lines: Line[]
  /** The blocks that it replaces, removes or moves as a whole. Nothing may come between them, or end the scene. */
  span?: { ids: string[]; scene?: true }
  changes?: Change[]
  /** Kept apart from `changes`, so that several edits can share a line. */
  words?: BlockSplices[]
  retype?: { id: string; kind: ScriptKind }
  beat?: Omit<BeatFields, 'episodeId'> & { id: string }
}

/** Whether an edit would still do just what its preview showed. */
export function* planIsIntact(index: BlockIndex, { lines, span }: ScriptPlan): Steps<boolean> {
  if ((yield* mapInSteps(lines, (line) => isIntact(index, line))).includes(false)) return false
  if (!span) return true
  const start = index.positionOf(span.ids[0]!)
  const isSpan = (scene: SceneRange) => scene.start === start && scene.end === start + span.ids.length
  if (span.scene && !sceneRanges(index.blocks).some(isSpan)) return false
  return span.ids.every((id, at) => index.blocks[start + at]?.id === id)
}

export function plansOverlap(a: ScriptPlan, b: ScriptPlan): boolean {
  if (a.beat || b.beat) return false
  if (takesFrom(a, b) || takesFrom(b, a) || (a.retype && a.retype.id === b.retype?.id)) return true
  const theirs = new Map(b.words?.map(({ id, splices }) => [id, splices]))
  const meet = (x: Splice, y: Splice) => x.from === y.from || (x.from < y.to && y.from < x.to)
  return (a.words ?? []).some(({ id, splices }) => splices.some((x) => theirs.get(id)?.some((y) => meet(x, y))))
}

function takesFrom(taker: ScriptPlan, other: ScriptPlan): boolean {
  const taken = new Set(taker.span?.ids)
  return other.lines.some((line) => taken.has(line.id))
}

/** What intact plans, taken together, do to the script as it stands. */
export function* scriptChanges(index: BlockIndex, plans: readonly ScriptPlan[], author?: string): Steps<Change[]> {
  const updated = new Map<string, Block>()
  const words = plans.flatMap((plan) => plan.words ?? [])
  for (const [id, edits] of Map.groupBy(words, (edit) => edit.id)) {
    const splices = edits.flatMap((edit) => edit.splices).toSorted((x, y) => x.from - y.from)
    updated.set(id, spliceBlock(blockById(index, id)!, splices, author))
    yield
  }
  for (const { id, kind } of plans.flatMap((plan) => plan.retype ?? []))
    updated.set(id, { ...(updated.get(id) ?? blockById(index, id)!), kind })

  const changes: Change[] = [
    ...[...updated.values()].map((block) => ({ type: 'update' as const, block })),
    ...plans.flatMap((plan) => plan.changes ?? []),
  ]
  // The blank line of an empty script gives way to the first real ones.
  const blank = index.blocks.length === 1 && index.blocks[0]!.runs.length === 0
  const onlyInserts = changes.length > 0 && changes.every((change) => change.type === 'insert')
  return blank && onlyInserts ? [...changes, { type: 'remove', ids: [index.blocks[0]!.id] }] : changes
}

/** What a proposal for a script holds. */
export interface ScriptPayload {
  /** The script's hash, unless only the edits' own lines are guarded. */
  documentHash?: string
  plans: ScriptPlan[]
}
