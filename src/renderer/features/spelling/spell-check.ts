import { dictionaryFor, guessDictionary } from '@core/spelling/languages'
import type { Speller } from '@core/spelling/speller'
import type { Word } from '@core/spelling/words'
import type { Node } from 'prosemirror-model'
import type * as Y from 'yjs'
import { call } from '../../data/operations'
import { getPreferences } from '../../data/preferences'
import type { BlockDecoration } from '../../editor/block-decorations'
import { blockOf, kindOf } from '../../editor/block-nodes'
import type { Decorations, Editor } from '../../editor/editor'
import { FROM_DOCUMENT } from '../../editor/identity'
import { blocksOnScreen } from '../../editor/on-screen'
import { blockAt, blocksFrom, positionIn, type PlacedBlock } from '../../editor/positions'
import { showError } from '../../ui/toast'
import { loadSpeller, pause } from './load-speller'
import styles from './spelling.module.css'

/** `from` and `to` are positions in the editor. */
export type Misspelling = Word

/** A block's underlined words, and the block that their offsets count in. */
interface Marks {
  node: Node
  words: Word[]
}

const PAUSE_MS = 400
const OTHERS_MS = 1000
/** The first check waits until the text is on screen and taking keys. */
const OPENING_MS = 900
const SAMPLE_LENGTH = 4000
const SLICE_MS = 8
const MARK = { class: styles.misspelled!, 'aria-invalid': 'spelling' }

/** "Ignore for now" lasts as long as the window. */
export const ignoredWords = new Set<string>()

/** Underlines misspelled words. It looks only at what is on screen, and only in a pause, so a key costs it nothing. */
export class SpellCheck {
  /** Undefined before the first check, and for a language with no dictionary. */
  speller: Speller | undefined
  readonly #editor: Editor
  readonly #language: string | undefined
  readonly #decorations: Decorations
  readonly #stop = new AbortController()
  /** By block id. */
  #marked = new Map<string, Marks>()
  #names: string[] = []
  /** The words that main's list of names did not hold when it was last asked. */
  readonly #asked = new Set<string>()
  /** The caret's position while it stands behind the last thing typed. The word there may be unfinished. */
  #typedTo: number | undefined
  #dueAt = 0
  #timer: ReturnType<typeof setTimeout> | undefined

