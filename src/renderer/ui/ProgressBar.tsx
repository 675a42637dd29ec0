import { ProgressBar as AriaProgressBar } from 'react-aria-components/ProgressBar'
import styles from './status.module.css'

/** `value` runs from 0 to 1. Without one, the bar shows only that work goes on. */
export function ProgressBar({ label, value }: { label: string; value?: number }) {
  return (
    <AriaProgressBar
      aria-label={label}
      value={value}
      maxValue={1}
      isIndeterminate={value === undefined}
      className={styles.progress}
    >
      {({ percentage }) =>
        percentage === undefined ? <div className={styles.sweep} /> : <div style={{ width: `${percentage}%` }} />
      }
    </AriaProgressBar>
  )
}
