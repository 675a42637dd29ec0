import { uiMessages as m } from '@core/i18n/messages/ui'
import { CircleAlert, X } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'
import { useTranslate } from '../data/locale'
import { useStore } from '../data/store'
import { Button, IconButton } from './Button'
import { dismissToast, showError, type Toast, toasts } from './toast'
import styles from './Toasts.module.css'

/** Where toasts appear, once in the window. Its children are `ToastCard`s that stay, such as a job's progress. */
export function Toasts({ children }: { children?: ReactNode }) {
  const t = useTranslate()
  return (
    <section
      aria-label={t(m.notifications)}
      aria-live="polite"
      className={styles.region}
      data-pane
      data-react-aria-top-layer
    >
      {children}
      {useStore(toasts).map((toast) => (
        <TimedToast key={toast.id} toast={toast} />
      ))}
    </section>
  )
}

export function ToastCard({ children }: { children: ReactNode }) {
  return <div className={styles.toast}>{children}</div>
}

function TimedToast({ toast: { id, text, action, isError } }: { toast: Toast }) {
  const t = useTranslate()
  const element = useRef<HTMLDivElement>(null)
  const lifetime = action || isError ? 10_000 : 4000
  useEffect(() => {
    const timer = setInterval(() => element.current?.matches(':hover, :focus-within') || dismissToast(id), lifetime)
    return () => clearInterval(timer)
  }, [id, lifetime])

  const act = () => {
    dismissToast(id)
    Promise.resolve(action?.onAction()).catch(showError)
  }
  return (
    <div ref={element} role={isError ? 'alert' : undefined} className={styles.toast}>
      {isError && <CircleAlert className={styles.alert} />}
      <p>{typeof text === 'string' ? text : t(text.message, text.values)}</p>
      {action && (
        <Button variant="quiet" className={styles.action} onPress={act}>
          {t(action.label)}
        </Button>
      )}
      <IconButton icon={X} label={t(m.close)} onPress={() => dismissToast(id)} />
    </div>
  )
}
