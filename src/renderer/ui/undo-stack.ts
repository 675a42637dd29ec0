import type { Phrase } from '@core/i18n/message'
import { uiMessages } from '@core/i18n/messages/ui'
import { useEffect } from 'react'
import type * as Y from 'yjs'
import { useCommand } from '../data/commands'
import { Store, useStore } from '../data/store'
import { toast, toasts } from './toast'

const steps = new Store<readonly (() => void)[]>([])

/** Lets the Undo command take back a change to `doc`, and with `news` a toast too. Either works once. */
export function keepUndo(doc: Y.Doc, undo: () => unknown, news?: Phrase): void {
  const dismiss = () => toasts.set(toasts.get().filter(({ action }) => action?.onAction !== step))
  const step = () => {
    steps.set(steps.get().filter((other) => other !== step))
    dismiss()
    undo()
  }
  steps.set([...steps.get(), step])
  if (!news) return
  toast(news, { label: uiMessages.undo, onAction: step })
  doc.once('destroy', dismiss)
}

/** For a view that has no editor: offers Undo for what was kept while it shows. */
export function useUndoStack(): void {
  const last = useStore(steps).at(-1)
  useCommand('edit.undo', () => last!(), last !== undefined)
  useEffect(() => () => steps.set([]), [])
}
