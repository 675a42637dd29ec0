import type * as Y from 'yjs'
import type { Block, BlockContent } from '../document/block'
import { indexOf, type BlockIndex } from '../document/block-index'
import { sceneAt } from '../document/scenes'
import { finish, type Steps } from '../document/steps'
import { alignBlocks, type Draft } from './align'
import { applyChanges } from './apply'
import { blockById, sameBlock, type Change, type Gap } from './change'
import { spliceBlock } from './rewrite'
import type { Splice } from './word-diff'

/** Positions of blocks, `to` excluded. */
export interface BlockRange {
  from: number
  to: number
}

/**
 * The least changes that make a range equal to `drafts`. A draft keeps its id unless a block outside the range has it.
 * `write` says what becomes of a draft, given the old block that it continues, if any.
 */
export function* changesToMatch(
  index: BlockIndex,
  { from, to }: BlockRange,
  drafts: readonly Draft[],
  newId: () => string,
  write: (draft: BlockContent, old?: Block) => BlockContent = (draft) => draft,
): Steps<Change[]> {
  const old = index.blocks.slice(from, to)
  const used = new Set<string>()
  const usable = drafts.map((draft) => {
    if (draft.id === undefined) return draft
    const position = index.positionOf(draft.id)
    if (used.has(draft.id) || (position >= 0 && (position < from || position >= to))) return { ...draft, id: undefined }
    used.add(draft.id)
    return draft
  })
  const partners = alignBlocks(old, usable)
  const changes: Change[] = []
  let at: Gap = { side: 'before', id: index.blocks[from]?.id ?? null }
  for (const [position, draft] of usable.entries()) {
    const partner = old[partners[position]!]
    if (partner) at = { side: 'after', id: partner.id }
    if (partner === draft) continue
    yield
    const block = { ...write(draft, partner), id: partner?.id ?? draft.id ?? newId() }
    const last = changes.at(-1)
    if (partner) {
      if (!sameBlock(partner, block)) changes.push({ type: 'update', block })
    } else if (last?.type === 'insert' && last.at === at) last.blocks.push(block)
    else changes.push({ type: 'insert', at, blocks: [block] })
  }
  const kept = new Set(partners)
  const ids = old.filter((_, position) => !kept.has(position)).map((block) => block.id)
  return ids.length > 0 ? [...changes, { type: 'remove', ids }] : changes
}

/**
 * Makes a range, by default the whole document, equal to `drafts` with the least change. An empty range inserts,
 * and no drafts delete.
 */
export function setBlocks(doc: Y.Doc, drafts: readonly Draft[], newId: () => string, range?: BlockRange): void {
  const index = indexOf(doc)
  applyChanges(doc, finish(changesToMatch(index, range ?? { from: 0, to: index.blocks.length }, drafts, newId)))
}

/** Moves a scene before another heading, or to the end. Its blocks keep their ids, so comments follow. */
export function moveScene(doc: Y.Doc, headingId: string, beforeId: string | null): void {
  const index = indexOf(doc)
  const scene = sceneAt(index.blocks, index.positionOf(headingId))
  if (!scene || beforeId === headingId || beforeId === (index.blocks[scene.end]?.id ?? null)) return
  const ids = index.blocks.slice(scene.start, scene.end).map((block) => block.id)
  applyChanges(doc, [{ type: 'move', at: { side: 'before', id: beforeId }, ids }])
}

/** Stretches of one block's printed text and what replaces each, in order and apart. */
export interface BlockSplices {
  id: string
  splices: Splice[]
}

/** Replaces words in blocks, leaving emphasis, notes and boneyard around them alone. */
export function spliceChanges(index: BlockIndex, edits: readonly BlockSplices[], author?: string): Change[] {
  return edits.map(({ id, splices }) => ({
    type: 'update',
    block: spliceBlock(blockById(index, id)!, splices, author),
  }))
}
