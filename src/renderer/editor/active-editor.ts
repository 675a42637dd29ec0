import { useSyncExternalStore } from 'react'
import type { Editor } from './editor'

let active: Editor | undefined
const listeners = new Set<() => void>()

function setActive(editor: Editor | undefined): void {
  active = editor
  for (const listener of listeners) listener()
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => void listeners.delete(listener)
}

/** Makes this the editor that features plug into. Returns what ends that. */
export function activate(editor: Editor): () => void {
  setActive(editor)
  return () => {
    if (active === editor) setActive(undefined)
  }
}

/** The script or chapter in front of the writer, if there is one. */
export function useActiveEditor(): Editor | undefined {
  return useSyncExternalStore(subscribe, () => active)
}

const never = () => () => {}

/** Reads a plain value from an editor, and renders again only when that value changes. `read` runs on each key. */
export function useEditorValue<Value extends string | number | boolean | undefined>(
  editor: Editor | undefined,
  read: (editor: Editor) => Value,
): Value | undefined {
  return useSyncExternalStore(editor?.subscribe ?? never, () => editor && read(editor))
}
