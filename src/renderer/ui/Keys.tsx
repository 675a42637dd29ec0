import { keyCaps } from '@core/commands/keys'
import { IS_MAC } from '../data/commands'
import styles from './Keys.module.css'

/** A shortcut as key caps. `keys` is an Electron accelerator. */
export function Keys({ keys }: { keys: string }) {
  return (
    <span className={styles.keys}>
      {keyCaps(keys, IS_MAC).map((cap) => (
        <kbd key={cap}>{cap}</kbd>
      ))}
    </span>
  )
}
