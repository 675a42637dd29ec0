import { cachedBy } from '@core/document/cached-by'
import { foldText } from '@core/document/fold-text'
import { speakerOf } from '@core/document/scenes'
import { editorMessages as m } from '@core/i18n/messages/editor'
import { translate } from '@core/i18n/translate'
import { openTerm, suggestTerms, type OpenTerm } from '@core/typing/suggestions'
import { emptyVocabulary, learnVocabulary, mergeVocabularies, type Vocabulary } from '@core/typing/vocabulary'
import type { Node } from 'prosemirror-model'
import type { Command } from 'prosemirror-state'
import { localeStore } from '../../data/locale'
import { call } from '../../data/operations'
import { blockOf, keyOf, kindOf } from '../../editor/block-nodes'
import { command } from '../../editor/commands'
import type { Editor } from '../../editor/editor'
import { FROM_DOCUMENT } from '../../editor/identity'
import { showError } from '../../ui/toast'
import type { CaretList } from './caret-list'
import { tab } from './flow'
import { surroundings } from './surroundings'

const vocabularyOfChunk = cachedBy((chunk: Node) => learnVocabulary(chunk.children.map(blockOf)))

/** Offers names, places, times and transitions from the whole series while they are typed. */
export class Autocomplete {
  readonly #editor: Editor
  readonly #list: CaretList
  readonly #enter: Command
  #series = emptyVocabulary()
  #known: { key: number; vocabulary: Vocabulary } | undefined
  /** The block and caret that the list was last decided for. */
  #spot: { node: Node; offset: number } | undefined

  constructor(editor: Editor, list: CaretList, enter: Command) {
    this.#editor = editor
    this.#list = list
    this.#enter = enter
    call('get_series_vocabulary', { project_id: editor.projectId, except_episode_id: editor.partId }).then((series) => {
      this.#series = series
      this.#known = undefined
    }, showError)
    editor.subscribe((transactions) => {
      const { parent, parentOffset } = editor.state.selection.$head
      if (parent === this.#spot?.node && parentOffset === this.#spot.offset && editor.state.selection.empty) return
      this.#spot = { node: parent, offset: parentOffset }
      if (keyOf(parent) !== this.#known?.key) this.#known = undefined
      const [cause] = transactions
      const wasTyped =
        cause?.docChanged && !cause.getMeta(FROM_DOCUMENT) && (cause.getMeta('uiEvent') ?? 'input') === 'input'
      if (!wasTyped || editor.view.composing || !this.#offer()) list.hide()
    })
    editor.onComposed(() => this.#offer())
  }

  /** All but the caret's own block, which is half typed. It is gathered once for each block that the caret enters. */
  get #vocabulary(): Vocabulary {
    const { doc, selection } = this.#editor.state
    const { parent } = selection.$head
    const own = selection.$head.node(1)
    const learn = (chunk: Node) =>
      chunk === own
        ? learnVocabulary(own.children.filter((node) => node !== parent).map(blockOf))
        : vocabularyOfChunk(chunk)
    this.#known ??= { key: keyOf(parent), vocabulary: mergeVocabularies([this.#series, ...doc.children.map(learn)]) }
    return this.#known.vocabulary
  }

  #speakerBeforeLast(): string | undefined {
    const { doc, selection } = this.#editor.state
    const { blocks, index } = surroundings(doc, selection.head, 8)
    const speakers = blocks.slice(0, index).flatMap((block) => (block.kind === 'character' && speakerOf(block)) || [])
    return speakers.findLast((speaker) => speaker !== speakers.at(-1))
  }

  #offer(): boolean {
    const { $head, empty } = this.#editor.state.selection
    if (!empty || $head.parentOffset < $head.parent.content.size) return false
    const term = openTerm(kindOf($head.parent), $head.parent.textContent)
    if (!term) return false
    const typed = $head.parent.textContent.slice(term.from)
    const isEmptyBlock = $head.parent.content.size === 0
    const guess = isEmptyBlock && term.kind === 'character' ? this.#speakerBeforeLast() : undefined
    if (isEmptyBlock && !guess) return false
    const found = suggestTerms(term.kind, typed, this.#vocabulary, localeStore.get())
    const terms = guess ? [guess, ...found.filter((other) => other !== guess)] : found
    if (terms.every((one) => foldText(one) === foldText(typed))) return false
    this.#list.show({
      label: translate(localeStore.get(), m.suggestions),
      options: terms.map((text) => ({ text })),
      active: typed || guess ? 0 : -1,
      at: $head.start() + term.from,
      choose: (index, key) => this.#accept(term, typed, terms[index]!, key),
    })
    return true
  }

  #accept(term: OpenTerm, typed: string, chosen: string, key: 'Enter' | 'Tab'): void {
    const editor = this.#editor
    const isAsTyped = foldText(chosen) === foldText(typed)
    editor.run(
      command((tr) => {
        const { head } = tr.selection
        if (!isAsTyped) tr.insertText(chosen, head - typed.length, head)
        if (term.closing) tr.insertText(term.closing)
      }),
    )
    this.#list.hide()
    if (term.kind === 'intro' || (key === 'Tab' && term.kind === 'location')) editor.run(tab)
    else if (key === 'Enter') editor.run(this.#enter)
    else if (isAsTyped) editor.run(tab)
  }
}
