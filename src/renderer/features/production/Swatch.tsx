import styles from './production.module.css'

/** A sheet in a set's colour. Always beside its name. */
export function Swatch({ color }: { color: string }) {
  return <span className={styles.swatch} style={{ backgroundColor: color }} />
}
