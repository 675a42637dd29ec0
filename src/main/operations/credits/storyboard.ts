import { indexOf } from '@core/document/block-index'
import { readScriptMeta } from '@core/document/stored-meta'
import { storyboardMessages } from '@core/i18n/messages/storyboard'
import { translate } from '@core/i18n/translate'
import { readStoryboard } from '@core/project/shots'
import type { storyboardContracts } from '@core/protocol/storyboard'
import { fileNameFor, saveChosenFile } from '../../tasks/files'
import type { Handlers } from '../call'
import { exportTitle } from '../files/export-source'
import { readEpisode } from '../parts'
import type { Services } from '../services'
import { filterFor } from '../files/transfers'

export function storyboardHandlers(services: Services): Handlers<typeof storyboardContracts> {
  const { host, transfers, runTask } = services
  return {
    async export_storyboard({ project_id, episode_id, stills }, call) {
      const { doc } = await readEpisode(services, call, project_id, episode_id)
      const project = call.project(project_id)
      const locale = host.locale()
      const name = exportTitle(project, episode_id).trim()
      const title = translate(locale, storyboardMessages.pdfTitle, { title: name })
      const board = readStoryboard(project.doc, episode_id, indexOf(doc).blocks)
      const sheets = { title, board, stills, locale, settings: readScriptMeta(doc).settings }

      const path = await host.chooseSavePath({ name: fileNameFor(title, '.pdf'), filters: [filterFor('.pdf')] })
      const pdf = path && (await transfers.track('export', path, (task) => runTask('storyboardPdf', sheets, task)))
      if (!pdf) return {}
      await saveChosenFile(path, pdf)
      return { path }
    },
  }
}
