import type { Block } from '../../document/block'
import { cachedBy } from '../../document/cached-by'
import { storedText } from '../../document/runs'
import type { Point } from '../../edits/chapter-text'
import { occurrences } from '../../edits/find-once'
import type { Span } from '../../edits/spans'
import { diffWords } from '../../edits/word-diff'
import type { CommentAnchor } from './comment-events'

/** So many letters around a quote tell it from its twins. */
const TELLING_CONTEXT = 24
/** A shorter quote may be written anew by chance. */
const TELLING_QUOTE = 10
/** The share of a quote that must be left for it to count as the same words. */
const LEAST_LEFT = 0.5

/** Splitting and joining lines changes nothing but the white space. */
export const squeeze = (text = ''): string => text.replace(/\s+/g, '')

const lettersOf = cachedBy((block: Block) => squeeze(storedText(block)))
const flatten = cachedBy((blocks: readonly Block[]) => {
  const letters = blocks.map(lettersOf)
  let length = 0
  return { text: letters.join(''), starts: letters.map((own) => (length += own.length) - own.length) }
})

function pointOfLetter(blocks: readonly Block[], letter: number): Point {
  const { starts } = flatten(blocks)
  const block = starts.findLastIndex((start) => start <= letter)
  return { block, offset: [...storedText(blocks[block]!).matchAll(/\S/g)][letter - starts[block]!]!.index }
}

export function isRepeated(blocks: readonly Block[], quote: string): boolean {
  const { text } = flatten(blocks)
  return text.indexOf(squeeze(quote)) !== text.lastIndexOf(squeeze(quote))
}

/** Where the quoted words stand now, letter for letter. The same words in other surroundings are not taken for them. */
export function findQuote(blocks: readonly Block[], anchor: CommentAnchor): Span | undefined {
  const { text } = flatten(blocks)
  const [before, quote, after] = [squeeze(anchor.before), squeeze(anchor.quote), squeeze(anchor.after)]
  const speaksForItself = !anchor.repeated && quote.length >= TELLING_QUOTE
  let least = speaksForItself ? 0 : Math.min(TELLING_CONTEXT, before.length + after.length)
  let best: number | undefined
  for (const at of occurrences(text, quote)) {
    let [left, right] = [0, 0]
    while (left < before.length && text[at - 1 - left] === before.at(-1 - left)) left++
    while (right < after.length && text[at + quote.length + right] === after[right]) right++
    if (left + right >= least) [best, least] = [at, left + right + 1]
  }
  if (best === undefined) return undefined
  const last = pointOfLetter(blocks, best + quote.length - 1)
  return { from: pointOfLetter(blocks, best), to: { ...last, offset: last.offset + 1 } }
}

/** What is left of words that were both moved and rewritten: in their own block, or beside what they stood beside. */
export function findRemains(blocks: readonly Block[], anchor: CommentAnchor, home: number): Span | undefined {
  const { text } = flatten(blocks)
  const [before, after] = [squeeze(anchor.before), squeeze(anchor.after)]
  const [lead, trail] = [before.slice(-TELLING_CONTEXT), after.slice(0, TELLING_CONTEXT)]
  const beside = [
    ...occurrences(text, lead).map((at) => at + lead.length),
    ...occurrences(text, trail).map((at) => at - 1),
  ].filter((letter) => letter >= 0 && letter < text.length)
  const candidates = home < 0 ? [] : [home]
  if (beside.length <= 2) candidates.push(...beside.map((letter) => pointOfLetter(blocks, letter).block))
  for (const block of new Set(candidates)) {
    const left = remainsIn(storedText(blocks[block]!), anchor)
    if (left) return { from: { block, offset: left.from }, to: { block, offset: left.to } }
  }
  return undefined
}

function remainsIn(text: string, { before = '', quote, after = '' }: CommentAnchor) {
  const enough = squeeze(quote).length * LEAST_LEFT
  if (text.length < enough) return undefined
  const [lead, trail] = [before.split('\n').at(-1)!, after.split('\n')[0]!]
  const [start, end] = [lead.length, lead.length + quote.length]
  let [read, written, kept] = [0, 0, 0]
  let range: { from: number; to: number } | undefined
  for (const piece of diffWords(lead + quote + trail, text)) {
    const [from, to] = [Math.max(start - read, 0), Math.min(end - read, piece.text.length)]
    const letters = piece.kind === 'same' && from < to ? squeeze(piece.text.slice(from, to)).length : 0
    if (letters > 0) range = { from: range?.from ?? written + from, to: written + to }
    kept += letters
    if (piece.kind !== 'added') read += piece.text.length
    if (piece.kind !== 'removed') written += piece.text.length
  }
  return kept >= enough ? range : undefined
}
