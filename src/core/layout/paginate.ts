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
}

/**
 * Breaks a script into pages. Given the result for an earlier state, it sets again only the pages that the difference
 * can touch; blocks and settings count as unchanged when they are the same objects.
 */
export function paginate({ blocks, settings, production }: Script, previous?: Pagination): Pagination {
  const script = { blocks, settings, production }
  const comparable =
    previous &&
    previous.settings === settings &&
    previous.production?.pagesLocked === production?.pagesLocked &&
    previous.production?.lastPage === production?.lastPage
  if (comparable && previous.blocks === blocks) return { ...script, pages: previous.pages }
  const old = comparable ? previous.pages : []
  const { from, to, shift } = comparable ? changedRange(previous, script) : { from: 0, to: Infinity, shift: 0 }

  let known = Math.max(
    0,
    old.findIndex((page) => page.reach >= from),
  )
  const kept = known
  const fresh: Page[] = []
  let start: PageStart | undefined = kept > 0 ? old[kept] : firstPageStart(script)
  while (start) {
    if (start.block >= to) {
      while (known < old.length && compare(old[known]!, start, shift) < 0) known++
      if (known > 0 && old[known] && compare(old[known]!, start, shift) === 0 && old[known]!.lock === start.lock) break
    }
    const { next, reach, filled } = findPageEnd(script, start)
    const label = old[kept + fresh.length]?.label ?? ''
    fresh.push({ label, block: start.block, offset: start.offset, lock: start.lock, reach, filled })
    start = next
  }
  const rest = start ? old.slice(known) : []
  const pages = old.slice(0, kept).concat(fresh, shift ? rest.map((page) => moved(page, shift)) : rest)
  const labelsHold = pages.length === old.length && fresh.every((page, at) => page.lock === old[kept + at]!.lock)
  return {
    ...script,
    pages: labelsHold ? pages : labelled(pages, production?.pagesLocked ? production.lastPage : undefined),
  }
}

function moved({ label, block, offset, lock, reach, filled }: Page, shift: number): Page {
  return { label, block: block + shift, offset, lock, reach: reach + shift, filled }
}

function compare(old: Place, place: Place, shift: number): number {
  return old.block + shift - place.block || old.offset - place.offset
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

function labelled(pages: readonly Page[], lastPage: string | undefined): Page[] {
  const labels = labelPages(
    pages.map((page) => page.lock),
    lastPage,
  )
  return pages.map((page, at) => (page.label === labels[at] ? page : { ...page, label: labels[at]! }))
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
    if (compare(pages[middle]!, place, 0) <= 0) low = middle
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
