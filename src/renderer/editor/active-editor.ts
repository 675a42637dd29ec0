import { useSyncExternalStore } from 'react'
import { Store, useStore } from '../data/store'
import type { Editor } from './editor'

const active = new Store<Editor | undefined>(undefined)

/** Makes this the editor that features plug into. Returns what ends that. */
export function activate(editor: Editor): () => void {
  active.set(editor)
  return () => {
    if (active.get() === editor) active.set(undefined)
  }
}

/** The script or chapter in front of the writer, if there is one. */
export function useActiveEditor(): Editor | undefined {
  return useStore(active)
}

const never = () => () => {}

/** Reads a plain value from an editor, and renders again only when that value changes. `read` runs on each key. */
export function useEditorValue<Value extends string | number | boolean | undefined>(
  editor: Editor | undefined,
  read: (editor: Editor) => Value,
): Value | undefined {
  return useSyncExternalStore(editor?.subscribe ?? never, () => editor && read(editor))
}
