import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import styles from './status.module.css'

/** One sentence and at most one action, in the middle of the room that it is given. */
export function EmptyState({ icon: Icon, text, action }: { icon?: LucideIcon; text: string; action?: ReactNode }) {
  return (
    <div className={styles.empty}>
      {Icon && <Icon />}
      <p>{text}</p>
      {action}
    </div>
  )
}
