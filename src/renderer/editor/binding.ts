import { plainBlock, type BlockKind } from '@core/document/block'
import { indexOf } from '@core/document/block-index'
import { blockTexts } from '@core/document/stored-blocks'
import { EditorState, TextSelection, type Plugin, type Transaction } from 'prosemirror-state'
import type { Node } from 'prosemirror-model'
import * as Y from 'yjs'
import { ownTyping } from './authorship'
import { createBlockNode, keyOf } from './block-nodes'
import { chunking } from './chunks'
import { ElementKeys } from './element-keys'
import { historyOf, WRITER } from './history'
import { FROM_DOCUMENT, uniqueBlocks } from './identity'
import { blockAt, findBlock, pointAt, positionIn, type BlockPoint } from './positions'
import { productionRules } from './production'
import { readChanges, readDocument } from './read-changes'
import { writeChanges } from './write-changes'

/** Marks a transaction that starts a new undo step, however soon it follows the last. */
export const NEW_UNDO_STEP = 'newUndoStep'

/** The anchor and the head. `point` finds the spot again when its block was moved, which makes a new element. */
type SavedSelection = { relative: Y.RelativePosition | undefined; point: BlockPoint }[]

interface BindingOptions {
  doc: Y.Doc
  /** The kind of the line shown when the document has no block. */
  emptyKind: BlockKind
  plugins?: readonly Plugin[]
  /** Called with each new state, when the Y.Doc holds the same text and before its observers run. */
  onState?: (state: EditorState, transactions: readonly Transaction[]) => void
}

/** Keeps an editor state and a Y.Doc the same, block by block. It needs no DOM. */
export class Binding {
  state: EditorState
  readonly #doc: Y.Doc
  readonly #keys = new ElementKeys()
  readonly #history: Y.UndoManager
  readonly #ownPlugins: Plugin[]
  readonly #blank: () => Node
  readonly #onState: BindingOptions['onState']
  #unshown: Transaction[] = []
  #writing = false

  constructor({ doc, emptyKind, plugins = [], onState }: BindingOptions) {
    this.#doc = doc
    this.#history = historyOf(doc)
    this.#onState = onState
    const isBound = (key: number) => this.#keys.element(key) !== undefined
    this.#ownPlugins = [uniqueBlocks(isBound), ownTyping(), productionRules(doc), chunking()]
    this.#blank = () => createBlockNode(plainBlock(emptyKind, ''))
    this.state = EditorState.create({
      doc: readDocument(doc, this.#keys, this.#blank),
      plugins: [...plugins, ...this.#ownPlugins],
    })
    // The index must hear of a change first, since plugins read it.
    indexOf(doc)
    doc.on('beforeTransaction', this.#beforeTransaction)
    doc.on('beforeObserverCalls', this.#afterTransaction)
    doc.on('afterTransaction', this.#noteUndoStep)
    this.#history.on('stack-item-popped', this.#restoreUndoneSelection)
  }

  destroy(): void {
    this.#doc.off('beforeTransaction', this.#beforeTransaction)
    this.#doc.off('beforeObserverCalls', this.#afterTransaction)
    this.#doc.off('afterTransaction', this.#noteUndoStep)
    this.#history.off('stack-item-popped', this.#restoreUndoneSelection)
  }

  setPlugins(plugins: readonly Plugin[]): void {
    this.state = this.state.reconfigure({ plugins: [...plugins, ...this.#ownPlugins] })
    this.#onState?.(this.state, [])
  }

  readonly dispatch = (tr: Transaction): void => {
    const { state, transactions } = this.state.applyTransaction(tr)
    const stored = tr.getMeta(FROM_DOCUMENT) ? tr.doc : this.state.doc
    this.#unshown.push(...transactions)
    if (stored === state.doc) this.state = state
    else {
      if (tr.getMeta(NEW_UNDO_STEP)) this.#history.stopCapturing()
      const isUndoable = !tr.getMeta(FROM_DOCUMENT) && tr.getMeta('addToHistory') !== false
      this.#writing = true
      this.#doc.transact(
        (transaction) => {
          this.#writing = false
          this.state = state
          writeChanges(transaction, this.#keys, stored, state)
        },
        isUndoable ? WRITER : null,
      )
    }
    this.#show()
  }

  /** A position that follows its place in the text through everyone's edits. By default it keeps to the letter before it. */
  toRelative(pos: number, side: -1 | 0 = -1): Y.RelativePosition | undefined {
    const block = blockAt(this.state.doc, pos)
    const element = this.#keys.element(keyOf(block.node))
    const text = element && blockTexts(element)[0]
    const offset = Math.max(0, pos - block.pos - 1)
    return text && Y.createRelativePositionFromTypeIndex(text, Math.min(offset, text.length), side)
  }

  fromRelative(relative: Y.RelativePosition, doc = this.state.doc): number | undefined {
    const absolute = Y.createAbsolutePositionFromRelativePosition(relative, this.#doc)
    const element: unknown = absolute?.type.parent
    const key = element instanceof Y.XmlElement ? this.#keys.key(element) : undefined
    const block = key === undefined ? undefined : findBlock(doc, key)
    return block && positionIn(block, absolute!.index)
  }

  #show(): void {
    const transactions = this.#unshown
    this.#unshown = []
    if (transactions.length > 0) this.#onState?.(this.state, transactions)
  }

  readonly #beforeTransaction = (transaction: Y.Transaction): void => {
    if (this.#writing) transaction.meta.set(this, 'written')
    const { anchor, head } = this.state.selection
    const saved: SavedSelection = (anchor === head ? [head] : [anchor, head]).map((pos) => ({
      relative: this.toRelative(pos, pos < Math.max(anchor, head) ? 0 : -1),
      point: pointAt(this.state.doc, pos),
    }))
    transaction.meta.set(SELECTION, saved)
  }

  readonly #afterTransaction = (transaction: Y.Transaction): void => {
    if (transaction.meta.has(this)) return this.#show()
    const { tr, storedMarks } = this.state
    readChanges(tr, transaction, this.#keys, this.#blank)
    if (!tr.docChanged) return
    this.#select(tr, transaction.meta.get(SELECTION) as SavedSelection | undefined)
    this.dispatch(tr.setStoredMarks(storedMarks).setMeta(FROM_DOCUMENT, true))
  }

  readonly #noteUndoStep = (transaction: Y.Transaction): void => {
    if (transaction.origin !== WRITER && transaction.origin !== this.#history) return
    const step = (this.#history.undoing ? this.#history.redoStack : this.#history.undoStack).at(-1)
    if (step && !step.meta.has(SELECTION)) step.meta.set(SELECTION, transaction.meta.get(SELECTION))
  }

  readonly #restoreUndoneSelection = ({ stackItem }: { stackItem: { meta: Map<unknown, unknown> } }): void => {
    const { tr } = this.state
    this.#select(tr, stackItem.meta.get(SELECTION) as SavedSelection | undefined)
    this.dispatch(tr.scrollIntoView())
  }

  #select(tr: Transaction, saved: SavedSelection = []): void {
    const ends = saved.map(({ relative, point }) => {
      const pos = relative && this.fromRelative(relative, tr.doc)
      const moved = pos === undefined ? findBlock(tr.doc, point.blockId) : undefined
      return moved ? positionIn(moved, point.offset) : pos
    })
    if (ends.length === 0 || ends.includes(undefined)) return
    const selection = TextSelection.create(tr.doc, ends[0]!, ends.at(-1))
    if (!selection.eq(tr.selection)) tr.setSelection(selection)
  }
}

const SELECTION = Symbol('selection')
