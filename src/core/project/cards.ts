import type * as Y from 'yjs'
import type { Block } from '../document/block'
import { indexOf } from '../document/block-index'
import { storedText } from '../document/runs'
import { opensScene } from '../document/scenes'
import { blockTexts } from '../document/stored-blocks'
import { applyChanges } from '../edits/apply'
import { blockById } from '../edits/change'
import { writeText } from './shared-text'

/** The colours of index cards, in the order of the hues. */
export const CARD_COLORS = ['red', 'orange', 'olive', 'green', 'teal', 'blue', 'violet', 'pink'] as const

/** A scene's heading, and the position of its first synopsis or -1. */
function cardOf(doc: Y.Doc, headingId: string): { heading?: Block; synopsis: number } {
  const index = indexOf(doc)
  const { blocks } = index
  const start = index.positionOf(headingId)
  let at = start + 1
  while (blocks[at] && blocks[at]!.kind !== 'synopsis' && !opensScene(blocks[at]!)) at++
  const isOwn = blocks[at]?.kind === 'synopsis' && !blocks.slice(start, at).some(opensStretch)
  return { heading: blocks[start], synopsis: start >= 0 && isOwn ? at : -1 }
}

/** A synopsis below one of these is about the act or the section. */
const opensStretch = ({ kind }: Block) => kind === 'section' || kind === 'act_start' || kind === 'act_end'

export function readSummary(doc: Y.Doc, headingId: string): string {
  const { heading, synopsis } = cardOf(doc, headingId)
  return heading?.attrs?.summary ?? (synopsis < 0 ? '' : storedText(indexOf(doc).blocks[synopsis]!))
}

/**
 * Writes a card's text as the scene's synopsis, in which two people can type at once. A summary that a file brought
 * as an attribute of the heading becomes one with its first change.
 */
export function writeSummary(doc: Y.Doc, headingId: string, text: string, newId: () => string): void {
  const { heading, synopsis } = cardOf(doc, headingId)
  if (!heading) return
  const { summary, ...attrs } = heading.attrs ?? {}
  const { blocks, elements } = indexOf(doc)
  if (synopsis < 0 || summary !== undefined) {
    const block: Block = { id: newId(), kind: 'synopsis', runs: text ? [{ text }] : [] }
    applyChanges(doc, [
      { type: 'update', block: { ...heading, attrs } },
      { type: 'insert', at: { side: 'after', id: headingId }, blocks: [block] },
    ])
    return
  }
  const block = blocks[synopsis]!
  const texts = blockTexts(elements[synopsis]!)
  if (texts.length === 1) writeText(texts[0]!, text, storedText(block))
  else applyChanges(doc, [{ type: 'update', block: { ...block, runs: text ? [{ text }] : [] } }])
}

/** A card that was wiped leaves no blank line in the script. */
export function dropEmptySummary(doc: Y.Doc, headingId: string): void {
  const block = indexOf(doc).blocks[cardOf(doc, headingId).synopsis]
  if (block?.runs.length === 0) applyChanges(doc, [{ type: 'remove', ids: [block.id] }])
}

export function setSceneColor(doc: Y.Doc, headingId: string, color: string | undefined): void {
  const heading = blockById(indexOf(doc), headingId)
  if (heading) applyChanges(doc, [{ type: 'update', block: { ...heading, attrs: { ...heading.attrs, color } } }])
}
