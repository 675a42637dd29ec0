import type { Block, BlockContent } from '../document/block'
import { cachedBy } from '../document/cached-by'
import { printedText, storedText } from '../document/runs'
import { storedOffset } from './rewrite'

const SCENE_BREAK = '* * *'

/** A spot in a chapter: a block's position, and an offset in its stored text. */
export interface Point {
  block: number
  offset: number
}

/** A chapter as the tools see it. */
export interface ChapterText {
  /** Its blocks, with scene breaks spelled out so that they can be found and edited like any words. */
  blocks: readonly Block[]
  /** The printed text of each block that has any, with a blank line between. */
  text: string
  paragraphs: { block: number; start: number; end: number }[]
}

export const chapterText = cachedBy((stored: readonly Block[]): ChapterText => {
  const blocks = stored.map((block) => (isBareBreak(block) ? { ...block, runs: [{ text: SCENE_BREAK }] } : block))
  const chapter: ChapterText = { blocks, text: '', paragraphs: [] }
  for (const [position, block] of blocks.entries()) {
    const text = printedText(block)
    if (!text) continue
    if (chapter.text) chapter.text += '\n\n'
    chapter.paragraphs.push({ block: position, start: chapter.text.length, end: chapter.text.length + text.length })
    chapter.text += text
  }
  return chapter
})

function isBareBreak(block: BlockContent): boolean {
  return block.kind === 'scene_break' && block.runs.length === 0
}

/** Takes an edited block back from the spelling of `chapterText`: three stars are a scene break, and nothing else is. */
export function settleBreak<B extends BlockContent>(block: B): B {
  if (/^\* ?\* ?\*$/.test(storedText(block))) return { ...block, kind: 'scene_break', runs: [] }
  return block.kind === 'scene_break' ? { ...block, kind: 'paragraph' } : block
}

/** The spot at an offset in the chapter's text, which must not lie inside a blank line. */
export function pointAt({ blocks, paragraphs }: ChapterText, offset: number, side: 'before' | 'after'): Point {
  const { block, start } = paragraphs.findLast((paragraph) => paragraph.start <= offset) ?? { block: 0, start: 0 }
  return { block, offset: storedOffset(blocks[block]!.runs, offset - start, side) }
}

export function comparePoints(a: Point, b: Point): number {
  return a.block - b.block || a.offset - b.offset
}
