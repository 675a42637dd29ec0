import type { Block } from '@core/document/block'
import { cachedBy } from '@core/document/cached-by'
import { sliceRuns, storedText } from '@core/document/runs'
import type { Match } from '@core/edits/find'
import { matcherOf, replaceInRuns, type Query } from '@core/project/search'
import { TextSelection } from 'prosemirror-state'
import { Store } from '../../data/store'
import type { BlockDecoration } from '../../editor/block-decorations'
import { blockOf, runsToFragment } from '../../editor/block-nodes'
import type { Decorations, Editor } from '../../editor/editor'
import { historyOf } from '../../editor/history'
import { blocksFrom, findBlock, type PlacedBlock } from '../../editor/positions'
import styles from './search.module.css'

const RECOUNT_MS = 300
const BLOCKS_AT_ONCE = 25
/** Only so many matches on each side of the caret are tinted: a single letter has thousands. */
const TINTED_AROUND = 200

const lastSearch = cachedBy((_block: Block): { find?: unknown; matches: Match[] } => ({ matches: [] }))

/** A match, with `from` and `to` as positions in the editor. */
interface Found extends Match {
  block: PlacedBlock
}

const idOf = ({ block }: Found) => block.node.attrs.id as string

function foundIn(block: PlacedBlock, within: (block: Block) => Match[]): Found[] {
  return within(blockOf(block.node)).map(({ from, to }) => ({
    block,
    from: block.pos + 1 + from,
    to: block.pos + 1 + to,
  }))
}

/** The matches of a query in the open episode or chapter. The current one is the one that is selected. */
export class Matches {
  /** `current` counts from 1, and is 0 while no match is selected. */
  readonly tally = new Store({ current: 0, count: 0 })
  readonly #editor: Editor
  readonly #decorations: Decorations
  readonly #stop: () => void
  #within: (block: Block) => Match[] = () => []
  #found: Found[] | undefined
  #tinted = new Set<string>()
  #currentBlock: string | undefined
  #timer: ReturnType<typeof setTimeout> | undefined

