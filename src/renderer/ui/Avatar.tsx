import styles from './Avatar.module.css'
import { hueColor } from './HueDot'
import { initialOf } from './initial'

/** A person's initial, in the hue that their cursor has too. */
export function Avatar({ person: { id, name }, small }: { person: { id: string; name: string }; small?: boolean }) {
  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role
    <span role="img" aria-label={name} className={styles.avatar} data-small={small} style={{ color: hueColor(id) }}>
      <span>{initialOf(name)}</span>
    </span>
  )
}
