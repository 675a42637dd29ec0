import { aiMessages } from '@core/i18n/messages/ai'
import { commentMessages as m } from '@core/i18n/messages/comments'
import { uiMessages } from '@core/i18n/messages/ui'
import { mentionsIn, type Person } from '@core/project/comments/mentions'
import type { Comment, Thread } from '@core/project/comments/threads'
import { Check, Pencil, RotateCcw, Sparkles, Trash2 } from 'lucide-react'
import { Fragment, useRef, useState, type ReactNode } from 'react'
import { useTranslate, type Translate } from '../../data/locale'
import { call } from '../../data/operations'
import { Avatar } from '../../ui/Avatar'
import { Badge } from '../../ui/Badge'
import { Button, IconButton } from '../../ui/Button'
import { RelativeTime } from '../../ui/RelativeTime'
import { showError, toast } from '../../ui/toast'
import styles from './comments.module.css'
import { Composer } from './Composer'
import { drafts, isOpen, isYou, mayComment, mayResolve, usePeople, type You } from './threads'

interface ThreadProps {
  projectId: string
  thread: Thread
  you: You
  /** What stands above the comments, such as their words. */
  children?: ReactNode
}

function nameOf(t: Translate, { author, app }: Pick<Comment, 'author' | 'app'>): string {
  return app ?? (author.name || t(author.id === null ? uiMessages.you : m.someone))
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

interface CommentProps extends Omit<ThreadProps, 'thread'> {
  comment: Comment
  onEdited: () => void
  onDelete: () => void
}

function CommentRow({ projectId, comment, you, onEdited, onDelete, children }: CommentProps) {
  const t = useTranslate()
  const people = usePeople(projectId)
  const [isEditing, setEditing] = useState(false)
  const { id, author, app, text, deleted } = comment
  const mayChange = !deleted && !isEditing && isYou(author, you) && mayComment(you)
  const name = nameOf(t, comment)
  return (
    <div className={styles.comment}>
      <div className={styles.byline}>
        <span aria-hidden className={app ? styles.app : styles.face}>
          {app ? <Sparkles /> : <Avatar person={{ id: author.id ?? '', name }} />}
        </span>
        <strong>{name}</strong>
        {app && <Badge tone="accent">{t(aiMessages.tab)}</Badge>}
        <small>
          {app && !isYou(author, you) && `${t(m.forPerson, { name: author.name })} · `}
          <RelativeTime time={comment.createdAt} />
          {comment.edited && !deleted && ` · ${t(m.edited)}`}
        </small>
        {mayChange && !app && (
          <IconButton icon={Pencil} label={t(m.edit)} className={styles.edit} onPress={() => setEditing(true)} />
        )}
        {mayChange && <IconButton icon={Trash2} label={t(m.delete)} className={styles.edit} onPress={onDelete} />}
        {children}
      </div>
      {isEditing ? (
        <Composer
          projectId={projectId}
          draft={`edit ${id}`}
          initial={text}
          label={t(m.edit)}
          action={t(uiMessages.save)}
          autoFocus
          onPost={(words) => call('edit_comment', { project_id: projectId, comment_id: id, text: words })}
          onDone={() => {
            onEdited()
            setEditing(false)
          }}
        />
      ) : deleted ? (
        <p className={styles.text}>
          <small>{t(m.wasDeleted)}</small>
        </p>
      ) : (
        <Words text={text} people={people} />
      )}
    </div>
  )
}

function Words({ text, people }: { text: string; people: readonly Person[] }) {
  const mentions = mentionsIn(text, people)
  return (
    <p dir="auto" className={styles.text}>
      {mentions.map(({ from, to }, at) => (
        <Fragment key={from}>
          {text.slice(mentions[at - 1]?.to ?? 0, from)}
          <b>{text.slice(from, to)}</b>
        </Fragment>
      ))}
      {text.slice(mentions.at(-1)?.to ?? 0)}
    </p>
  )
}
