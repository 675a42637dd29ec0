import { Plugin } from 'prosemirror-state'
import type { EditorView } from 'prosemirror-view'
import { foldPanes, unfoldPanes } from '../../data/navigation'
import { rememberedStore } from '../../data/store'
import type { Editor } from '../../editor/editor'

/** How far down the pane the caret's line is kept. */
const TYPING_LINE = 0.45

export const focusMode = rememberedStore('focus-mode', false)
export const typewriterMode = rememberedStore('typewriter-mode', false)

export function toggleFocusMode(): void {
  focusMode.set(!focusMode.get())
  if (focusMode.get()) foldPanes()
  else unfoldPanes()
}

/** Marks the caret's paragraph, which stays bright in focus mode. */
export function markCurrent(editor: Editor): void {
  let current = editor.currentBlock.id
  const marks = editor.decorate(({ id }) => (id === current ? [{ attrs: { 'data-current': '' } }] : undefined))
  marks.refresh([current])
  editor.subscribe(() => {
    const last = current
    current = editor.currentBlock.id
    if (current !== last) marks.refresh([last, current])
  })
}

export function centreCaret(view: EditorView): void {
  const desk = view.dom.closest('[data-desk]')!
  const { top, height } = desk.getBoundingClientRect()
  desk.scrollBy(0, Math.round(view.coordsAtPos(view.state.selection.head).top - top - height * TYPING_LINE))
}

/** Keys scroll the page under a line that stays put. A click does not, or a double click would miss. */
export function typewriter(): Plugin {
  return new Plugin({
    props: {
      handleScrollToSelection(view) {
        if (typewriterMode.get()) centreCaret(view)
        return typewriterMode.get()
      },
    },
  })
}
