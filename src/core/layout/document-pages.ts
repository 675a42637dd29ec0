import type * as Y from 'yjs'
import type { Block } from '../document/block'
import { indexOf } from '../document/block-index'
import { cachedBy } from '../document/cached-by'
import type { ScriptMeta } from '../document/manuscript'
import type { Steps } from '../document/steps'
import { metaMap, readScriptMeta } from '../document/stored-meta'
import { paginate, type Pagination } from './paginate'

export interface DocumentPages extends Pagination {
  blocks: readonly Block[]
}

const known = cachedBy((doc: Y.Doc) => {
  const state: { meta?: ScriptMeta; pages?: DocumentPages } = {}
  const map: unknown = metaMap(doc)
  doc.on('beforeObserverCalls', ({ changed }) => {
    for (const type of changed.keys()) if (type === map) state.meta = undefined
  })
  return state
})

/** More than a screen shows, and a millisecond or two of work. */
const PAGES_IN_A_STEP = 12

/** A script's pages as they are now, at a cost that follows the edits since the last call. */
export function pagesOf(doc: Y.Doc): DocumentPages {
  return setPages(doc, Infinity)
}

/** The same in steps, between which the script may change. */
export function* pagesInSteps(doc: Y.Doc): Steps<DocumentPages> {
  for (;;) {
    const pages = setPages(doc, PAGES_IN_A_STEP)
    if (pages.setUpTo === undefined) return pages
    yield
  }
}

/** The pages that a script would have with other blocks. */
export function* pagesWith(blocks: readonly Block[], pages: Pagination): Steps<Pagination> {
  while ((pages = paginate({ ...pages, blocks }, pages, PAGES_IN_A_STEP)).setUpTo !== undefined) yield
  return pages
}

/** The pages as far as one step after each change sets them. One added line can move every later page. */
export function pagesAtHand(doc: Y.Doc): DocumentPages {
  const { meta, pages } = known(doc)
  return meta && pages?.blocks === indexOf(doc).blocks ? pages : setPages(doc, PAGES_IN_A_STEP)
}

function setPages(doc: Y.Doc, most: number): DocumentPages {
  const state = known(doc)
  const { blocks } = indexOf(doc)
  const previous = state.pages
  if (state.meta && previous?.blocks === blocks && previous.setUpTo === undefined) return previous
  if (!state.meta) {
    state.meta = readScriptMeta(doc)
    // New settings set every block again, which a new title or revision need not.
    if (JSON.stringify(state.meta.settings) === JSON.stringify(previous?.settings))
      state.meta.settings = previous?.settings
  }
  return (state.pages = { ...paginate({ ...state.meta, blocks }, previous, most), blocks })
}
