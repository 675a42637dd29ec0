import type { Block } from '@core/document/block'
import type { RevisionSet } from '@core/document/manuscript'
import { isAside } from '@core/document/runs'
import { storedOffset } from '@core/edits/rewrite'
import type { DocumentPages } from '@core/layout/document-pages'
import type { Piece } from '@core/layout/flow'
import { repeatedCue } from '@core/layout/lines'
import { isPrinted, pageMetrics } from '@core/layout/metrics'
import { pageAt, pagePieces } from '@core/layout/paginate'
import { pageRevision, revisionHeader, revisionsIn } from '@core/layout/revisions'
import { dualPairAt } from '@core/layout/speech'
import { wrapsUnaided } from './screen-wraps'

/** What stands at the top of a revised page. */
export interface Header {
  text: string
  color: string
}

/** Where one page ends and the next starts. */
export interface Edge {
  /** An offset in the block's stored text. */
  at: number | 'before'
  label: string
  /** The white space that is left on the page before, in points. */
  spare: number
  /** The cue that is repeated, if a speech runs over. */
  cue?: string
  header?: Header
  /** Of the lines that go on after it in the same block. */
  asterisks?: number[]
}

/** All that pages add to one block on screen. */
export interface PageMarks {
  edges?: Edge[]
  /** Set where the browser must be told each line break. */
  breaks?: number[]
  /** It stands at the top of a page, so has no space above it. */
  opensPage?: true
  sceneNumber?: { text: string; top: number }
  /** How far below the block's top each changed line is, in points. */
  asterisks?: number[]
  /** The first page has no edge to carry its header. */
  header?: Header
}

/** Works out the marks of any block under one pagination. */
export class PageMarker {
  readonly #pages: DocumentPages
  readonly #numbers: ReadonlyMap<string, string>
  readonly #sets = new Map<number, RevisionSet | undefined>()
  readonly #pieces = new Map<number, Map<number, Piece>>()

  constructor(pages: DocumentPages, sceneNumbers: ReadonlyMap<string, string>) {
    this.#pages = pages
    this.#numbers = sceneNumbers
  }

  marksOf(index: number): PageMarks | undefined {
    const { blocks, pages } = this.#pages
    const block = blocks[index]!
    const marks: PageMarks = {}
    const first = pageAt(this.#pages, { block: index, offset: 0 })
    const opened = [first, first + 1].find((page) => pages[page]?.offset === 0 && this.#opener(page) === index)
    if (opened !== undefined) marks.opensPage = true
    if (opened) marks.edges = [this.#edge(opened, 'before')]

    const pieces = [this.#piece(first, index)]
    for (let page = first + 1; pages[page]?.block === index; page++) {
      const edge = this.#edge(page, storedOffset(block.runs, pages[page]!.offset, 'after'))
      ;(marks.edges ??= []).push({ ...edge, asterisks: this.#asterisks(page, index, 0) })
      pieces.push(this.#piece(page, index))
    }
    if (pieces[0]) {
      const breaks = breaksOf(block, pieces as Piece[])
      if (breaks) marks.breaks = breaks
      const text = block.kind === 'scene_heading' ? this.#numbers.get(block.id) : undefined
      const top = marks.opensPage ? 0 : pieces[0].metrics.spaceBefore
      if (text) marks.sceneNumber = { text, top }
      const asterisks = this.#asterisks(first, index, top)
      if (asterisks) marks.asterisks = asterisks
    }
    if (opened === 0) marks.header = this.#header(0)
    return marks.opensPage || marks.edges || marks.breaks || marks.sceneNumber || marks.asterisks ? marks : undefined
  }

  #set(page: number): RevisionSet | undefined {
    if (!this.#sets.has(page)) this.#sets.set(page, pageRevision(this.#pages, page))
    return this.#sets.get(page)
  }

  #header(page: number): Header | undefined {
    const set = this.#set(page)
    return set && { text: revisionHeader(set), color: set.color }
  }

  /** The first cue of a dual dialogue carries those of both columns. */
  #asterisks(page: number, index: number, top: number): number[] | undefined {
    const { blocks } = this.#pages
    const [set, first] = [this.#set(page), this.#piece(page, index)]
    const end = first?.side ? dualPairAt(blocks, index)?.end : index + 1
    if (!set || !first || end === undefined) return undefined
    const tops = new Set<number>()
    for (let at = index; at < end; at++) {
      const piece = this.#piece(page, at)
      piece?.starts.forEach((start, line) => {
        if (revisionsIn(blocks[at]!, start, piece.starts[line + 1] ?? piece.end).includes(set.id))
          tops.add(top + piece.top - first.top + line * piece.lineHeight)
      })
    }
    return tops.size > 0 ? [...tops] : undefined
  }

  /** The first block that shows on a page. A section goes with what follows it, as does all after a page break. */
  #opener(page: number): number {
    const { blocks, pages } = this.#pages
    let opener = pages[page]!.block
    for (let index = opener - 1; index >= 0 && !isPrinted(blocks[index]!); index--) {
      if (blocks[index]!.kind === 'page_break') return index + 1
      if (blocks[index]!.kind === 'section') opener = index
    }
    return opener
  }

  #edge(page: number, at: Edge['at']): Edge {
    const { pages, settings } = this.#pages
    const spare = Math.max(0, pageMetrics(settings).room - pages[page - 1]!.filled)
    return { at, label: pages[page]!.label, spare, cue: repeatedCue(this.#pages, page), header: this.#header(page) }
  }

  #piece(page: number, index: number): Piece | undefined {
    let pieces = this.#pieces.get(page)
    if (!pieces) {
      pieces = new Map(pagePieces(this.#pages, page).map((piece) => [piece.block, piece]))
      this.#pieces.set(page, pieces)
    }
    return pieces.get(index)
  }
}

function breaksOf(block: Block, pieces: readonly Piece[]): number[] | undefined {
  // Notes take room on screen and none on paper, so a line that holds one cannot look the same in both.
  if (pieces.every(wrapsUnaided) || block.runs.some(isAside)) return undefined
  const length = block.runs.reduce((sum, run) => sum + run.text.length, 0)
  const breaks = pieces.flatMap(({ text, starts }) => starts.slice(1).filter((start) => text[start - 1] !== '\n'))
  // A cue whose (CONT'D) runs over breaks outside its own text, where only the browser can.
  return breaks.some((start) => start >= length) ? undefined : breaks
}
