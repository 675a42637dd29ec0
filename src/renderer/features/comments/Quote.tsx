import { commentMessages as m } from '@core/i18n/messages/comments'
import type { Thread } from '@core/project/comments/threads'
import { Button } from 'react-aria-components/Button'
import { useTranslate } from '../../data/locale'
import { wantedThread } from '../../data/wanted-thread'
import { Badge } from '../../ui/Badge'
import styles from './comments.module.css'

/** Two lines show no more than this. */
const SHOWN_LETTERS = 300

/** What a thread is about, which leads there. `words` is null when they are gone, and undefined where that is not known. */
export function Quote({ thread, words }: { thread: Thread; words?: string | null }) {
  const t = useTranslate()
  if (!thread.anchor) return null
  const text = (words ?? thread.anchor.quote).slice(0, SHOWN_LETTERS).trim()
  const isCard = thread.surface === 'board'
  return (
    <Button className={styles.quote} onPress={() => wantedThread.set(thread.id)}>
      <span data-gone={words === null || undefined}>{text || (!isCard && t(m.emptyLine))}</span>
      {words === null ? <Badge>{t(m.gone)}</Badge> : isCard && <Badge>{t(m.card)}</Badge>}
    </Button>
  )
}
