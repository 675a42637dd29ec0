import { Plugin } from 'prosemirror-state'

/** Lets typed text in, then acts on it. Text that an input method is composing is left alone. */
export function afterTyping(act: () => void): Plugin {
  return new Plugin({
    props: {
      handleTextInput(view, _from, _to, _text, insert) {
        if (view.composing) return false
        view.dispatch(insert())
        act()
        return true
      },
    },
  })
}
