import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslate } from '../data/locale'
import { errorPhrase } from './error-phrase'
import styles from './status.module.css'

const ICONS = { accent: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert }

interface BannerProps {
  tone?: keyof typeof ICONS
  title?: string
  actions?: ReactNode
  children?: ReactNode
}

export function Banner({ tone = 'accent', title, actions, children }: BannerProps) {
  const Icon = ICONS[tone]
  return (
    <div role={tone === 'danger' ? 'alert' : 'status'} className={styles.banner} data-tone={tone}>
      <Icon />
      <div className={styles.bannerText}>
        {title && <strong>{title} </strong>}
        {children}
      </div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  )
}

/** Why something failed, in place. It shows nothing without an error. */
export function ErrorBanner({ error }: { error: unknown }) {
  const t = useTranslate()
  if (!error) return null
  const { message, values } = errorPhrase(error)
  return <Banner tone="danger">{t(message, values)}</Banner>
}
