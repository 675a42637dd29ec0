import { printedText } from '../document/runs'
import { nextCue } from './continued'
import { piecesBetween, type Piece, type Place, type Script } from './flow'
import { breakingLocks, labelPages } from './locks'
import { isPrinted } from './metrics'
import { findPageEnd, type PageEnd, type PageStart } from './page-end'
import { speechStart } from './speech'

export interface Page extends PageStart, Omit<PageEnd, 'next'> {
  /** "12", and under locked pages also "38A" or "15-16". */
  label: string
}

export interface Pagination extends Script {
  /** Never empty. The title page is not among them. */
  pages: readonly Page[]
  /** Only where `paginate` stopped short: the pages of the blocks before this one are right, and the rest a guess. */
  setUpTo?: number
}

/**
 * Breaks a script into pages. Given the result for an earlier state, it sets again only the pages that the difference
 * can touch; blocks and settings count as unchanged when they are the same objects. It stops after setting `most` pages,
 * and goes on from there when it is given that result.
 */
export function paginate({ blocks, settings, production }: Script, previous?: Pagination, most = Infinity): Pagination {
  const script = { blocks, settings, production }
  const comparable =
    previous &&
    previous.settings === settings &&
    previous.production?.pagesLocked === production?.pagesLocked &&
    previous.production?.lastPage === production?.lastPage
  if (comparable && previous.blocks === blocks && previous.setUpTo === undefined)
    return { ...script, pages: previous.pages }
  const known = comparable ? stillKnown(previous, script) : [unset(firstPageStart(script))]
  const set = setPages(script, known, most)
  const old = comparable ? previous.pages : []
  const labelsHold = set.length === old.length && set.every((page, at) => page.lock === old[at]!.lock)
  const lastPage = production?.pagesLocked ? production.lastPage : undefined
  const labels = labelsHold
    ? old.map(({ label }) => label)
    : labelPages(
        set.map(({ lock }) => lock),
        lastPage,
      )
  const pages = set.map((page, at) => (page.label === labels[at] ? page : { ...page, label: labels[at]! }))
  const stop = pages.findIndex(isUnset)
  // The page before is left out too, since its label can depend on the next.
  return stop < 0 ? { ...script, pages } : { ...script, pages, setUpTo: pages[stop - 1]?.block ?? 0 }
}

/** A page of which only the start is known. Any other ends where the next in its list starts. */
function unset({ block, offset, lock }: PageStart): Page {
  return { label: '', block, offset, lock, reach: Infinity, filled: 0 }
}

const isUnset = (page: Page) => page.reach === Infinity

/** The pages before a change, an unset one, and the pages after it: those hold again if a page comes to start at one. */
function stillKnown(previous: Pagination, script: Script): readonly Page[] {
  const old = previous.pages
  if (previous.blocks === script.blocks) return old
  const { from, to, shift } = changedRange(previous, script)
  const kept = old.findIndex((page) => page.reach >= from)
  const rest = old.filter((page, at) => at > kept && page.block + shift >= to)
  const start = unset(kept > 0 ? old[kept]! : firstPageStart(script))
  return old.slice(0, kept).concat(start, shift ? rest.map((page) => moved(page, shift)) : rest)
}

function setPages(script: Script, known: readonly Page[], most: number): Page[] {
  const pages: Page[] = []
  let at = 1
  for (let page = known[0]; page;) {
    if (!isUnset(page) || most-- <= 0) {
      pages.push(page)
      page = known[at++]
      continue
    }
    const { next, reach, filled } = findPageEnd(script, page)
    pages.push({ ...page, reach, filled })
    if (!next) break
    while (known[at] && compare(known[at]!, next) < 0) at++
    const met = known[at] && compare(known[at]!, next) === 0 ? known[at++] : undefined
    page = met && met.lock === next.lock ? met : unset(next)
  }
  return pages
}

function moved({ label, block, offset, lock, reach, filled }: Page, shift: number): Page {
  return { label, block: block + shift, offset, lock, reach: reach + shift, filled }
}

function compare(a: Place, b: Place): number {
  return a.block - b.block || a.offset - b.offset
}

/** The blocks that may be set differently now, and by how many places those after them have moved. */
function changedRange(before: Script, { blocks }: Script): { from: number; to: number; shift: number } {
  const old = before.blocks
  const shift = blocks.length - old.length
  const shared = Math.min(blocks.length, old.length)
  let from = 0
  while (from < shared && blocks[from] === old[from]) from++
  let to = blocks.length
  while (to > from && to - shift > from && blocks[to - 1] === old[to - 1 - shift]) to--
  // Dual dialogue is set from its first cue, two speeches back at most; (CONT'D) passes on to the next cue.
  return { from: speechStart(blocks, speechStart(blocks, from)), to: (nextCue(blocks, to) ?? to) + 1, shift }
}

function firstPageStart(script: Script): PageStart {
  let lock: string | undefined
  for (let block = 0; block < script.blocks.length; block++) {
    const printed = isPrinted(script.blocks[block]!)
    lock = breakingLocks(script, block).findLast(({ offset }) => !printed || offset === 0)?.label ?? lock
    if (printed) break
  }
  return { block: 0, offset: 0, lock }
}

/** What is on the page at position `page`. */
export function pagePieces(pagination: Pagination, page: number): Piece[] {
  return piecesBetween(pagination, pagination.pages[page]!, pagination.pages[page + 1])
}

/** The position of the page that holds a place. */
export function pageAt({ pages }: Pagination, place: Place): number {
  let low = 0
  for (let high = pages.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1
    if (compare(pages[middle]!, place) <= 0) low = middle
    else high = middle - 1
  }
  return low
}

/** Where each page starts, for other programs: offsets count code points. */
export function pageStarts({ blocks, pages }: Pagination): { label: string; block: number; offset: number }[] {
  return pages.map(({ label, block, offset }) => ({
    label,
    block,
    offset: offset && Array.from(printedText(blocks[block]!).slice(0, offset)).length,
  }))
}

/** The position of the page that a writer means by `typed`, or -1. Page 16 is found in "15-16". */
export function pageLabelled({ pages }: Pagination, typed: string): number {
  const wanted = typed.normalize('NFKC').replace(/[\s.]/g, '').toUpperCase()
  const exact = pages.findIndex(({ label }) => label === wanted)
  if (exact >= 0 || !/^\d+$/.test(wanted)) return exact
  return pages.findIndex(({ label }) => {
    const [first, last = first] = label.split('-').map(Number)
    return first! <= Number(wanted) && Number(wanted) <= last!
  })
}
