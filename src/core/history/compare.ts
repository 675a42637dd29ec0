import type { Block } from '../document/block'
import { hashContent } from '../document/hash'
import type { TitlePage } from '../document/manuscript'
import { storedText } from '../document/runs'
import { finish } from '../document/steps'
import { alignBlocks } from '../edits/align'
import { spellBlocks } from '../edits/preview'
import { pairScenes, type ScenePair } from './scene-pairs'

/** `restyled`: the same words, with another type, emphasis, number or card. */
type RowChange = 'same' | 'added' | 'removed' | 'reworded' | 'restyled'

export interface ComparedRow {
  change: RowChange
  before?: Block
  after?: Block
}

export interface ComparedScene extends ScenePair {
  /** Its first block's id, in the earlier text if that has the scene. */
  id: string
  rows: ComparedRow[]
  /** Whether any row differs. A scene that only moved has none that does. */
  edited: boolean
}

/** Every block of two texts, scene by scene, each beside its counterpart. */
export function compareScenes(before: readonly Block[], after: readonly Block[]): ComparedScene[] {
  return finish(pairScenes(before, after)).map(compareScene)
}

export function compareScene(pair: ScenePair): ComparedScene {
  const rows = compareRows(pair.before, pair.after)
  const { id } = pair.before[0] ?? pair.after[0]!
  return { ...pair, id, rows, edited: rows.some(({ change }) => change !== 'same') }
}

function compareRows(before: readonly Block[], after: readonly Block[]): ComparedRow[] {
  const partners = partnersOf(before, after)
  const rows: ComparedRow[] = []
  let added: ComparedRow[] = []
  let next = 0
  const closeGap = (end: number) => {
    while (next < end) rows.push({ change: 'removed', before: before[next++]! })
    for (const row of added) rows.push(row)
    added = []
  }
  for (const [position, block] of after.entries()) {
    const partner = before[partners[position]!]
    if (!partner) {
      added.push({ change: 'added', after: block })
      continue
    }
    closeGap(partners[position]!)
    rows.push({ change: changeOf(partner, block), before: partner, after: block })
    next++
  }
  closeGap(before.length)
  return rows
}

/** Blocks go by their ids, and those that only one text has by their words. */
export function partnersOf(old: readonly Block[], blocks: readonly Block[]): number[] {
  if (old.length === blocks.length && blocks.every(({ id }, at) => id === old[at]!.id)) return [...blocks.keys()]
  const known = new Set(old.map(({ id }) => id))
  return alignBlocks(
    old,
    blocks.map((block) => (known.has(block.id) ? block : { ...block, id: undefined })),
  )
}

function changeOf(before: Block, after: Block): RowChange {
  if (readsAlike(before, after)) return 'same'
  return storedText(before) === storedText(after) ? 'restyled' : 'reworded'
}

/** Most blocks are plain, and need no hashing. */
export function readsAlike(a: Block, b: Block): boolean {
  if (a.kind !== b.kind || storedText(a) !== storedText(b)) return false
  return (isPlain(a) && isPlain(b)) || hashContent(a) === hashContent(b)
}

const isPlain = ({ runs, attrs }: Block) => !attrs && runs.every((run) => !run.marks)

/** A title page as lines of text, to compare. */
export function spellTitlePage({ fields, paragraphs }: TitlePage): string {
  return paragraphs ? spellBlocks(paragraphs).trim() : fields.map(({ key, value }) => `${key}: ${value}`).join('\n')
}
