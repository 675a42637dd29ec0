import { translate } from '@core/i18n/translate'
import { reportMessages } from '@core/i18n/messages/reports'
import type { Message } from '@core/i18n/message'
import { pagesInSteps, pagesOf } from '@core/layout/document-pages'
import { pageStarts } from '@core/layout/paginate'
import { pageRevision } from '@core/layout/revisions'
import { estimateTokens, PAGE_TOKENS, pageOf } from '@core/protocol/paging'
import type { reportContracts } from '@core/protocol/reports'
import { writeCsv } from '@core/reports/csv'
import { reportInSteps } from '@core/reports/script-report'
import { reportTable } from '@core/reports/tables'
import { fileNameFor, saveChosenFile } from '../../tasks/files'
import type { Handlers } from '../call'
import { exportTitle } from '../files/export-source'
import { readEpisode } from '../parts'
import type { Services } from '../services'
import { inTurns } from '../turns'
import { filterFor } from '../files/transfers'

export function reportHandlers(services: Services): Handlers<typeof reportContracts> {
  return {
    async get_script_report({ project_id, episode_id, ...paging }, call) {
      const episode = await readEpisode(services, call, project_id, episode_id, pagesInSteps)
      const pagination = pagesOf(episode.doc)
      const { pages, minutes, words, scenes, characters } = await inTurns(services, reportInSteps(pagination))
      const { scenesLocked = false, pagesLocked = false, revisions = [], activeRevision } = pagination.production ?? {}
      const summary = {
        episode_id: episode.id,
        pages,
        running_time_minutes: minutes,
        words,
        scene_count: scenes.length,
        character_count: characters.length,
        scenes_locked: scenesLocked,
        pages_locked: pagesLocked,
        revisions: revisions.map(({ id, name, date, issued = false }) => ({
          name,
          date,
          issued,
          active: id === activeRevision,
        })),
      }

      // One cursor runs down the three lists side by side: a row holds the nth of each. The rows that pageOf weighs
      // are arrays, since keys around their parts would not be in the reply.
      const starts = pageStarts(pagination)
      const rows = Array.from({ length: Math.max(scenes.length, characters.length, starts.length) })
      const row = (_: unknown, at: number) => {
        const [scene, character, start] = [scenes[at], characters[at], starts[at]]
        const revision = start && pageRevision(pagination, at)
        return [
          scene && {
            number: scene.number,
            heading: scene.heading,
            page: scene.page,
            eighths: scene.eighths,
            ...(scene.omitted && { omitted: true }),
          },
          character && { ...character, scenes: character.scenes.length },
          start && { ...start, ...(revision && { revision: revision.name }) },
        ] as const
      }
      const { items, ...more } = pageOf(rows, paging, row, PAGE_TOKENS - estimateTokens(JSON.stringify(summary)))
      return {
        ...summary,
        scenes: items.flatMap(([scene]) => scene ?? []),
        characters: items.flatMap(([, character]) => character ?? []),
        page_starts: items.flatMap(([, , start]) => start ?? []),
        ...more,
      }
    },

    async export_report({ project_id, episode_id, table }, call) {
      const t = (message: Message) => translate(services.host.locale(), message)
      const title = exportTitle(call.project(project_id), episode_id)
      const path = await services.host.chooseSavePath({
        name: fileNameFor(`${title} - ${t(reportMessages[table])}`, '.csv'),
        filters: [filterFor('.csv')],
      })
      if (!path) return {}
      const { doc } = await readEpisode(services, call, project_id, episode_id, pagesInSteps)
      const report = await inTurns(services, reportInSteps(pagesOf(doc)))
      await saveChosenFile(path, new TextEncoder().encode(writeCsv(reportTable(report, table, t))))
      return { path }
    },
  }
}
