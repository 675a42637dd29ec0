import type { Block, BlockKind } from '@core/document/block'
import type { Steps } from '@core/document/steps'
import { keymap } from 'prosemirror-keymap'
import { TextSelection, type Command, type EditorState, type Plugin, type Transaction } from 'prosemirror-state'
import { ReplaceStep } from 'prosemirror-transform'
import { EditorView } from 'prosemirror-view'
import type * as Y from 'yjs'
import type { DocumentLink } from '../data/document-link'
import { inTurns } from '../data/turns'
import { Binding } from './binding'
import { BlockDecorations, type Decorator, type Ripple } from './block-decorations'
import { blockOf } from './block-nodes'
import { deleteBackward, deleteForward, goToEdge, insertLineBreak, selectAll } from './commands'
import { historyOf } from './history'
import { FROM_DOCUMENT } from './identity'
import { bypassReact, typeLetters } from './letters'
import { blockAt, blocksBetween, findBlock, pointAt, positionIn, type BlockPoint } from './positions'

export type Surface = 'script' | 'prose'

export interface EditorSelection {
  from: BlockPoint
  to: BlockPoint
  blockIds: string[]
  /** The selected words, with "\n" between blocks. */
  text: string
}

export interface Decorations {
  /** Asks the decorator about these blocks, by default all. Of many, those far from the caret follow in turns. */
  refresh(blockIds?: Iterable<string>): void
  remove(): void
}

/** How near the caret may come to the edge of the view, in pixels. */
export const SCROLL_MARGIN = 96

const EMPTY_KINDS = { script: 'scene_heading', prose: 'paragraph' } satisfies Record<string, BlockKind>

const baseKeys = keymap({
  Backspace: deleteBackward,
  'Shift-Backspace': deleteBackward,
  'Mod-Backspace': deleteBackward,
  'Alt-Backspace': deleteBackward,
  Delete: deleteForward,
  'Mod-Delete': deleteForward,
  'Shift-Enter': insertLineBreak,
  'Mod-a': selectAll,
  'Mod-Home': goToEdge('start'),
  'Mod-End': goToEdge('end'),
  'Shift-Mod-Home': goToEdge('start', true),
  'Shift-Mod-End': goToEdge('end', true),
})

function isKeyInBlock([tr, ...appended]: readonly Transaction[]): boolean {
  if (tr?.getMeta('uiEvent') !== 'input' || tr.steps.length !== 1 || appended.some((one) => one.docChanged))
    return false
  const [step] = tr.steps
  if (!(step instanceof ReplaceStep) || step.slice.content.firstChild?.isBlock) return false
  return tr.before.resolve(step.from).sameParent(tr.before.resolve(step.to))
}

/** A script or a chapter on screen, and all that a feature needs to plug into it. */
export class Editor {
  readonly projectId: string
  /** The episode or chapter. */
  readonly partId: string
  readonly surface: Surface
  readonly link: DocumentLink
  readonly doc: Y.Doc
  readonly view: EditorView
  /** While a key that changed only one block's words is being shown: that block's id. Costly work can wait then. */
  typingIn: string | undefined
  readonly #binding: Binding
  readonly #decorations: BlockDecorations
  readonly #listeners = new Set<(transactions: readonly Transaction[]) => void>()
  #plugins: Plugin[] = [baseKeys, typeLetters]
  readonly #composedListeners: (() => void)[] = []
  readonly #cleanups: (() => void)[] = []
  #isCatchingUp = false

