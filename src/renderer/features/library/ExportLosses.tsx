import { exportLosses } from '@core/production/export-losses'
import { snapshotOf } from '@core/project/version'
import { useDocument } from '../../data/documents'
import { localeStore } from '../../data/locale'
import { Banner } from '../../ui/Banner'

/** Says, before a script is saved, what of it the chosen format cannot hold. */
export function ExportLosses({
  projectId,
  episodeId,
  format,
}: {
  projectId: string
  episodeId?: string
  format: string
}) {
  const link = useDocument(projectId, episodeId)
  const losses = link && exportLosses(snapshotOf(link.doc), format, localeStore.get())
  return losses ? <Banner tone="warning">{losses}</Banner> : null
}
