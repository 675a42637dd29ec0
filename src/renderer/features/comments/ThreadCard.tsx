import { commentMessages as m } from '@core/i18n/messages/comments'
import { uiMessages } from '@core/i18n/messages/ui'
import type { Thread } from '@core/project/comments/threads'
import { Check, RotateCcw } from 'lucide-react'
import { useRef, useState, type ReactNode } from 'react'
import { useTranslate } from '../../data/locale'
import { call } from '../../data/operations'
import { Button, IconButton } from '../../ui/Button'
import { showError, toast } from '../../ui/toast'
import { CommentRow, nameOf } from './CommentRow'
import styles from './comments.module.css'
import { Composer } from './Composer'
import { drafts, isOpen, isYou, mayComment, mayResolve, type You } from './threads'

interface ThreadProps {
  projectId: string
  thread: Thread
  you: You
  /** What stands above the comments, such as their words. */
  children?: ReactNode
}

export function ThreadCard({ projectId, thread, you, children }: ThreadProps) {
  const t = useTranslate()
  const card = useRef<HTMLElement>(null)
  const draft = `reply ${thread.id}`
  const [isReplying, setReplying] = useState(drafts.has(draft))
  const { resolvedBy } = thread
  const about = { project_id: projectId, comment_id: thread.id }
  const resolve = (resolved: boolean) => call('resolve_comment', { ...about, resolved })
  const keepFocus = () => card.current?.focus({ preventScroll: true })

  /** For when the card is about to leave its list. */
  const passFocus = () =>
    card.current!.parentElement!.closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true })

  function remove(comment_id: string) {
    if (thread.comments.some(({ id, deleted }) => id !== comment_id && !deleted)) keepFocus()
    else passFocus()
    const setDeleted = (deleted: boolean) => call('delete_comment', { project_id: projectId, comment_id, deleted })
    const undo = { label: uiMessages.undo, onAction: () => setDeleted(false).catch(showError) }
    setDeleted(true).then(() => toast(m.wasDeleted, undo), showError)
  }

  function toggle() {
    passFocus()
    const undo = { label: uiMessages.undo, onAction: () => resolve(false).catch(showError) }
    resolve(isOpen(thread)).then(({ resolved }) => resolved && toast(m.wasResolved, undo), showError)
  }

  return (
    <article
      ref={card}
      tabIndex={-1}
      className={styles.thread}
      aria-label={t(m.threadBy, { name: nameOf(t, thread.comments[0]) })}
    >
      {children}
      {thread.comments.map((comment, at) => (
        <CommentRow
          key={comment.id}
          projectId={projectId}
          comment={comment}
          you={you}
          onEdited={keepFocus}
          onDelete={() => remove(comment.id)}
        >
          {at === 0 && mayResolve(thread, you) && (
            <IconButton
              icon={resolvedBy ? RotateCcw : Check}
              label={t(resolvedBy ? m.reopen : m.resolve)}
              onPress={toggle}
            />
          )}
        </CommentRow>
      ))}
      {resolvedBy && (
        <small>
          {!resolvedBy.app && isYou(resolvedBy.author, you)
            ? t(m.resolvedByYou)
            : t(m.resolvedBy, { name: nameOf(t, resolvedBy) })}
        </small>
      )}
      {mayComment(you) &&
        (isReplying ? (
          <Composer
            projectId={projectId}
            draft={draft}
            label={t(m.reply)}
            placeholder={t(m.writeReply)}
            action={t(m.reply)}
            autoFocus={!drafts.has(draft)}
            onPost={(text) => call('reply_to_thread', { ...about, text })}
            onDone={() => {
              keepFocus()
              setReplying(drafts.has(draft))
            }}
          />
        ) : (
          !resolvedBy && (
            <Button variant="quiet" className={styles.reply} onPress={() => setReplying(true)}>
              {t(m.reply)}
            </Button>
          )
        ))}
    </article>
  )
}