  constructor(parent: HTMLElement, link: DocumentLink, surface: Surface) {
    const { doc } = link
    this.link = link
    this.projectId = link.projectId
    this.partId = link.documentId
    this.surface = surface
    this.doc = doc
    this.#binding = new Binding({
      doc,
      emptyKind: EMPTY_KINDS[surface],
      plugins: this.#plugins,
      onState: (state, transactions) => this.#show(state, transactions),
    })
    this.#decorations = new BlockDecorations(this.state.doc)
    this.view = new EditorView(parent, {
      state: this.state,
      dispatchTransaction: (tr) => {
        if (!(this.readOnly && tr.docChanged && !tr.getMeta(FROM_DOCUMENT))) this.#binding.dispatch(tr)
      },
      editable: () => !this.readOnly,
      decorations: () => this.#decorations.source,
      attributes: () => ({
        role: 'textbox',
        'aria-multiline': 'true',
        'aria-readonly': `${this.readOnly}`,
        tabindex: '0',
      }),
      scrollThreshold: SCROLL_MARGIN,
      scrollMargin: SCROLL_MARGIN,
      handleDOMEvents: {
        compositionstart: () => link.holdRemote(),
        // ProseMirror reads the last letters from the DOM just after this event.
        compositionend: () => void setTimeout(() => this.#afterComposition(), 30),
        blur: () => void setTimeout(() => this.#afterComposition(), 30),
        keydown: (view, event) => {
          // An Enter that the input method passed on without ending its composition. Leaving the text commits it, and
          // ProseMirror then takes the key as usual. A key that the method used itself has the code 229.
          if (view.composing && event.keyCode === 13) {
            view.dom.blur()
            view.focus()
          }
        },
        beforeinput: (_view, event) => {
          if (event.inputType !== 'historyUndo' && event.inputType !== 'historyRedo') return false
          event.preventDefault()
          if (event.inputType === 'historyUndo') this.undo()
          else this.redo()
          return true
        },
      },
    })
    this.onDestroy(bypassReact(this.view))
    this.onDestroy(link.readOnly.subscribe(() => this.#show(this.state, [])))
  }

  get state(): EditorState {
    return this.#binding.state
  }

  get readOnly(): boolean {
    return this.link.readOnly.get()
  }

  /** Runs a ProseMirror command, unless text is being composed. */
  run(command: Command): boolean {
    return !this.view.composing && command(this.state, this.view.dispatch, this.view)
  }

  undo(): void {
    if (!this.readOnly && !this.view.composing) historyOf(this.doc).undo()
  }

  redo(): void {
    if (!this.readOnly && !this.view.composing) historyOf(this.doc).redo()
  }

  /** Adds plugins ahead of those already there, so that they see keys first. Returns what removes them. */
  addPlugin(...plugins: Plugin[]): () => void {
    this.#binding.setPlugins((this.#plugins = [...plugins, ...this.#plugins]))
    return () => this.#binding.setPlugins((this.#plugins = this.#plugins.filter((one) => !plugins.includes(one))))
  }

  /** Decorates blocks. `decorator` is asked about a block when it changes, and when `refresh` or `alsoChanged` names it. */
  decorate(decorator: Decorator, alsoChanged?: Ripple): Decorations {
    const redraw = () => this.#draw(this.state)
    this.#decorations.add(decorator, alsoChanged)
    return {
      refresh: (blockIds) => {
        this.#decorations.invalidate(decorator, blockIds)
        redraw()
      },
      remove: () => {
        this.#decorations.remove(decorator)
        redraw()
      },
    }
  }

  /** Hears of every change to the text or the selection, so on each key: keep it cheap. */
  readonly subscribe = (listener: (transactions: readonly Transaction[]) => void): (() => void) => {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  /** The block with the caret. */
  get currentBlock(): Block {
    return blockOf(blockAt(this.state.doc, this.state.selection.head).node)
  }

  get selection(): EditorSelection {
    const { doc, selection } = this.state
    return {
      from: pointAt(doc, selection.from),
      to: pointAt(doc, selection.to),
      blockIds: blocksBetween(doc, selection.from, selection.to).map(({ node }) => node.attrs.id as string),
      text: doc.textBetween(selection.from, selection.to, '\n'),
    }
  }

  positionOf({ blockId, offset }: BlockPoint): number | undefined {
    const block = findBlock(this.state.doc, blockId)
    return block && positionIn(block, offset)
  }

  pointAt(pos: number): BlockPoint {
    return pointAt(this.state.doc, pos)
  }

  toRelative(pos: number, side?: -1 | 0): Y.RelativePosition | undefined {
    return this.#binding.toRelative(pos, side)
  }

  fromRelative(relative: Y.RelativePosition): number | undefined {
    return this.#binding.fromRelative(relative)
  }

  elementOf(blockId: string): HTMLElement | undefined {
    const block = findBlock(this.state.doc, blockId)
    return (block && (this.view.nodeDOM(block.pos) as HTMLElement | null)) ?? undefined
  }

  /** Scrolls to a block, and leaves the caret and the focus alone. */
  reveal(blockId: string, align: ScrollLogicalPosition = 'center'): void {
    this.elementOf(blockId)?.scrollIntoView({ block: align, inline: 'nearest' })
  }

  /** Moves the caret, or selects up to `to`, and scrolls there. Call `focus` too if the writer is to type next. */
  select(from: BlockPoint, to = from, align?: ScrollLogicalPosition): void {
    const [anchor, head] = [this.positionOf(from), this.positionOf(to)]
    if (anchor === undefined || head === undefined) return
    this.view.dispatch(this.state.tr.setSelection(TextSelection.create(this.state.doc, anchor, head)))
    this.reveal(from.blockId, align)
  }

  focus(): void {
    if (this.readOnly) this.view.dom.focus({ preventScroll: true })
    this.view.focus()
  }

  /** Hears that an input method has put in its text, since nothing may touch a block while it composes. */
  onComposed(listener: () => void): void {
    this.#composedListeners.push(listener)
  }

  onDestroy(cleanup: () => void): void {
    this.#cleanups.push(cleanup)
  }

  destroy(): void {
    for (const cleanup of this.#cleanups) cleanup()
    this.#binding.destroy()
    this.view.destroy()
    this.link.releaseRemote()
  }

  #show(state: EditorState, transactions: readonly Transaction[]): void {
    this.typingIn = isKeyInBlock(transactions) ? this.currentBlock.id : undefined
    this.#decorations.follow(transactions, state.doc)
    this.#draw(state)
    for (const listener of this.#listeners) listener(transactions)
    this.typingIn = undefined
  }

  #draw(state: EditorState): void {
    if (this.view.isDestroyed) return
    if (!this.view.composing) this.#decorations.update(state.selection.head)
    this.view.updateState(state)
    if (this.#decorations.hasBacklog && !this.view.composing && !this.#isCatchingUp) {
      this.#isCatchingUp = true
      inTurns(this.#drawBacklog())
    }
  }

  *#drawBacklog(): Steps {
    try {
      while (this.#decorations.hasBacklog && !this.view.composing && !this.view.isDestroyed) {
        this.#decorations.advance()
        this.#draw(this.state)
        yield
      }
    } finally {
      this.#isCatchingUp = false
    }
  }

  #afterComposition(): void {
    if (this.view.isDestroyed || (this.view.composing && this.view.hasFocus())) return
    // Plugins that waited for the composition go first, ahead of what co-writers did meanwhile.
    this.view.dispatch(this.state.tr)
    this.link.releaseRemote()
    this.#show(this.state, [])
    if (this.view.hasFocus()) for (const listener of this.#composedListeners) listener()
  }
}
