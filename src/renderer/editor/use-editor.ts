import { toggleMark } from 'prosemirror-commands'
import { useEffect, useLayoutEffect, useState, type RefObject } from 'react'
import { offerCommand } from '../data/commands'
import type { DocumentLink } from '../data/document-link'
import { useReveal } from '../data/navigation'
import { rememberedStore, useStore } from '../data/store'
import { activate } from './active-editor'
import { Editor, type Surface } from './editor'
import './editor.css'
import { historyOf } from './history'
import type { BlockPoint } from './positions'
import { schema } from './schema'

const MARK_COMMANDS = ['bold', 'italic', 'underline', 'strike', 'note', 'boneyard'] as const
const carets = rememberedStore<Record<string, BlockPoint | undefined>>('carets', {})

interface EditorSetup {
  surface: Surface
  /** Its accessible name. */
  label: string
  /** Adds the keys, clipboard and decorations of this sort of text, before it is first drawn. Keep its identity. */
  setUp: (editor: Editor) => void
}

/**
 * Puts an editor for `link` in `parent` and makes it the active one. It offers undo and emphasis, follows read-only,
 * answers `openPlace`, and opens where the writer left off.
 */
export function useEditor(
  parent: RefObject<HTMLElement | null>,
  link: DocumentLink,
  { surface, label, setUp }: EditorSetup,
): Editor | undefined {
  const [editor, setEditor] = useState<Editor>()
  const readOnly = useStore(link.readOnly)

  useLayoutEffect(() => {
    const made = new Editor(parent.current!, link, surface)
    setUp(made)
    const caret = carets.get()[link.documentId]
    if (caret) made.select(caret)
    // Someone who is going through a list with the keyboard keeps their place in it.
    if (!document.activeElement?.closest('input, textarea, [role=dialog], [data-focus-visible][role]')) made.focus()
    const keepCaret = () => carets.set({ ...carets.get(), [link.documentId]: made.pointAt(made.state.selection.head) })
    addEventListener('pagehide', keepCaret)
    const deactivate = activate(made)
    // oxlint-disable-next-line react/set-state-in-effect -- the editor can only be made once its element exists
    setEditor(made)
    return () => {
      removeEventListener('pagehide', keepCaret)
      keepCaret()
      deactivate()
      made.destroy()
    }
  }, [parent, link, surface, setUp])

  useLayoutEffect(() => editor?.view.dom.setAttribute('aria-label', label), [editor, label])

  useEffect(() => {
    if (!editor || readOnly) return
    const withdrawals = [
      offerCommand('edit.undo', () => editor.undo()),
      offerCommand('edit.redo', () => editor.redo()),
      ...MARK_COMMANDS.map((name) =>
        offerCommand(`format.${name}`, () => {
          if (!editor.state.selection.empty) historyOf(editor.doc).stopCapturing()
          editor.run(toggleMark(schema.marks[name], null, { removeWhenPresent: false }))
          editor.focus()
        }),
      ),
    ]
    return () => withdrawals.forEach((withdraw) => withdraw())
  }, [editor, readOnly])

  useReveal(
    link.documentId,
    (blockId) => {
      editor!.select({ blockId, offset: 0 })
      editor!.focus()
    },
    editor?.link === link,
  )

  return editor?.link === link ? editor : undefined
}
