import { commandMessages } from '@core/i18n/messages/commands'
import { partMessages } from '@core/i18n/messages/part-names'
import { useTranslate } from '../../data/locale'
import type { WorkspaceProps } from '../../data/navigation'
import { PartList } from '../../ui/PartList'
import styles from './library.module.css'
import { useProject } from './use-project'

export function Episodes(workspace: WorkspaceProps) {
  const t = useTranslate()
  if (!useProject(workspace.projectId)?.series) return null
  return (
    <div className={styles.episodes}>
      <PartList {...workspace} title={t(partMessages.episodes)} addLabel={t(commandMessages.newEpisode)} />
    </div>
  )
}
