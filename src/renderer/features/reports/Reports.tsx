import type { Block } from '@core/document/block'
import { reportMessages as m } from '@core/i18n/messages/reports'
import { pagesOf } from '@core/layout/document-pages'
import { speakerHues } from '@core/project/bible/hues'
import { scriptReport, type SceneReport } from '@core/reports/script-report'
import type { ReportTable } from '@core/reports/tables'
import { ChartColumn, Download } from 'lucide-react'
import type * as Y from 'yjs'
import { useDocument, useDocValue } from '../../data/documents'
import { useTranslate } from '../../data/locale'
import { MANUSCRIPT_VIEW, openPlace, type WorkspaceProps } from '../../data/navigation'
import { call } from '../../data/operations'
import { Button, IconButton } from '../../ui/Button'
import { EmptyState } from '../../ui/EmptyState'
import { Page } from '../../ui/Page'
import { showError, toast } from '../../ui/toast'
import { DialogueChart } from './DialogueChart'
import { Figures } from './Figures'
import { LocationChart } from './LocationChart'
import styles from './reports.module.css'
import { SceneCharts } from './SceneCharts'
import { SceneTable } from './SceneTable'

const readReport = (doc: Y.Doc) => scriptReport(pagesOf(doc))

export function Reports(props: WorkspaceProps) {
  const link = useDocument(props.projectId, props.partId)
  const project = useDocument(props.projectId, props.projectId)
  return link && project ? <Report {...props} doc={link.doc} project={project.doc} /> : null
}

function Report({ projectId, partId, doc, project }: WorkspaceProps & { doc: Y.Doc; project: Y.Doc }) {
  const t = useTranslate()
  const report = useDocValue(doc, readReport, 300)
  const hueOf = useDocValue(project, speakerHues, 300)
  if (report.words === 0 || report.scenes.length + report.characters.length === 0) {
    const action = <Button onPress={() => openPlace({ projectId, partId }, MANUSCRIPT_VIEW)}>{t(m.goToScript)}</Button>
    return <EmptyState icon={ChartColumn} text={t(m.empty)} action={action} />
  }

  const open = (scene: SceneReport) => openPlace({ projectId, partId, blockId: (scene.block as Block).id })
  const exportButton = (table: ReportTable) => (
    <IconButton
      icon={Download}
      label={`${t(m.exportCsv)} · ${t(m[table])}`}
      onPress={() =>
        void call('export_report', { project_id: projectId, episode_id: partId, table }).then(
          ({ path }) => path && toast(m.exported),
          showError,
        )
      }
    />
  )
  const hasScenes = report.scenes.length > 0
  return (
    <Page title={t(m.reports)} wide>
      <Figures report={report} />
      {hasScenes && <SceneCharts report={report} hueOf={hueOf} onOpen={open} exportButton={exportButton} />}
      <div className={styles.pair}>
        {report.characters.length > 0 && (
          <DialogueChart report={report} hueOf={hueOf} actions={exportButton('characters')} />
        )}
        {report.locations.length > 0 && <LocationChart report={report} actions={exportButton('locations')} />}
      </div>
      {hasScenes && <SceneTable report={report} onOpen={open} actions={exportButton('scenes')} />}
    </Page>
  )
}
