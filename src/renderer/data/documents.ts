import { startTransition, useCallback, useEffect, useState, useSyncExternalStore } from 'react'
import type * as Y from 'yjs'
import { DocumentLink } from './document-link'

/** A document outlives its last user for a moment, so that changing views does not load it again. */
const LINGER_MS = 1_000

const open = new Map<string, { link: DocumentLink; users: number; timer?: ReturnType<typeof setTimeout> }>()

/** The window's one link to a document. The project's own document has the project's id. */
export function acquireDocument(projectId: string, documentId: string): { link: DocumentLink; release: () => void } {
  const name = `${projectId}/${documentId}`
  const entry = open.get(name) ?? { link: new DocumentLink(projectId, documentId), users: 0 }
  open.set(name, entry)
  entry.users++
  // A refusal is for whoever waits for the document, and there may be nobody.
  entry.link.ready.catch(() => {})
  const closeLater = () => {
    clearTimeout(entry.timer)
    entry.timer = setTimeout(() => {
      if (entry.users > 0) return
      if (!entry.link.isSaved) return closeLater()
      open.delete(name)
      entry.link.close()
    }, LINGER_MS)
  }
  return { link: entry.link, release: () => --entry.users === 0 && closeLater() }
}

/** Opens a document that is about to show. A refusal is left for whoever shows it. */
export function preloadDocument(projectId: string, documentId: string): Promise<void> {
  const { link, release } = acquireDocument(projectId, documentId)
  return link.ready.catch(() => {}).finally(release)
}

/** Undefined until the document is whole. A refusal goes to the nearest error boundary. */
export function useDocument(projectId: string, documentId: string | undefined): DocumentLink | undefined {
  const [refused, setRefused] = useState<{ link: DocumentLink; error: unknown }>()
  const subscribe = useCallback(
    (onWhole: () => void) => {
      if (documentId === undefined) return () => {}
      const { link, release } = acquireDocument(projectId, documentId)
      link.ready.then(onWhole, (error: unknown) => setRefused({ link, error }))
      return release
    },
    [projectId, documentId],
  )
  const whole = useSyncExternalStore(subscribe, () => {
    const link = open.get(`${projectId}/${documentId}`)?.link
    return link?.isWhole ? link : undefined
  })
  if (refused?.link.projectId === projectId && refused.link.documentId === documentId) throw refused.error
  return whole
}

const TYPING_PAUSE_MS = 250
let isTyping = false

/** Writes a key's change for a field that shows it by itself. Every `useDocValue` then waits for a pause. */
export function asTyping(write: () => void): void {
  isTyping = true
  try {
    write()
  } finally {
    isTyping = false
  }
}

/**
 * What `read` gives for a document, read again after each change. `read` must keep its identity between renders.
 * For a manuscript, pass `pauseMs`: it then waits for a pause in the typing, so that no key pays for it.
 */
export function useDocValue<Value>(doc: Y.Doc, read: (doc: Y.Doc) => Value, pauseMs = 0): Value {
  const [state, setState] = useState(() => ({ doc, read, value: read(doc) }))
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    const refresh = () => setState({ doc, read, value: read(doc) })
    const onUpdate = () => {
      clearTimeout(timer)
      if (pauseMs > 0 || isTyping) timer = setTimeout(() => startTransition(refresh), pauseMs || TYPING_PAUSE_MS)
      else refresh()
    }
    // The document may have changed between the render and this effect.
    onUpdate()
    doc.on('update', onUpdate)
    return () => {
      clearTimeout(timer)
      doc.off('update', onUpdate)
    }
  }, [doc, read, pauseMs])
  if (state.doc === doc && state.read === read) return state.value
  const value = read(doc)
  setState({ doc, read, value })
  return value
}
