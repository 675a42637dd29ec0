import type * as Y from 'yjs'
import type { Block } from '../document/block'
import { indexOf } from '../document/block-index'
import type { ScriptMeta } from '../document/manuscript'
import { metaMap, readScriptMeta } from '../document/stored-meta'
import { paginate, type Pagination } from './paginate'

export interface DocumentPages extends Pagination {
  blocks: readonly Block[]
}

const known = new WeakMap<Y.Doc, { meta?: ScriptMeta; pages?: DocumentPages }>()

/** A script's pages as they are now, at a cost that follows the edits since the last call. */
export function pagesOf(doc: Y.Doc): DocumentPages {
  let state = known.get(doc)
  if (!state) {
    const created = (state = {} as { meta?: ScriptMeta })
    known.set(doc, created)
    const map: unknown = metaMap(doc)
    doc.on('beforeObserverCalls', ({ changed }) => {
      for (const type of changed.keys()) if (type === map) created.meta = undefined
    })
  }
  const { blocks } = indexOf(doc)
  const previous = state.pages
  if (state.meta && previous?.blocks === blocks) return previous
  if (!state.meta) {
    state.meta = readScriptMeta(doc)
    // New settings set every block again, which a new title or revision need not.
    if (JSON.stringify(state.meta.settings) === JSON.stringify(previous?.settings))
      state.meta.settings = previous?.settings
  }
  return (state.pages = { ...paginate({ ...state.meta, blocks }, previous), blocks })
}
