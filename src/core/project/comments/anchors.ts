import { fromBase64, toBase64 } from 'lib0/buffer'
import * as Y from 'yjs'
import { indexOf } from '../../document/block-index'
import { blockTexts } from '../../document/stored-blocks'
import { comparePoints, type Point } from '../../edits/chapter-text'
import { textOf, wholeBlock, type Span } from '../../edits/spans'
import { CONTEXT_LENGTH, MAX_QUOTE_LENGTH, type CommentAnchor } from './comment-events'
import { findQuote, findRemains, isRepeated, squeeze } from './find-quote'

/** How many blocks on each side may give an anchor its context. */
const CONTEXT_BLOCKS = 8

/** Follows a spot through everyone's typing. A start keeps to the letter after it, and an end to the one before. */
export function relativePoint(doc: Y.Doc, { block, offset }: Point, end: 'from' | 'to'): Y.RelativePosition {
  const element = indexOf(doc).elements[block]!
  return Y.createRelativePositionFromTypeIndex(blockTexts(element)[0] ?? element, offset, end === 'from' ? 0 : -1)
}

/** An anchor on some words. */
export function anchorOnWords(doc: Y.Doc, span: Span): CommentAnchor {
  const encode = (end: 'from' | 'to') => toBase64(Y.encodeRelativePosition(relativePoint(doc, span[end], end)))
  return { ...quoteOf(doc, span), range: { from: encode('from'), to: encode('to') } }
}

/** An anchor on a block, whatever it comes to say. */
export function anchorOnLine(doc: Y.Doc, block: number): CommentAnchor {
  return quoteOf(doc, wholeBlock(indexOf(doc).blocks, block))
}

function quoteOf(doc: Y.Doc, span: Span): CommentAnchor {
  const { blocks } = indexOf(doc)
  const start = { block: Math.max(0, span.from.block - CONTEXT_BLOCKS), offset: 0 }
  const end = wholeBlock(blocks, Math.min(blocks.length - 1, span.to.block + CONTEXT_BLOCKS)).to
  const quote = textOf(blocks, span).slice(0, MAX_QUOTE_LENGTH).toWellFormed()
  return {
    blockId: blocks[span.from.block]!.id,
    quote,
    before: textOf(blocks, { from: start, to: span.from }).slice(-CONTEXT_LENGTH).toWellFormed(),
    after: textOf(blocks, { from: span.to, to: end }).slice(0, CONTEXT_LENGTH).toWellFormed(),
    ...(isRepeated(blocks, quote) && { repeated: true }),
  }
}

/**
 * Where an anchor's words are now, or undefined if they are gone. Its range follows typing and rewrites. Yjs cannot
 * move text, so after a split, a join or a move the words are new ones, and are found by their quote.
 */
export function locateAnchor(doc: Y.Doc, anchor: CommentAnchor): Span | undefined {
  const index = indexOf(doc)
  const { blocks } = index
  const home = index.positionOf(anchor.blockId)
  if (!anchor.range && home >= 0) return wholeBlock(blocks, home)
  const held = anchor.range && heldSpan(doc, anchor.range)
  const heldWords = held && squeeze(textOf(blocks, held))
  if (!heldWords) return findQuote(blocks, anchor) ?? findRemains(blocks, anchor, home)
  if (heldWords === squeeze(anchor.quote)) return held
  // A split inside the words leaves only their first half in the range.
  const found = findQuote(blocks, anchor)
  const overlaps = found && comparePoints(found.from, held.to) < 0 && comparePoints(held.from, found.to) < 0
  return overlaps && heldWords.length < squeeze(anchor.quote).length ? found : held
}

/** An end whose block is gone falls back to the edge of the other end's. */
function heldSpan(doc: Y.Doc, range: { from: string; to: string }): Span | undefined {
  const [from, to] = [heldPoint(doc, range.from), heldPoint(doc, range.to)]
  const standing = from ?? to
  if (!standing) return undefined
  const span = { ...wholeBlock(indexOf(doc).blocks, standing.block), ...(from && { from }), ...(to && { to }) }
  return comparePoints(span.from, span.to) < 0 ? span : undefined
}

function heldPoint(doc: Y.Doc, encoded: string): Point | undefined {
  let absolute
  try {
    absolute = Y.createAbsolutePositionFromRelativePosition(Y.decodeRelativePosition(fromBase64(encoded)), doc)
  } catch {
    // Another program may have written the range. The quote still finds the words.
    return undefined
  }
  const element: unknown = absolute?.type.parent
  if (!(element instanceof Y.XmlElement) || element._item!.deleted) return undefined
  const block = indexOf(doc).positionOf(element.getAttribute('id') ?? '')
  return block < 0 ? undefined : { block, offset: absolute!.index }
}
