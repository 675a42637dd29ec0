import type { BlockContent, Marks, Run } from '../document/block'
import { isAside, normalizeRuns, printedText, sliceRuns } from '../document/runs'
import { wordSplices, type Splice } from './word-diff'

const EMPHASIS = ['bold', 'italic', 'underline', 'strike'] as const

/**
 * Where an offset in the printed text lies in the stored text. Where notes or boneyard stand at that spot,
 * `side` says whether it is before or after them.
 */
export function storedOffset(runs: readonly Run[], offset: number, side: 'before' | 'after'): number {
  let stored = 0
  let left = offset
  for (const run of runs) {
    if (left === 0 && side === 'before') break
    if (!isAside(run)) {
      if (left < run.text.length) return stored + left
      left -= run.text.length
    }
    stored += run.text.length
  }
  return stored
}

/**
 * Replaces stretches of a block's printed text (in order and apart), changing only the words that differ. Other words
 * keep their marks, and notes and boneyard always stay. New words take the emphasis of those that they replace.
 */
export function spliceBlock<B extends BlockContent>(block: B, splices: readonly Splice[], author?: string): B {
  const printed = printedText(block)
  const visible = block.runs.filter((run) => !isAside(run))
  const runs: Run[] = []
  let copied = 0
  for (const outer of splices) {
    for (const inner of wordSplices(printed.slice(outer.from, outer.to), outer.text)) {
      const [from, to] = [outer.from + inner.from, outer.from + inner.to]
      const start = Math.max(copied, storedOffset(block.runs, from, from === to ? 'before' : 'after'))
      const end = Math.max(start, storedOffset(block.runs, to, 'before'))
      const replaced = sliceRuns(visible, from, to).filter((run) => run.text.trim())
      const model = replaced.length > 0 ? replaced : sliceRuns(visible, from - 1, to + 1)
      runs.push(
        ...sliceRuns(block.runs, copied, start),
        { text: inner.text, marks: { ...sharedEmphasis(model), ...(author && { author }) } },
        ...sliceRuns(block.runs, start, end).filter(isAside),
      )
      copied = end
    }
  }
  runs.push(...sliceRuns(block.runs, copied))
  return { ...block, runs: normalizeRuns(runs) }
}

/** Gives a block the words of `draft`, and whatever emphasis, notes and attributes `draft` adds to its own. */
export function redraftBlock<B extends BlockContent>(block: B, draft: BlockContent, author?: string): B {
  const { runs } = spliceBlock(block, [{ from: 0, to: printedText(block).length, text: printedText(draft) }], author)
  const merged: Run[] = []
  let printed = 0
  let copied = 0
  for (const run of draft.runs) {
    if (isAside(run)) {
      const known = block.runs.some((own) => isAside(own) && own.text.includes(run.text))
      if (!known) merged.push(signRun(run, author))
      continue
    }
    const end = storedOffset(runs, (printed += run.text.length), 'before')
    for (const own of sliceRuns(runs, copied, end))
      merged.push(isAside(own) ? own : { text: own.text, marks: { ...own.marks, ...run.marks } })
    copied = end
  }
  const attrs = (block.attrs ?? draft.attrs) && { ...block.attrs, ...draft.attrs }
  return { ...block, runs: normalizeRuns([...merged, ...sliceRuns(runs, copied)]), ...(attrs && { attrs }) }
}

/** A block without its emphasis, and no longer spoken at once with another. */
export function unstyled<B extends BlockContent>(block: B): B {
  const none = Object.fromEntries(EMPHASIS.map((name) => [name, undefined]))
  const runs = normalizeRuns(block.runs.map(({ text, marks }) => ({ text, marks: { ...marks, ...none } })))
  return { ...block, runs, ...(block.attrs && { attrs: { ...block.attrs, dual: undefined } }) }
}

/** Marks a whole block as written by an app. */
export function signBlock<B extends BlockContent>(block: B, author: string | undefined): B {
  return { ...block, runs: block.runs.map((run) => signRun(run, author)) }
}

function signRun(run: Run, author: string | undefined): Run {
  return author ? { text: run.text, marks: { ...run.marks, author } } : run
}

function sharedEmphasis(runs: readonly Run[]): Marks {
  const marks: Marks = {}
  for (const name of EMPHASIS) if (runs.length > 0 && runs.every((run) => run.marks?.[name])) marks[name] = true
  return marks
}