  constructor(editor: Editor) {
    this.#editor = editor
    this.#decorations = editor.decorate((block, placed) => this.#decorate(block, placed))
    this.#stop = editor.subscribe((transactions) => {
      if (transactions.some((tr) => tr.docChanged)) this.#found = undefined
      clearTimeout(this.#timer)
      this.#timer = setTimeout(() => this.#show(), RECOUNT_MS)
    })
  }

  search(query: Query): void {
    const find = matcherOf(query)
    this.#within = (block) => {
      const last = lastSearch(block)
      if (last.find !== find) Object.assign(last, { find, matches: find(storedText(block)) })
      return last.matches
    }
    this.#found = undefined
    this.#show(true)
  }

  /** Selects the next or the previous match, going round at the ends. With 0, a match at the caret will do. */
  go(direction: 1 | 0 | -1): void {
    const all = this.#all
    const { from, to } = this.#editor.state.selection
    const match =
      direction < 0
        ? (all.findLast((one) => one.to <= from) ?? all.at(-1))
        : (all.find((one) => one.from >= (direction === 0 ? from : to)) ?? all[0])
    if (match) this.select(match)
  }

  select({ from, to }: Match): void {
    const { state, view } = this.#editor
    view.dispatch(state.tr.setSelection(TextSelection.create(state.doc, from, to)))
    this.#show()
    const tint = view.dom.querySelector(`.${styles.current}`)
    const { top = -1, bottom = 0 } = tint?.getBoundingClientRect() ?? {}
    // The find bar covers the top of the page.
    if (top > 160 && bottom < innerHeight - 60) return
    if (tint) tint.scrollIntoView({ block: 'center', inline: 'nearest' })
    else this.#editor.reveal(this.#editor.currentBlock.id)
  }

  /** Replaces the current match, if there is one, and goes on to the next. */
  replace(text: string): void {
    const match = this.#all[this.#currentIndex]
    const history = historyOf(this.#editor.doc)
    history.stopCapturing()
    if (match) this.#write([match], text)
    history.stopCapturing()
    this.go(match ? 1 : 0)
  }

  /** A few blocks at a time, so that neither the window nor main stalls, and yet one step for Undo. Returns how many it replaced. */
  async replaceAll(text: string): Promise<number> {
    const editor = this.#editor
    const within = this.#within
    const ids = [...new Set(this.#all.map(idOf))]
    const history = historyOf(editor.doc)
    const { captureTimeout } = history
    let count = 0
    history.stopCapturing()
    history.captureTimeout = Infinity
    try {
      while (ids.length > 0 && !editor.view.isDestroyed && !editor.readOnly) {
        const blocks = ids.splice(0, BLOCKS_AT_ONCE).flatMap((id) => findBlock(editor.state.doc, id) ?? [])
        const matches = blocks.sort((a, b) => a.pos - b.pos).flatMap((block) => foundIn(block, within))
        this.#write(matches, text)
        count += matches.length
        if (ids.length > 0) await new Promise((resume) => setTimeout(resume))
      }
    } finally {
      history.captureTimeout = captureTimeout
      history.stopCapturing()
    }
    return count
  }

  destroy(): void {
    this.#stop()
    clearTimeout(this.#timer)
    this.#decorations.remove()
  }

  get #all(): Found[] {
    return (this.#found ??= [...blocksFrom(this.#editor.state.doc, 0)].flatMap((block) => foundIn(block, this.#within)))
  }

  get #currentIndex(): number {
    const { from, to } = this.#editor.state.selection
    return this.#all.findIndex((match) => match.from === from && match.to === to)
  }

  #write(matches: readonly Found[], text: string): void {
    const { tr, selection } = this.#editor.state
    // From the end, so that the positions hold. Each block is one step, from its first match to its last.
    for (const [{ node, pos }, own] of [...Map.groupBy(matches, ({ block }) => block)].toReversed()) {
      const [from, to] = [own[0]!.from, own.at(-1)!.to]
      const runs = sliceRuns(blockOf(node).runs, from - pos - 1, to - pos - 1)
      const inside = own.map((match) => ({ from: match.from - from, to: match.to - from }))
      tr.replaceWith(from, to, runsToFragment(replaceInRuns(runs, inside, text)))
    }
    tr.setSelection(TextSelection.create(tr.doc, tr.mapping.map(selection.to)))
    this.#editor.view.dispatch(tr)
  }

  #show(isNewQuery = false): void {
    clearTimeout(this.#timer)
    const [all, current] = [this.#all, this.#currentIndex]
    const nearest = all.findLastIndex(({ from }) => from <= this.#editor.state.selection.from)
    const before = { tinted: this.#tinted, current: this.#currentBlock }
    this.#tinted = new Set(all.slice(Math.max(0, nearest - TINTED_AROUND), nearest + TINTED_AROUND).map(idOf))
    this.#currentBlock = all[current] && idOf(all[current])
    const differs = (id: string) => isNewQuery || this.#tinted.has(id) !== before.tinted.has(id)
    const stale = new Set([...this.#tinted, ...before.tinted].filter(differs))
    for (const id of [before.current, this.#currentBlock]) if (id) stale.add(id)
    if (stale.size > 0) this.#decorations.refresh(stale)
    this.tally.set({ current: current + 1, count: all.length })
  }

  #decorate(block: Block, { pos }: PlacedBlock): BlockDecoration[] | undefined {
    if (!this.#tinted.has(block.id)) return undefined
    const { selection } = this.#editor.state
    return this.#within(block).map(({ from, to }) => {
      const isCurrent = selection.from === pos + 1 + from && selection.to === pos + 1 + to
      return {
        from,
        to,
        attrs: { class: isCurrent ? styles.current : styles.match, 'data-match': isCurrent ? 'current' : '' },
      }
    })
  }
}
