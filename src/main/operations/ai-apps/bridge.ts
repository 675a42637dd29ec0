import { indexOf } from '@core/document/block-index'
import { readScriptMeta } from '@core/document/stored-meta'
import { chapterText } from '@core/edits/chapter-text'
import { writeFountain } from '@core/fountain/write'
import { listParts } from '@core/project/parts'
import type { bridgeContracts } from '@core/protocol/bridge'
import { pageOf } from '@core/protocol/paging'
import { allProjects } from '../../store/projects'
import type { Handlers } from '../call'
import { editorContextHandlers } from '../manuscript/editor-context'
import { openChapter, readEpisode } from '../parts'
import type { Services } from '../services'

export function bridgeHandlers(services: Services): Handlers<typeof bridgeContracts> {
  return {
    ...editorContextHandlers(services),

    get_bridge_status: () => services.bridge.status(),

    list_consent_requests: () => ({
      requests: [...services.bridge.consents.values()].map(({ answer: _answer, ...request }) => request),
    }),

    answer_consent_request({ consent_id, grant }) {
      services.bridge.consents.get(consent_id)?.answer(grant)
      return {}
    },

    list_contents({ project_id, ...page }, call) {
      const rows =
        project_id === undefined ? allProjects(services.db).filter((row) => call.sees(row)) : [{ id: project_id }]
      const { items, ...more } = pageOf(rows, page, ({ id }) => {
        const { title, type, series, doc } = call.project(id)
        const parts = listParts(doc).map(({ id, number, title }) => ({ id, number, title }))
        return { project_id: id, title, type, series: Boolean(series), parts }
      })
      return { projects: items, ...more }
    },

    async read_whole_text({ project_id, episode_id, chapter }, call) {
      const project = call.project(project_id)
      if (chapter !== undefined)
        return { text: chapterText(indexOf(openChapter(services, project, chapter).doc).blocks).text }
      const { doc } = await readEpisode(services, call, project_id, episode_id)
      return { text: writeFountain({ ...readScriptMeta(doc), blocks: indexOf(doc).blocks }) }
    },
  }
}
