import { assetUrl } from '@core/project/asset-url'
import type { Entity } from '@core/project/bible/entity'
import { hueOfName } from '@core/project/bible/hues'
import { hueColor } from '../../ui/HueDot'
import { initialOf } from '../../ui/initial'
import styles from './bible.module.css'
import { KINDS } from './entries'

/** An entry's picture, else a character's initial or its kind's icon. Always beside its name. */
export function Portrait({ projectId, entity }: { projectId: string; entity: Entity }) {
  const { kind, name, picture } = entity
  const Icon = KINDS[kind].icon
  const standIn =
    kind === 'character' ? (
      <span data-initial={initialOf(name)} />
    ) : (
      <span>
        <Icon />
      </span>
    )
  return (
    <span aria-hidden className={styles.portrait} data-kind={kind} style={{ color: hueColor(hueOfName(name)) }}>
      {picture ? <img src={assetUrl(projectId, picture)} alt="" loading="lazy" /> : standIn}
    </span>
  )
}