  /** `project` is the project's own document, which holds the story bible. */
  constructor(editor: Editor, project: Y.Doc, language: string | undefined) {
    this.#editor = editor
    this.#language = language
    this.#decorations = editor.decorate(({ id }, { node }) => this.#underlines(id, node))
    const { signal } = this.#stop
    // Others' changes may bring new names. They do not put the check off, or a busy co-writer would keep it away.
    const onOthersChange = () => {
      this.#asked.clear()
      if (!this.#timer) this.checkSoon(OTHERS_MS)
    }
    const unsubscribe = editor.subscribe(([cause]) => {
      if (cause?.getMeta(FROM_DOCUMENT)) return onOthersChange()
      const { $head } = editor.state.selection
      if (cause?.docChanged) this.#typedTo = $head.pos
      if (cause?.docChanged && kindOf($head.parent) === 'character') this.#asked.clear()
      this.checkSoon()
    })
    project.on('update', onOthersChange)
    signal.addEventListener('abort', () => project.off('update', onOthersChange))
    signal.addEventListener('abort', unsubscribe)
    for (const type of ['scroll', 'resize'])
      addEventListener(type, () => this.checkSoon(PAUSE_MS / 3), { capture: true, passive: true, signal })
    this.checkSoon(OPENING_MS)
  }

  destroy(): void {
    this.#stop.abort()
    clearTimeout(this.#timer)
    if (!this.#editor.view.isDestroyed) this.#decorations.remove()
  }

  checkSoon(delay = PAUSE_MS): void {
    this.#dueAt = Math.max(this.#dueAt, performance.now() + delay)
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined
      const left = this.#dueAt - performance.now()
      if (left > 0) this.checkSoon(left)
      else this.check().catch(showError)
    }, delay)
  }

  async check(): Promise<void> {
    await this.#prepare()
    if (this.#isOver || this.#editor.view.composing) return
    // A word that is new here may be the name of someone who has just joined the cast.
    const isNew = ({ text }: Word) => !this.#asked.has(text)
    let found = this.#findOnScreen()
    if (found.some(({ words }) => words.some(isNew))) {
      await this.#prepare({ askForNames: true })
      if (this.#isOver) return
      found = this.#findOnScreen()
      for (const { text } of found.flatMap(({ words }) => words)) this.#asked.add(text)
    }
    const before = this.#marked
    this.#marked = new Map(found.map((marks) => [marks.node.attrs.id as string, marks]))
    const spelled = (marks?: Marks) => JSON.stringify(marks?.words)
    const ids = new Set([...before.keys(), ...this.#marked.keys()])
    const changed = [...ids].filter((id) => spelled(before.get(id)) !== spelled(this.#marked.get(id)))
    if (changed.length > 0) this.#decorations.refresh(changed)
  }

  /** The misspelled word at a position, underlined yet or not. */
  at(pos: number): Misspelling | undefined {
    return this.#misspelledIn(blockAt(this.#editor.state.doc, pos)).find(({ from, to }) => from <= pos && pos <= to)
  }

  /** The first one that ends after a position, going round to the start. */
  async after(pos: number): Promise<Misspelling | undefined> {
    await this.#prepare({ askForNames: true })
    const { doc } = this.#editor.state
    let sliceEnd = performance.now() + SLICE_MS
    for (const start of [pos, 0]) {
      for (const block of blocksFrom(doc, start)) {
        const found = this.#misspelledIn(block).find(({ to }) => to > start)
        if (found || (start === 0 && pos > 0 && block.pos > pos)) return found
        if (performance.now() < sliceEnd) continue
        await pause()
        if (this.#isOver) return undefined
        if (this.#editor.state.doc !== doc) return this.after(Math.min(block.pos, this.#editor.state.doc.content.size))
        sliceEnd = performance.now() + SLICE_MS
      }
    }
    return undefined
  }

  get #isOver(): boolean {
    return this.#stop.signal.aborted || this.#editor.view.isDestroyed
  }

  async #prepare({ askForNames = false } = {}): Promise<void> {
    const { projectId, state } = this.#editor
    const sample = () => state.doc.textBetween(0, Math.min(SAMPLE_LENGTH, state.doc.content.size), ' ')
    const preferred = [getPreferences().locale, ...navigator.languages]
    const id = this.#language ? dictionaryFor(this.#language) : guessDictionary(sample(), preferred)
    const speller = id && (await loadSpeller(id))
    if (speller && askForNames) this.#names = (await call('get_known_names', { project_id: projectId })).names
    if (speller) speller.ownWords = [...this.#names, ...getPreferences().ownWords, ...ignoredWords]
    this.speller = speller
  }

  #misspelledIn(block: PlacedBlock): Misspelling[] {
    return (this.speller?.misspelledIn(blockOf(block.node)) ?? []).map(({ text, from, to }) => ({
      text,
      from: positionIn(block, from),
      to: positionIn(block, to),
    }))
  }

  #findOnScreen(): Marks[] {
    const { view, state } = this.#editor
    const found: Marks[] = []
    const unfinished = state.selection.head === this.#typedTo ? this.#typedTo : undefined
    for (const block of blocksOnScreen(view)) {
      const words = this.speller
        ?.misspelledIn(blockOf(block.node))
        .filter(({ to }) => positionIn(block, to) !== unfinished)
      if (words?.length) found.push({ node: block.node, words })
    }
    return found
  }

  /** Between two checks, underlines move with their words, and one whose word is being changed goes. */
  #underlines(id: string, node: Node): BlockDecoration[] | undefined {
    const marks = this.#marked.get(id)
    if (!marks) return undefined
    const start = marks.node.content.findDiffStart(node.content)
    if (start !== null) {
      const growth = node.content.size - marks.node.content.size
      const end = Math.max(marks.node.content.findDiffEnd(node.content)!.a, start, start - growth)
      const isParted = (at: number) => !/\p{L}/u.test(node.textBetween(at, Math.min(at + 1, node.content.size)))
      marks.words = marks.words.flatMap((word) => {
        if (word.to < start || (word.to === start && isParted(start))) return word
        return word.from > end ? { ...word, from: word.from + growth, to: word.to + growth } : []
      })
    }
    marks.node = node
    return marks.words.map(({ from, to }) => ({ from, to, attrs: MARK }))
  }
}
