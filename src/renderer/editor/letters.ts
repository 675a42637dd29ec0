import { Plugin } from 'prosemirror-state'
import type { EditorView } from 'prosemirror-view'

const KEY_EVENTS = ['keydown', 'keypress', 'keyup'] as const

function isLetter(event: KeyboardEvent): boolean {
  return event.key.length === 1 && !event.ctrlKey && !event.metaKey && !event.altKey && !event.isComposing
}

/** Writes a letter as its key arrives, which spares the browser's own edit and reading that back from the page. */
export const typeLetters = new Plugin({
  props: {
    handleKeyPress(view, event) {
      if (view.composing || !isLetter(event)) return false
      const { from, to } = view.state.selection
      const insert = () => view.state.tr.insertText(event.key).scrollIntoView().setMeta('uiEvent', 'input')
      if (!view.someProp('handleTextInput', (handle) => handle(view, from, to, event.key, insert)))
        view.dispatch(insert())
      return true
    },
  },
})

/** Keeps React out of the path of a letter. Returns what ends that. */
export function bypassReact(view: EditorView): () => void {
  // Before each render, React walks all of a focused element whose `contentEditable` is "true" to save its selection.
  Object.defineProperty(view.dom, 'contentEditable', { value: 'inherit', writable: true })
  // React and each React Aria control listen to the whole window, and would all be woken.
  const handOver = (event: KeyboardEvent) => {
    if (event.target !== view.dom || event.defaultPrevented || view.composing || !isLetter(event)) return
    event.stopPropagation()
    view.dispatchEvent(event)
  }
  for (const type of KEY_EVENTS) addEventListener(type, handOver, true)
  return () => KEY_EVENTS.forEach((type) => removeEventListener(type, handOver, true))
}
