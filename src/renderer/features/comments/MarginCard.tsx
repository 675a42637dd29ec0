import { commentMessages as m } from '@core/i18n/messages/comments'
import type { CommentAnchor } from '@core/project/comments/comment-events'
import { useEffect, useMemo, type ReactNode } from 'react'
import { Dialog } from 'react-aria-components/Dialog'
import { Popover } from 'react-aria-components/Popover'
import { useTranslate } from '../../data/locale'
import type { Editor } from '../../editor/editor'
import floating from '../../ui/floating.module.css'
import styles from './comments.module.css'
import { linesOf, marginEdge } from './geometry'
import { placeOf } from './margin'

/** How far the card reaches past the text, where the window has the room. */
const REACH = { script: 260, prose: 340 }

interface MarginCardProps {
  editor: Editor
  anchor: CommentAnchor
  onClose: () => void
  children: ReactNode
}

/** Floats in the margin under an anchor's words, and hands the focus back to the text. */
export function MarginCard({ editor, anchor, onClose, children }: MarginCardProps) {
  const t = useTranslate()
  const trigger = useMemo(() => ({ current: editor.view.dom }), [editor])
  useEffect(() => {
    const giveBack = () => document.activeElement === document.body && !editor.view.isDestroyed && editor.focus()
    // The page is inert until the popover's own effects have ended.
    return () => queueMicrotask(giveBack)
  }, [editor])

  function target() {
    const span = editor.view.isDestroyed ? undefined : placeOf(editor.doc, anchor)
    const { top, bottom } = span ? linesOf(editor, span) : { top: innerHeight / 3, bottom: innerHeight / 3 }
    return new DOMRect(editor.view.isDestroyed ? 0 : marginEdge(editor, REACH[editor.surface]), top, 0, bottom - top)
  }

  return (
    <Popover
      isOpen
      onOpenChange={onClose}
      triggerRef={trigger}
      getTargetRect={target}
      placement="bottom end"
      offset={8}
      className={floating.surface}
    >
      <Dialog aria-label={t(m.comments)} className={floating.panel}>
        <div className={styles.stack}>{children}</div>
      </Dialog>
    </Popover>
  )
}
