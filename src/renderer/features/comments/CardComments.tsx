import { commentMessages as m } from '@core/i18n/messages/comments'
import { MAX_QUOTE_LENGTH } from '@core/project/comments/comment-events'
import { MessageSquare } from 'lucide-react'
import type { CardProps } from '../../data/board'
import { useTranslate } from '../../data/locale'
import { call } from '../../data/operations'
import { Button } from '../../ui/Button'
import { Popover } from '../../ui/Popover'
import styles from './comments.module.css'
import { Composer } from './Composer'
import { ThreadCard } from './ThreadCard'
import { isOpen, mayComment, useThreads } from './threads'

/** The threads of a scene's card, a chapter's or a beat. */
export function CardComments({ projectId, partId, cardId, title }: CardProps) {
  const t = useTranslate()
  const { data } = useThreads(projectId)
  if (!data) return null
  const { you } = data
  const threads = data.threads.filter((one) => one.surface === 'board' && one.anchor?.blockId === cardId && isOpen(one))
  const count = threads.reduce((sum, { comments }) => sum + comments.length, 0)
  if (count === 0 && !mayComment(you)) return null

  const label = t(m.onCard, { title, count })
  const anchor = { blockId: cardId, quote: title.slice(0, MAX_QUOTE_LENGTH) }
  const place = { project_id: projectId, part_id: partId, surface: 'board' as const, anchor }
  const trigger = (
    <Button
      variant="quiet"
      icon={MessageSquare}
      aria-label={label}
      className={count > 0 ? styles.counted : styles.uncounted}
    >
      {count > 0 && count}
    </Button>
  )
  return (
    <Popover label={label} trigger={trigger}>
      <div className={styles.stack}>
        {threads.map((thread) => (
          <ThreadCard key={thread.id} projectId={projectId} thread={thread} you={you} />
        ))}
        {mayComment(you) && (
          <Composer
            projectId={projectId}
            draft={`card ${cardId}`}
            label={t(m.newComment)}
            action={t(m.post)}
            autoFocus={count === 0}
            onPost={(text) => call('start_thread', { ...place, text })}
          />
        )}
      </div>
    </Popover>
  )
}
