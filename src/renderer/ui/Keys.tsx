import { keyCaps } from '@core/commands/keys'
import { IS_MAC } from '../data/commands'
import { useLocale } from '../data/locale'
import styles from './Keys.module.css'

/** A shortcut as key caps. `keys` is an Electron accelerator. */
export function Keys({ keys }: { keys: string }) {
  const locale = useLocale()
  return (
    <span className={styles.keys}>
      {keyCaps(keys, IS_MAC, locale).map((cap) => (
        <kbd key={cap}>{cap}</kbd>
      ))}
    </span>
  )
}
