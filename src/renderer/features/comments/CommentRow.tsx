import { aiMessages } from '@core/i18n/messages/ai'
import { commentMessages as m } from '@core/i18n/messages/comments'
import { uiMessages } from '@core/i18n/messages/ui'
import { mentionsIn, type Person } from '@core/project/comments/mentions'
import type { Comment } from '@core/project/comments/threads'
import { Pencil, Sparkles, Trash2 } from 'lucide-react'
import { Fragment, useState, type ReactNode } from 'react'
import { useTranslate, type Translate } from '../../data/locale'
import { call } from '../../data/operations'
import { Avatar } from '../../ui/Avatar'
import { Badge } from '../../ui/Badge'
import { IconButton } from '../../ui/Button'
import { RelativeTime } from '../../ui/RelativeTime'
import styles from './comments.module.css'
import { Composer } from './Composer'
import { isYou, mayComment, usePeople, type You } from './threads'

export function nameOf(t: Translate, { author, app }: Pick<Comment, 'author' | 'app'>): string {
  return app ?? (author.name || t(author.id === null ? uiMessages.you : m.someone))
}

interface CommentProps {
  projectId: string
  you: You
  comment: Comment
  onEdited: () => void
  onDelete: () => void
  /** More buttons. */
  children?: ReactNode
}

export function CommentRow({ projectId, comment, you, onEdited, onDelete, children }: CommentProps) {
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
