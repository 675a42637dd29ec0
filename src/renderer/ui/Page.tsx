import { type ReactNode, useId } from 'react'
import { classNames } from './class-names'
import styles from './Page.module.css'
import { ViewTitle } from './ViewTitle'

interface HeadedProps {
  title: string
  description?: string
  /** Controls at the end of the heading's line. */
  actions?: ReactNode
  children?: ReactNode
}

/** A scrolling screen with a title: an app page or a project view. */
export function Page({ title, description, actions, wide, children }: HeadedProps & { wide?: boolean }) {
  return (
    <div className={styles.scroller}>
      <div className={classNames(styles.page, wide && styles.wide)}>
        <div className={styles.heading}>
          <div>
            <ViewTitle>{title}</ViewTitle>
            {description && <p>{description}</p>}
          </div>
          {actions && <div className={styles.actions}>{actions}</div>}
        </div>
        {children}
      </div>
    </div>
  )
}

export function Section({ title, description, actions, children }: HeadedProps) {
  const id = useId()
  return (
    <section aria-labelledby={id} className={styles.section}>
      <div className={styles.heading}>
        <div>
          <h2 id={id}>{title}</h2>
          {description && <p>{description}</p>}
        </div>
        {actions}
      </div>
      {children}
    </section>
  )
}

/** A sheet that holds `SettingRow`s, with a hairline between two. */
export function RowGroup({ children }: { children: ReactNode }) {
  return <div className={styles.group}>{children}</div>
}

/** Words on the left and a control, with `hideLabel`, on the right. */
export function SettingRow({
  label,
  description,
  children,
}: {
  label: ReactNode
  description?: ReactNode
  children?: ReactNode
}) {
  return (
    <div className={styles.row}>
      <div className={styles.rowText}>
        <div>{label}</div>
        {description && <div className={styles.note}>{description}</div>}
      </div>
      {children}
    </div>
  )
}

/** The small heading of a list in the navigator or the inspector. */
export function PaneHeading({ title, actions }: Pick<HeadedProps, 'title' | 'actions'>) {
  return (
    <div className={styles.paneHeading}>
      <h2>{title}</h2>
      {actions}
    </div>
  )
}
