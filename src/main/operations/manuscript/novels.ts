import { indexOf } from '@core/document/block-index'
import { charactersIn, totalWords } from '@core/document/word-count'
import type { novelContracts } from '@core/protocol/novels'
import { addWrittenWords, writingDays } from '../../store/writing-days'
import type { Handlers } from '../call'
import { chapterMeasurer } from './measure-chapters'
import type { Services } from '../services'

export function novelHandlers(services: Services): Handlers<typeof novelContracts> {
  const { db, events } = services
  const count = chapterMeasurer(services, (doc) => {
    const { blocks } = indexOf(doc)
    return { words: totalWords(blocks), characters: blocks.reduce((sum, block) => sum + charactersIn(block), 0) }
  })
  return {
    count_chapters: async ({ project_id }, call) =>
      Object.fromEntries((await count(call.project(project_id))).map(([part, counts]) => [part.id, counts])),

    list_writing_days: ({ project_id }, call) =>
      Object.fromEntries(writingDays(db, call.project(project_id).id).map(({ day, words }) => [day, words])),

    add_written_words({ project_id, day, words }, call) {
      addWrittenWords(db, call.project(project_id).id, day, words)
      events.changed('progress', project_id)
      return {}
    },
  }
}
