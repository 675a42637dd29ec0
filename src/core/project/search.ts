import type { Block, Run } from '../document/block'
import { cachedBy } from '../document/cached-by'
import { foldText } from '../document/fold-text'
import { normalizeRuns, sliceRuns, storedText } from '../document/runs'
import { finder, type FindOptions, type Match } from '../edits/find'

export const SEARCH_KINDS = ['character', 'location', 'prop', 'beat', 'comment', 'script', 'novel'] as const
/** The window also finds words in outlines, for which the tool has no kind. */
export const RESULT_KINDS = ['outline', ...SEARCH_KINDS] as const
export type SearchKind = (typeof RESULT_KINDS)[number]
export const MAX_QUERY_LENGTH = 500

export interface Query extends FindOptions {
  text: string
}

/** The matches of what a writer typed in a search field. */
export function matcherOf({ text, matchCase, wholeWord }: Query): (text: string) => Match[] {
  return finder(text, { matchCase, wholeWord, anyTypography: true })
}

/** Also blind to the shape of a quotation mark and the width of a space. The result holds no line break. */
export function foldForSearch(text: string): string {
  return foldText(text)
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[^\S ]/g, ' ')
}

const foldedBlock = cachedBy((block: Block) => foldForSearch(storedText(block)))
const foldedBlocks = cachedBy((blocks: readonly Block[]) => {
  const lines = blocks.map(foldedBlock)
  let length = 0
  return { text: lines.join('\n'), ends: lines.map((line) => (length += line.length + 1)) }
})

/** The positions of the blocks that hold `needle`, which is folded. It is one scan of a cached text. */
export function blocksHolding(blocks: readonly Block[], needle: string): number[] {
  const { text, ends } = foldedBlocks(blocks)
  const found: number[] = []
  if (!needle) return found
  for (let block = 0, at = text.indexOf(needle); at >= 0; at = text.indexOf(needle, ends[block])) {
    while (ends[block]! <= at) block++
    found.push(block)
  }
  return found
}

/** Near enough for a snippet, where only folding makes the match: "ß" for "ss", a full-width letter for a plain one. */
export function foldedMatch(text: string, needle: string): Match {
  const from = Math.min(Math.max(0, foldForSearch(text).indexOf(needle)), text.length)
  return { from, to: Math.min(text.length, from + needle.length) }
}

export interface Snippet {
  before: string
  match: string
  after: string
}

/** A match with up to `lead` and `trail` letters around it, on one line and cut between words where there are any. */
export function snippetOf(text: string, { from, to }: Match, lead: number, trail: number): Snippet {
  const oneLine = (words: string) => words.toWellFormed().replaceAll('\n', ' ')
  const [head, tail] = [text.slice(Math.max(0, from - lead), from), text.slice(to, to + trail)]
  return {
    before: oneLine(from > lead ? `…${head.replace(/^(?:\S{0,12}\s|\p{Cs})/u, '')}` : head),
    match: oneLine(text.slice(from, to)),
    after: oneLine(to + trail < text.length ? `${tail.replace(/(?:\s\S{0,12}|\p{Cs})$/u, '')}…` : tail),
  }
}

/** Matches count in the stored text. The new words take the look of the first letter that they replace, and are the writer's. */
export function replaceInRuns(runs: readonly Run[], matches: readonly Match[], text: string): Run[] {
  const result: Run[] = []
  let copied = 0
  for (const { from, to } of matches) {
    const { author: _author, ...marks } = sliceRuns(runs, from, to)[0]?.marks ?? {}
    result.push(...sliceRuns(runs, copied, from), { text, marks })
    copied = to
  }
  return normalizeRuns([...result, ...sliceRuns(runs, copied)])
}
