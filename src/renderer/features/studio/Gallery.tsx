import { galleryMessages as m } from '@core/i18n/messages/gallery'
import { shotsOf } from '@core/project/shots'
import type { GalleryItem } from '@core/protocol/generations'
import { Images } from 'lucide-react'
import type * as Y from 'yjs'
import { useBible } from '../../data/bible'
import { useDocValue } from '../../data/documents'
import { useTranslate } from '../../data/locale'
import { EmptyState } from '../../ui/EmptyState'
import styles from './studio.module.css'
import { useTakes } from './take-actions'
import { Takes } from './Takes'

const assetsInShots = (project: Y.Doc) =>
  new Set(
    shotsOf(project)
      .all()
      .flatMap(({ frame, video }) => [frame, video]),
  )

/** All that was generated for a project, in the window or by an AI app. */
export function Gallery({ projectId, project, readOnly }: { projectId: string; project: Y.Doc; readOnly: boolean }) {
  const t = useTranslate()
  const takes = useTakes(projectId)
  const entities = useBible(projectId, project)?.entities
  const inShots = useDocValue(project, assetsInShots)
  const isInUse = ({ asset, request: { entity_id } }: GalleryItem) => {
    if (!asset) return false
    return entity_id ? entities?.find(({ id }) => id === entity_id)?.picture === asset.hash : inShots.has(asset.hash)
  }
  return (
    <div className={styles.body}>
      {takes?.length === 0 && <EmptyState icon={Images} text={t(m.empty)} />}
      {takes && takes.length > 0 && (
        <div className={styles.gallery}>
          <Takes takes={takes} project={project} readOnly={readOnly} isInUse={isInUse} />
        </div>
      )}
    </div>
  )
}
