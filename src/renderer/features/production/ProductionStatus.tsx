import { productionMessages as m } from '@core/i18n/messages/production'
import { Lock } from 'lucide-react'
import type * as Y from 'yjs'
import { runCommand } from '../../data/commands'
import { useDocument } from '../../data/documents'
import { useTranslate } from '../../data/locale'
import type { WorkspaceProps } from '../../data/navigation'
import { Button } from '../../ui/Button'
import { Tooltip } from '../../ui/Tooltip'
import styles from './production.module.css'
import { Swatch } from './Swatch'
import { useProduction } from './use-production'

/** In the top bar, so that nobody types in a locked or revised script without knowing. */
export function ProductionStatus({ projectId, partId }: WorkspaceProps) {
  const link = useDocument(projectId, partId)
  return link ? <Status doc={link.doc} /> : null
}

function Status({ doc }: { doc: Y.Doc }) {
  const t = useTranslate()
  const { scenesLocked, pagesLocked, revisions, activeRevision } = useProduction(doc)
  const set = revisions?.find(({ id }) => id === activeRevision)
  if (!set && !scenesLocked && !pagesLocked) return null
  const state = set ? t(m.markingWith, { set: set.name }) : t(m.lockedNotMarking)
  return (
    <Tooltip label={state}>
      <Button
        variant="quiet"
        className={styles.status}
        aria-label={state}
        onPress={() => runCommand('production.panel')}
      >
        {set ? <Swatch color={set.color} /> : <Lock />}
        <span className={styles.statusName}>{set?.name ?? t(m.locked)}</span>
      </Button>
    </Tooltip>
  )
}
