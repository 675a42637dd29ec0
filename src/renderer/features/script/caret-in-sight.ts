import { Plugin } from 'prosemirror-state'
import { SCROLL_MARGIN, type Editor } from '../../editor/editor'

/** ProseMirror measures every ancestor on each key. There is no need while the whole block is well in sight. */
export function caretInSight(editor: Editor): Plugin {
  return new Plugin({
    props: {
      handleScrollToSelection({ dom }) {
        const block = editor.typingIn === undefined ? undefined : editor.elementOf(editor.typingIn)
        const desk = dom.parentElement?.parentElement
        if (!block || !desk) return false
        const [inner, outer] = [block.getBoundingClientRect(), desk.getBoundingClientRect()]
        const fitsAcross = inner.left >= outer.left && inner.right <= outer.right
        return fitsAcross && inner.top >= outer.top + SCROLL_MARGIN && inner.bottom <= outer.bottom - SCROLL_MARGIN
      },
    },
  })
}
