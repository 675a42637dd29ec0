import { FLAG_MARKS, VALUE_MARKS, type BlockContent, type Marks, type Run } from './block'

/** Notes and boneyard sit in the line but are no part of the work. */
export function isAside(run: Run): boolean {
  return run.marks?.note === true || run.marks?.boneyard === true
}

/** The text as a reader gets it: without notes or boneyard. Tools, counts and pages use this one. */
export function printedText(block: BlockContent): string {
  let text = ''
  for (const run of block.runs) if (!isAside(run)) text += run.text
  return text
}

/** The text as stored, asides included. Offsets in Yjs and ProseMirror count in this one. */
export function storedText(block: BlockContent): string {
  let text = ''
  for (const run of block.runs) text += run.text
  return text
}

/** A block made of asides alone takes no room on a page, unlike an empty one. */
export function isOnlyAside(block: BlockContent): boolean {
  return block.runs.length > 0 && block.runs.every(isAside)
}

export function sameMarks(a: Marks | undefined, b: Marks | undefined): boolean {
  return (
    a === b ||
    (FLAG_MARKS.every((name) => a?.[name] === b?.[name]) && VALUE_MARKS.every((name) => a?.[name] === b?.[name]))
  )
}

/** The one spelling of a text: no empty run, no empty `marks`, and no two neighbours with the same marks. */
export function normalizeRuns(runs: Iterable<Run>): Run[] {
  const merged: Run[] = []
  for (const { text, marks } of runs) {
    if (!text) continue
    const last = merged.at(-1)
    if (last && sameMarks(last.marks, marks)) last.text += text
    else merged.push(marks && !sameMarks(marks, undefined) ? { text, marks } : { text })
  }
  return merged
}

export function sliceRuns(runs: readonly Run[], from: number, to = Infinity): Run[] {
  const slice: Run[] = []
  let start = 0
  for (const run of runs) {
    const text = run.text.slice(Math.max(0, from - start), Math.max(0, to - start))
    if (text) slice.push({ ...run, text })
    start += run.text.length
  }
  return slice
}
