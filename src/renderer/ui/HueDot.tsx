import { hashText } from '@core/document/hash'
import styles from './status.module.css'

const HUE_COUNT = 8

/** The CSS colour of a hue from 0 to 7, or of the hue that a name or an id always gets. */
export function hueColor(hue: number | string): string {
  return `var(--hue-${(typeof hue === 'string' ? hashText(hue) : hue) % HUE_COUNT})`
}

/** Always beside a label: colour alone says nothing. */
export function HueDot({ hue }: { hue: number | string }) {
  return <span className={styles.dot} style={{ background: hueColor(hue) }} />
}
