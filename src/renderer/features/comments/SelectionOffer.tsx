import { MessageSquarePlus } from 'lucide-react'
import { useEffect, useState, type CSSProperties } from 'react'
import type { Editor } from '../../editor/editor'
import { CommandButton } from '../../ui/Button'
import { marginEdge } from './geometry'
import styles from './margin.module.css'

const SETTLE_MS = 250
const SIZE = 28
/** Clear of the markers, as far as there is room. */
const REACH = { script: 14, prose: 72 }

/** A button in the margin beside selected words, once the selection has come to rest. */
export function SelectionOffer({ editor }: { editor: Editor }) {
  const [place, setPlace] = useState<CSSProperties>()
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    function show() {
      if (editor.view.isDestroyed || editor.state.selection.empty || !editor.view.hasFocus()) return
      const pane = editor.view.dom.closest('[data-pane]')!.getBoundingClientRect()
      const top = editor.view.coordsAtPos(editor.state.selection.from).top - pane.top - 4
      if (top > 0) setPlace({ top, left: marginEdge(editor, REACH[editor.surface]) - SIZE - pane.left })
    }
    function restart() {
      if (timer === undefined && editor.state.selection.empty) return
      clearTimeout(timer)
      setPlace(undefined)
      timer = editor.state.selection.empty ? undefined : setTimeout(show, SETTLE_MS)
    }
    const stop = editor.subscribe(restart)
    const listening = new AbortController()
    for (const type of ['scroll', 'resize'])
      addEventListener(type, restart, { capture: true, signal: listening.signal })
    return () => {
      stop()
      listening.abort()
      clearTimeout(timer)
    }
  }, [editor])

  return (
    place && (
      <div className={styles.offer} style={place}>
        <CommandButton command="comments.add" icon={MessageSquarePlus} excludeFromTabOrder preventFocusOnPress />
      </div>
    )
  )
}
