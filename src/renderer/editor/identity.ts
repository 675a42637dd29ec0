import { Plugin } from 'prosemirror-state'
import { keyOf, newIdentity } from './block-nodes'
import { changedBlocks } from './changed-blocks'

/**
 * Splitting or copying a block repeats its id. The first one keeps it; the others become new blocks, without the scene
 * number, summary and page locks of the original. `isBound` tells whether a key already names a stored block.
 */
export function uniqueBlocks(isBound: (key: number) => boolean): Plugin {
  return new Plugin({
    appendTransaction(transactions, before, state) {
      if (before.doc === state.doc || transactions.every((tr) => tr.getMeta(FROM_DOCUMENT))) return null
      if (transactions.some((tr) => tr.getMeta(REINSTATES))) return null
      const stretches = changedBlocks(before.doc, state.doc)
      const replaced = new Set(stretches.flatMap((stretch) => stretch.before.map(({ node }) => keyOf(node))))
      const seen = new Set([0])
      const { tr } = state
      for (const { node, pos } of stretches.flatMap((stretch) => stretch.after)) {
        const key = keyOf(node)
        if (seen.has(key) || (isBound(key) && !replaced.has(key))) {
          const { kind, level, format } = node.attrs
          tr.setNodeMarkup(pos, null, { ...(key === 0 ? node.attrs : { kind, level, format }), ...newIdentity() })
        }
        seen.add(key)
      }
      return tr.docChanged ? tr.setStoredMarks(state.storedMarks) : null
    },
  })
}

/** Marks a transaction that may put back blocks that the one before it removed, as the very blocks they were. */
export const REINSTATES = 'reinstates'

/** Marks a transaction that shows what the Y.Doc already holds: a co-writer's typing, an applied edit, an undo. */
export const FROM_DOCUMENT = 'fromDocument'
