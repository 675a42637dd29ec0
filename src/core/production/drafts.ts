import type * as Y from 'yjs'
import type { Block, PageLock } from '../document/block'
import { indexOf } from '../document/block-index'
import type { Production, RevisionSet } from '../document/manuscript'
import { sceneRanges } from '../document/scenes'
import { productionOf, writeScriptMeta } from '../document/stored-meta'
import { setBlocks } from '../edits/blocks'
import { writeBlock } from '../edits/write-block'
import { pagesOf } from '../layout/document-pages'
import { pageRevision } from '../layout/revisions'
import type { Snapshot } from '../project/version'
import { withAttrs } from './attrs'
import { obeyProduction } from './obey'

// The steps of a production draft. Each reads the document as it stands, so each needs a transaction of its own.

/** Writes marks, numbers or locks, which is no edit and so is not held to the rules. */
export function annotate(
  doc: Y.Doc,
  change: (block: Block, index: number) => Block,
  production: Production = {},
): void {
  const { blocks, elements } = indexOf(doc)
  const epoch = (productionOf(doc)?.epoch ?? 0) + 1
  doc.transact(() => {
    blocks.forEach((block, index) => {
      const changed = change(block, index)
      if (changed !== block) writeBlock(elements[index]!, block, changed)
    })
    writeScriptMeta(doc, { production: { ...production, epoch } })
  })
}

/** Fixes every scene's number, the provisional ones too. */
export function lockScenes(doc: Y.Doc): void {
  const numbers = new Map<number, string>()
  const { blocks } = indexOf(doc)
  // A file may give two scenes one number. The first keeps it.
  const seen = new Set<string | undefined>()
  const unique = blocks.map((block) =>
    block.kind === 'scene_heading' && seen.size === seen.add(block.attrs?.number).size
      ? withAttrs(block, { number: undefined })
      : block,
  )
  for (const { start, number } of sceneRanges(unique)) numbers.set(start, number)
  if (!productionOf(doc)?.scenesLocked) writeScriptMeta(doc, { settings: { showSceneNumbers: true } })
  annotate(doc, (block, index) => withAttrs(block, { number: numbers.get(index), prefixed: undefined }), {
    scenesLocked: true,
    lockedNumbers: [...numbers.values()],
  })
}

/** Scenes go by their position again. OMITTED headings stay until the writer deletes them. */
export function unlockScenes(doc: Y.Doc): void {
  annotate(doc, (block) => withAttrs(block, { number: undefined, prefixed: undefined }), {
    scenesLocked: undefined,
    lockedNumbers: undefined,
  })
}

/** Locks each page as it stands, A pages and merged ones too. */
export function lockPages(doc: Y.Doc): void {
  const pagination = pagesOf(doc)
  const locks = new Map<number, PageLock[]>()
  const pageRevisions: Record<string, string> = {}
  pagination.pages.forEach(({ label, block, offset }, page) => {
    locks.set(block, [...(locks.get(block) ?? []), { label, offset }])
    const set = pageRevision(pagination, page)
    if (set) pageRevisions[label] = set.id
  })
  annotate(doc, (block, index) => withAttrs(block, { pageLocks: locks.get(index) }), {
    pagesLocked: true,
    lastPage: pagination.pages.at(-1)!.label,
    pageRevisions,
  })
}

export function unlockPages(doc: Y.Doc): void {
  annotate(doc, (block) => withAttrs(block, { pageLocks: undefined }), {
    pagesLocked: undefined,
    lastPage: undefined,
    pageRevisions: undefined,
  })
}

/** Puts back the locks of an earlier state, and holds all that has been written since to them. */
export function restoreLocks(doc: Y.Doc, locked: Snapshot, newId: () => string): void {
  const { scenesLocked, lockedNumbers, pagesLocked, lastPage, pageRevisions } = locked.production ?? {}
  const locks = { scenesLocked, lockedNumbers, pagesLocked, lastPage, pageRevisions }
  const activeRevision = productionOf(doc)?.activeRevision
  const blocks = obeyProduction(locked.blocks, indexOf(doc).blocks, locks)
  writeScriptMeta(doc, { production: { scenesLocked: undefined, pagesLocked: undefined, activeRevision: undefined } })
  setBlocks(doc, blocks, newId)
  annotate(doc, (block) => block, { ...locks, activeRevision, unlockedVersion: undefined })
}

/** The list of sets with this one changed, or added at its end. */
export function withSet(production: Production | undefined, set: RevisionSet): RevisionSet[] {
  const sets = production?.revisions ?? []
  return sets.some(({ id }) => id === set.id) ? sets.map((one) => (one.id === set.id ? set : one)) : [...sets, set]
}

/** From now on changes are marked with this set, or with none. */
export function markWith(doc: Y.Doc, set: RevisionSet | undefined): void {
  annotate(doc, (block) => block, {
    activeRevision: set?.id,
    ...(set && { revisions: withSet(productionOf(doc), set) }),
  })
}

/** Closes a set. What is locked is locked afresh, so that the numbers and A pages that go out never change again. */
export function issueRevision(doc: Y.Doc, set: RevisionSet): void {
  if (productionOf(doc)?.scenesLocked) lockScenes(doc)
  if (productionOf(doc)?.pagesLocked) lockPages(doc)
  const revisions = withSet(productionOf(doc), { ...set, issued: true })
  annotate(doc, (block) => block, { revisions, activeRevision: undefined })
}
