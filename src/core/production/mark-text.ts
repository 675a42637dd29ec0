import type { Block, Marks, Run } from '../document/block'
import { isAside, normalizeRuns, sameMarks, sliceRuns } from '../document/runs'
import { withAttrs } from './attrs'
import type { Marking } from './revised-text'
import type { Stretch } from './stretch'

let segmenter: Intl.Segmenter | undefined
/** Below this, no character combines with another. */
const FIRST_COMBINING = 0x300

/** The blocks of a stretch with the markings of a revision set. Marks of the sets in `later` stay. */
export function markText(stretch: Stretch, markings: readonly Marking[], set: string, later: readonly string[] = []) {
  const blocks = [...stretch.blocks]
  const isLater = (id: string | undefined) => id !== undefined && later.includes(id)
  // New text first: it sheds the marks that it was pasted or moved with.
  for (const { start, end, mark } of markings.toSorted((a, b) => a.mark.localeCompare(b.mark))) {
    const change = (marks: Marks = {}): Marks => {
      if (isLater(marks.revision) || isLater(marks.touched)) return marks
      const { touched: _touched, ...rest } = marks
      return mark === 'revision' ? { ...rest, revision: set } : { ...rest, touched: set }
    }
    for (let index = stretch.indexAt(start); index < blocks.length && stretch.starts[index]! < end; index++) {
      const [block, first, text] = [blocks[index]!, stretch.starts[index]!, stretch.slice(index, index + 1)]
      if (!text) continue
      const [from, to] = wholeGraphemes(text, Math.max(0, start - first), Math.min(text.length - 1, end - first))
      if (from < to) blocks[index] = withMarks(block, from, to, change)
      else if (text.length === 1 && mark === 'touched') blocks[index] = withAttrs(block, { revised: set })
    }
  }
  return blocks
}

/** A mark that ended inside an emoji or before an accent would break it in two. */
function wholeGraphemes(text: string, from: number, to: number): [number, number] {
  const mayCombine = (at: number) => text.charCodeAt(at) >= FIRST_COMBINING && at < text.length - 1
  if (from >= to || (!mayCombine(from) && !mayCombine(to))) return [from, to]
  const graphemes = (segmenter ??= new Intl.Segmenter()).segment(text)
  const last = graphemes.containing(to - 1)!
  return [graphemes.containing(from)!.index, last.index + last.segment.length]
}

function withMarks(block: Block, from: number, to: number, change: (marks?: Marks) => Marks): Block {
  const runs: Run[] = []
  let [offset, changed] = [0, false]
  for (const run of block.runs) {
    const [start, end] = [from - offset, to - offset]
    if (!isAside(run)) offset += run.text.length
    const marks = isAside(run) || end <= 0 || start >= run.text.length ? run.marks : change(run.marks)
    if (sameMarks(marks, run.marks)) runs.push(run)
    else {
      changed = true
      runs.push(...sliceRuns([run], 0, start), ...sliceRuns([{ ...run, marks }], start, end), ...sliceRuns([run], end))
    }
  }
  return changed ? { ...block, runs: normalizeRuns(runs) } : block
}
