import type { BlockContent } from '../document/block'
import { normalizeRuns } from '../document/runs'
import { withAttrs } from './attrs'

/** A block without the marks of one set, by default of any. */
export function withoutMarks<B extends BlockContent>(block: B, setId?: string): B {
  const other = (id: string | undefined) => (id === (setId ?? id) ? undefined : id)
  const bare = withAttrs(block, { revised: other(block.attrs?.revised), added: other(block.attrs?.added) })
  if (block.runs.every(({ marks }) => [marks?.revision, marks?.touched].every((id) => other(id) === id))) return bare
  const runs = block.runs.map(({ text, marks }) => ({
    text,
    marks: { ...marks, revision: other(marks?.revision), touched: other(marks?.touched) },
  }))
  return { ...bare, runs: normalizeRuns(runs) }
}
