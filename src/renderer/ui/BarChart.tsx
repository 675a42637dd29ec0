import { useLocale } from '../data/locale'
import styles from './BarChart.module.css'
import { hueColor } from './HueDot'

interface BarChartProps {
  label: string
  bars: readonly { label: string; value: number; hue?: number | string }[]
  /** Rows suit names; columns suit days or scenes in order. */
  layout?: 'rows' | 'columns'
  format?: (value: number) => string
  /** A dashed line across columns. */
  goal?: { value: number; label: string }
}

const MOST_COLUMN_LABELS = 8

/** To a screen reader it is a list of labels with their values. */
export function BarChart({ label, bars, layout = 'rows', format, goal }: BarChartProps) {
  const locale = useLocale()
  const write = format ?? ((value: number) => value.toLocaleString(locale))
  const most = bars.reduce((highest, bar) => Math.max(highest, bar.value), goal?.value ?? 0) || 1
  const share = (value: number) => `${(100 * value) / most}%`
  const labelStep = Math.ceil(bars.length / MOST_COLUMN_LABELS)
  const columns = layout === 'columns'
  return (
    <figure aria-label={label} className={styles[layout]}>
      <ul>
        {bars.map((bar, index) => (
          <li key={index} title={`${bar.label} · ${write(bar.value)}`}>
            <span className={columns && index % labelStep ? 'visually-hidden' : styles.label}>{bar.label}</span>
            <span
              className={styles.bar}
              style={{
                [columns ? 'height' : 'width']: share(bar.value),
                background: bar.hue === undefined ? undefined : hueColor(bar.hue),
              }}
            />
            <span className={columns ? 'visually-hidden' : styles.value}>{write(bar.value)}</span>
          </li>
        ))}
      </ul>
      {columns && !goal && (
        <div className={styles.line} style={{ bottom: '100%' }}>
          {write(most)}
        </div>
      )}
      {columns && goal && (
        <div className={styles.line} style={{ bottom: share(goal.value) }}>
          {goal.label}
        </div>
      )}
    </figure>
  )
}
