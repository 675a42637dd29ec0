import type { Block } from '../document/block'
import { normalizeRuns } from '../document/runs'
import { withAttrs } from './attrs'

/** A block without the marks of one set. */
export function withoutMarks(block: Block, setId: string): Block {
  const other = (id: string | undefined) => (id === setId ? undefined : id)
  const bare = withAttrs(block, { revised: other(block.attrs?.revised), added: other(block.attrs?.added) })
  if (!block.runs.some(({ marks }) => marks?.revision === setId || marks?.touched === setId)) return bare
  const runs = block.runs.map(({ text, marks }) => ({
    text,
    marks: { ...marks, revision: other(marks?.revision), touched: other(marks?.touched) },
  }))
  return { ...bare, runs: normalizeRuns(runs) }
}
