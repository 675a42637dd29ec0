import type { BlockContent } from '../document/block'
import type { RevisionSet } from '../document/manuscript'
import { isAside, sliceRuns } from '../document/runs'
import { isPrinted } from './metrics'
import type { Pagination } from './paginate'

/** The ids of the revision sets that changed some of a block's printed text. */
export function revisionsIn({ runs, attrs }: BlockContent, from = 0, to = Infinity): string[] {
  const ids = new Set<string | undefined>()
  const marked = runs.some((run) => run.marks) ? runs.filter((run) => !isAside(run)) : []
  for (const { marks } of sliceRuns(marked, from, to)) ids.add(marks?.revision).add(marks?.touched)
  if (from === 0) ids.add(attrs?.revised).add(runs.length === 0 ? attrs?.added : undefined)
  return [...ids].filter((id) => id !== undefined)
}

/**
 * The latest set that changed a page, which gives it its header, its colour and its asterisks. A locked page and its
 * overflow change together: 38A has to go out with 38, though no line on it may have changed.
 */
export function pageRevision({ blocks, pages, production }: Pagination, page: number): RevisionSet | undefined {
  if (!production?.revisions) return undefined
  let [first, next] = [page, page + 1]
  if (production.pagesLocked) {
    while (first > 0 && !pages[first]!.lock) first--
    while (pages[next] && !pages[next]!.lock) next++
  }
  const [start, end] = [pages[first]!, pages[next] ?? { block: blocks.length, offset: 0 }]
  const ids = new Set([production.pagesLocked ? production.pageRevisions?.[start.lock ?? start.label] : undefined])
  for (let index = start.block; index < end.block + (end.offset > 0 ? 1 : 0); index++) {
    if (!isPrinted(blocks[index]!)) continue
    const [from, to] = [index === start.block ? start.offset : 0, index === end.block ? end.offset : Infinity]
    for (const id of revisionsIn(blocks[index]!, from, to)) ids.add(id)
  }
  return production.revisions.findLast(({ id }) => ids.has(id))
}

/** The labels of the pages whose latest set is this one. */
export function revisedPages(pagination: Pagination, setId: string): string[] {
  return pagination.pages.filter((_, page) => pageRevision(pagination, page)?.id === setId).map(({ label }) => label)
}

export function revisionHeader({ name, date }: RevisionSet): string {
  return date ? `${name} ${date}` : name
}
