import { aiMessages } from '@core/i18n/messages/ai'
import { translate } from '@core/i18n/translate'
import { listParts } from '@core/project/parts'
import { fileNameFor, saveChosenFile } from '../../tasks/files'
import type { Call } from '../call'
import { sourceOf } from '../files/export-source'
import type { Services } from '../services'
import { filterFor } from '../files/transfers'

export async function exportAuthorship(services: Services, call: Call, projectId: string): Promise<{ path?: string }> {
  const { host, transfers, runTask } = services
  const locale = host.locale()
  const name = fileNameFor(translate(locale, aiMessages.reportTitle, { title: call.project(projectId).title }), '.txt')
  const path = await host.chooseSavePath({ name, filters: [filterFor('.txt')] })
  if (!path) return {}
  const project = call.project(projectId)
  const source = await services.documents.holdStill(sourceOf(services, project, listParts(project.doc)))
  const report = await transfers.track('export', path, (task) => runTask('authorshipReport', { source, locale }, task))
  if (!report) return {}
  await saveChosenFile(path, report)
  return { path }
}
