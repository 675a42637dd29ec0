import type { Block, Run } from '../document/block'
import type { BlockIndex } from '../document/block-index'
import { printedText, sliceRuns, storedText } from '../document/runs'
import type { NovelEdit } from '../protocol/edits'
import { alignBlocks, type Draft } from './align'
import { chapterText, comparePoints, pointAt, type ChapterText } from './chapter-text'
import type { Match } from './find'
import { findOnce } from './find-once'
import type { Preview } from './preview'
import { endOf, piecesOf, type ProseSplice } from './prose-splice'
import { invalidEdit, planEach, refuseOverlaps, required } from './refusals'
import { spliceBlock } from './rewrite'
import type { Splice } from './word-diff'

/** One edit, found in a chapter's text as it stands. */
export interface NovelPlan {
  preview: Preview
  found: Match
  splice: Splice
}

/** Stands between paragraphs while they are edited as one text. Edits cannot hold it: it is read as a line break. */
export const PARAGRAPH_MARK = '\u2029'
const BLANK_LINE = /\n\s*\n/g

/** Finds each edit's words in the chapter, changing nothing. */
export function planNovelEdits(index: BlockIndex, edits: readonly NovelEdit[]): NovelPlan[] {
  const chapter = chapterText(index.blocks)
  const end = chapter.text.length
  let empty = end === 0
  const plans = planEach(edits, (edit): NovelPlan => {
    const { op } = edit
    const text = required(edit, op === 'replace' ? 'replace' : 'text').replaceAll(BLANK_LINE, '\n\n')
    if (op !== 'replace' && !(op === 'append' ? text.trim() : text))
      throw invalidEdit('"text" is empty. Give the words to add.')
    if (op === 'append') {
      const after = text.replace(/^\s*\n/, '').trimEnd()
      const splice = { from: end, to: end, text: empty ? after : `\n\n${after}` }
      empty = false
      return { preview: { op, before: '', after }, found: splice, splice }
    }
    const before = required(edit, 'find')
    const found = findOnce(chapter.text, before, 'chapter')
    const after = op === 'replace' ? text : op === 'insert_before' ? text + before : before + text
    const splice = {
      from: op === 'insert_after' ? found.to : found.from,
      to: op === 'insert_before' ? found.from : found.to,
      text,
    }
    return { preview: { op, before, after }, found, splice: wholeBlankLines(chapter, splice) }
  })
  const removes = (a: NovelPlan, b: NovelPlan) =>
    a.splice.from < a.splice.to &&
    a.splice.from < Math.max(b.found.to, b.splice.to) &&
    Math.min(b.found.from, b.splice.from) < a.splice.to
  refuseOverlaps(plans, (a, b) => removes(a, b) || removes(b, a))
  return plans
}

/** Widens a splice that starts or ends in the middle of the blank line between two paragraphs. */
function wholeBlankLines({ paragraphs }: ChapterText, { from, to, text }: Splice): Splice {
  const [left, right] = [from, to].map((offset) => paragraphs.some(({ start }) => start === offset + 1) && offset > 0)
  const wider = `${left ? '\n' : ''}${text}${right ? '\n' : ''}`
  return { from: left ? from - 1 : from, to: right ? to + 1 : to, text: wider }
}

/** What plans, taken together, put in place of which stretches, in the chapter's order. */
export function proseSplices(index: BlockIndex, plans: readonly NovelPlan[], author?: string): ProseSplice[] {
  const chapter = chapterText(index.blocks)
  const { blocks } = chapter
  const splices: ProseSplice[] = []
  for (const splice of plans.map((plan) => plan.splice).toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    const next = rewriteStretch(chapter, splice, author)
    const wholeParagraphs = next.from.offset === 0 && comparePoints(next.to, endOf(blocks, next.to.block)) === 0
    // A paragraph that loses all its words goes with them.
    if (wholeParagraphs && next.pieces.length === 1 && next.pieces[0]!.runs.length === 0) {
      const after = blocks[next.to.block + 1]
      if (after) Object.assign(next, { to: { block: next.to.block + 1, offset: 0 }, pieces: [{ ...after, runs: [] }] })
      else if (next.from.block > 0)
        Object.assign(next, {
          from: endOf(blocks, next.from.block - 1),
          pieces: [{ ...blocks[next.from.block - 1]!, runs: [] }],
        })
    }
    const taken = splices.at(-1)?.to
    if (taken && comparePoints(next.from, taken) < 0) next.from = taken
    if (comparePoints(next.to, next.from) < 0) next.to = next.from
    splices.push(next)
  }
  return splices
}

function rewriteStretch(chapter: ChapterText, splice: Splice, author: string | undefined): ProseSplice {
  const { blocks } = chapter
  const inserts = splice.from === splice.to
  // A new paragraph starts behind the notes that close the one before.
  const from = pointAt(chapter, splice.from, inserts && !splice.text.startsWith('\n\n') ? 'before' : 'after')
  const to = inserts ? from : pointAt(chapter, splice.to, 'before')
  const covered = blocks.slice(from.block, to.block + 1)
  const old = joined(piecesOf(blocks, { from, to }))
  // One letter on either side tells an insertion what emphasis it stands in.
  const before = sliceRuns(covered[0]!.runs, from.offset - 1, from.offset)
  const after = sliceRuns(covered.at(-1)!.runs, to.offset, to.offset + 1)
  const text = splice.text.replaceAll(BLANK_LINE, PARAGRAPH_MARK)
  const [left, right] = text.includes(PARAGRAPH_MARK) ? [[], []] : [before, after]
  const print = (runs: Run[]) => printedText({ kind: 'paragraph', runs }).length
  const edited = spliceBlock(
    { kind: 'paragraph', runs: [...left, ...old, ...right] },
    [{ from: print(left), to: print(left) + print(old), text }],
    author,
  )
  const length = (runs: readonly Run[]) => storedText({ kind: 'paragraph', runs }).length
  const pieces = split(sliceRuns(edited.runs, length(left), length(edited.runs) - length(right)))
  if (covered.length === 1 && pieces.length === 1) return { from, to, pieces: [{ ...covered[0]!, runs: pieces[0]! }] }

  const whole = pieces.map((runs, at): Draft => ({
    kind: 'paragraph',
    runs: [
      ...(at === 0 ? sliceRuns(covered[0]!.runs, 0, from.offset) : []),
      ...runs,
      ...(at === pieces.length - 1 ? sliceRuns(covered.at(-1)!.runs, to.offset) : []),
    ],
  }))
  const partners = alignBlocks(
    covered.map((block): Block => ({ id: block.id, kind: 'paragraph', runs: block.runs })),
    whole,
  )
  return { from, to, pieces: pieces.map((runs, at) => ({ kind: 'paragraph', ...covered[partners[at]!], runs })) }
}

function joined(pieces: readonly Draft[]): Run[] {
  return pieces.flatMap((piece, at) => (at > 0 ? [{ text: PARAGRAPH_MARK }, ...piece.runs] : piece.runs))
}

function split(runs: readonly Run[]): Run[][] {
  const paragraphs: Run[][] = [[]]
  for (const run of runs) {
    for (const [at, text] of run.text.split(PARAGRAPH_MARK).entries()) {
      if (at > 0) paragraphs.push([])
      if (text) paragraphs.at(-1)!.push({ ...run, text })
    }
  }
  return paragraphs
}

/** What a proposal for a chapter holds. Its edits are found anew whenever they are shown or applied. */
export interface NovelPayload {
  baseRev: string
  edits: NovelEdit[]
}
