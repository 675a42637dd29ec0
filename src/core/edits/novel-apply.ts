import * as Y from 'yjs'
import type { Block } from '../document/block'
import { indexOf } from '../document/block-index'
import { storedText } from '../document/runs'
import { blockElements, blockTexts, readBlock } from '../document/stored-blocks'
import { applyChanges } from './apply'
import type { Change } from './change'
import { chapterText, comparePoints, type Point } from './chapter-text'
import { occurrences } from './find-once'
import { PARAGRAPH_MARK } from './novel-ops'
import { endOf, piecesOf, spliceProse, type ProseSplice, type Stretch } from './prose-splice'

/** A Yjs relative position as JSON. `past` reaches into a scene break, whose stars are not stored. */
interface Anchor {
  position: unknown
  past: number
}

/** The words that one edit left, and what undoes them. It is plain data, and outlives a restart. */
export interface EditedWords {
  from: Anchor
  to: Anchor
  text: string
  earlier: Block[]
  /** The edit added whole paragraphs. */
  paragraphs: boolean
  /** Words around them that made them unique. Splitting or moving a paragraph rewrites it, and loses the anchors. */
  surroundings: [lead: string, trail: string][]
}

const CONTEXT = 30

export function applyProseSplices(doc: Y.Doc, splices: readonly ProseSplice[], newId: () => string): EditedWords[] {
  const { changes, stretches } = spliceProse(indexOf(doc), splices, newId)
  const old = chapterText(indexOf(doc).blocks).blocks
  applyChanges(doc, changes)

  // Read without the index, which is behind while a caller's transaction lasts.
  const elements = blockElements(doc)
  const { blocks } = chapterText(elements.map(readBlock))
  const all = enclosed(flatText(blocks))
  const anchor = ({ block, offset }: Point, side: -1 | 0): Anchor => {
    const text = blockTexts(elements[block]!)[0] ?? elements[block]!
    const position = Y.createRelativePositionFromTypeIndex(text, Math.min(offset, text.length), side)
    return { position: Y.relativePositionToJSON(position), past: Math.max(0, offset - text.length) }
  }

  return splices.map((splice, at) => {
    const added = addedParagraphs(old, splice, blocks, stretches[at]!)
    const { from, to } = added ?? stretches[at]!
    const text = flatText(piecesOf(blocks, { from, to }))
    const lead = (PARAGRAPH_MARK + storedText(blocks[from.block]!).slice(0, from.offset)).slice(-CONTEXT)
    const trail = (storedText(blocks[to.block]!).slice(to.offset) + PARAGRAPH_MARK).slice(0, CONTEXT)
    const choices: [string, string][] = [
      [lead, trail],
      [lead, ''],
      ['', trail],
      ['', ''],
    ]
    const tells = ([before, after]: [string, string]) => (before + after).length > 1 || text.length >= CONTEXT
    return {
      // Each anchor holds on to the edit's own first or last letter, so typing right beside the words stays outside.
      from: anchor(from, text ? 0 : -1),
      to: anchor(to, -1),
      text,
      earlier: piecesOf(old, splice),
      paragraphs: added !== undefined,
      surroundings: choices.filter((pair) => tells(pair) && occurrences(all, pair.join(text)).length === 1),
    }
  })
}

/** Where a splice only put new paragraphs between old ones: those paragraphs, without the break that leads to them. */
function addedParagraphs(old: readonly Block[], splice: ProseSplice, blocks: readonly Block[], { from, to }: Stretch) {
  const { pieces } = splice
  if (pieces.length === 1 || comparePoints(splice.from, splice.to) !== 0) return undefined
  if (pieces[0]!.runs.length === 0 && comparePoints(splice.to, endOf(old, splice.to.block)) === 0)
    return { from: { block: from.block + 1, offset: 0 }, to }
  if (pieces.at(-1)!.runs.length === 0 && from.offset === 0) return { from, to: endOf(blocks, to.block - 1) }
  return undefined
}

/** The changes that undo edits in the chapter as it now stands, or nothing if their words are no longer as they left them. */
export function planProseUndo(doc: Y.Doc, edits: readonly EditedWords[], newId: () => string): Change[] | undefined {
  const splices: ProseSplice[] = []
  for (const edit of edits) {
    const stretch = locate(doc, edit)
    if (!stretch) return undefined
    const pieces = edit.paragraphs ? [{ ...indexOf(doc).blocks[stretch.from.block]!, runs: [] }] : edit.earlier
    splices.push({ ...stretch, pieces, dropEmpty: edit.paragraphs })
  }
  splices.sort((a, b) => comparePoints(a.from, b.from))
  if (splices.some((splice, at) => at > 0 && comparePoints(splice.from, splices[at - 1]!.to) < 0)) return undefined
  return spliceProse(indexOf(doc), splices, newId).changes
}

function locate(doc: Y.Doc, edit: EditedWords): Stretch | undefined {
  const { blocks } = chapterText(indexOf(doc).blocks)
  const [from, to] = [resolve(doc, edit.from), resolve(doc, edit.to)]
  const anchored = from.point &&
    to.point &&
    comparePoints(from.point, to.point) <= 0 && { from: from.point, to: to.point }
  const holds = anchored && flatText(piecesOf(blocks, anchored)) === edit.text
  if (holds && (edit.text || !from.lost)) return anchored
  if (from.lost || to.lost) {
    const all = enclosed(flatText(blocks))
    for (const [lead, trail] of edit.surroundings) {
      const found = occurrences(all, lead + edit.text + trail)
      if (found.length !== 1) continue
      const start = found[0]! + lead.length - PARAGRAPH_MARK.length
      return { from: flatPoint(blocks, start), to: flatPoint(blocks, start + edit.text.length) }
    }
  }
  return holds ? anchored : undefined
}

/** Where an anchor stands, and whether the letter or block that it held on to is gone. */
function resolve(doc: Y.Doc, anchor: Anchor): { point?: Point; lost: boolean } {
  const relative = Y.createRelativePositionFromJSON(anchor.position)
  const absolute = Y.createAbsolutePositionFromRelativePosition(relative, doc)
  const element: unknown = absolute?.type instanceof Y.XmlText ? absolute.type.parent : absolute?.type
  const block = indexOf(doc).elements.indexOf(element as Y.XmlElement)
  if (!absolute || block < 0) return { lost: true }
  const lost = relative.item !== null && Y.getItem(doc.store, relative.item).deleted
  return { point: { block, offset: absolute.index + anchor.past }, lost }
}

function flatText(blocks: readonly Block[]): string {
  return blocks.map(storedText).join(PARAGRAPH_MARK)
}

function enclosed(text: string): string {
  return PARAGRAPH_MARK + text + PARAGRAPH_MARK
}

function flatPoint(blocks: readonly Block[], flatOffset: number): Point {
  let [block, offset] = [0, flatOffset]
  while (offset > endOf(blocks, block).offset) offset -= endOf(blocks, block++).offset + 1
  return { block, offset }
}
