import { studioMessages as m } from '@core/i18n/messages/studio'
import type { DocumentLink } from '../../data/document-link'
import { useDocument } from '../../data/documents'
import { useTranslate } from '../../data/locale'
import type { WorkspaceProps } from '../../data/navigation'
import { useStore } from '../../data/store'
import { openStudio, useStudioPlace } from '../../data/studio-place'
import { Segmented } from '../../ui/Choice'
import { ViewTitle } from '../../ui/ViewTitle'
import { useEpisode } from './episode'
import { Gallery } from './Gallery'
import { Storyboard } from './Storyboard'
import styles from './studio.module.css'
import { TableRead } from './TableRead'

const TABS = ['storyboard', 'tableRead', 'gallery'] as const

/** A script's storyboard, table read and gallery. A novel has only the gallery. */
export function StudioView(workspace: WorkspaceProps) {
  const link = useDocument(workspace.projectId, workspace.projectId)
  return link ? <Studio {...workspace} link={link} /> : null
}

function Studio({ link, ...workspace }: WorkspaceProps & { link: DocumentLink }) {
  const t = useTranslate()
  const { projectId, projectType } = workspace
  const readOnly = useStore(link.readOnly)
  const place = useStudioPlace(projectId)
  const episode = useEpisode(workspace)
  const tab = projectType === 'novel' ? 'gallery' : place.tab
  return (
    <div className={styles.studio}>
      <ViewTitle className={projectType === 'novel' ? styles.tabs : 'visually-hidden'}>{t(m[tab])}</ViewTitle>
      {projectType !== 'novel' && (
        <Segmented
          hideLabel
          label={t(m.studio)}
          className={styles.tabs}
          options={TABS.map((id) => ({ id, label: t(m[id]) }))}
          value={tab}
          onChange={(next) => openStudio(projectId, { tab: next, blockId: place.blockId })}
        />
      )}
      {tab === 'storyboard' && episode && <Storyboard episode={episode} place={place} readOnly={readOnly} />}
      {tab === 'tableRead' && episode && <TableRead episode={episode} place={place} readOnly={readOnly} />}
      {tab === 'gallery' && <Gallery projectId={projectId} project={link.doc} readOnly={readOnly} />}
    </div>
  )
}
