import type { Block } from '@core/document/block'
import { listParts } from '@core/project/parts'
import type { typingContracts } from '@core/protocol/typing'
import { learnVocabulary } from '@core/typing/vocabulary'
import type { Handlers } from '../call'
import { bibleOf, withScriptsRead } from '../story/entities'
import { readPart } from '../parts'
import type { Services } from '../services'
import { inTurns } from '../turns'

export function typingHandlers(services: Services): Handlers<typeof typingContracts> {
  return {
    async get_series_vocabulary({ project_id, except_episode_id }, call) {
      const project = call.project(project_id)
      const blocks: (readonly Block[])[] = []
      for (const part of listParts(project.doc))
        if (part.id !== except_episode_id) blocks.push(await inTurns(services, readPart(services, project, part)))
      return learnVocabulary(blocks.flat())
    },

    async get_known_names({ project_id }, call) {
      const { entities } = bibleOf(services, await withScriptsRead(services, call, project_id))
      // A place that only one heading names may be a slip in that heading.
      const sure = entities.filter(
        ({ kind, scenes, fields }) => kind !== 'location' || scenes.length !== 1 || Object.values(fields).some(Boolean),
      )
      return { names: sure.flatMap(({ name, aliases }) => [name, ...aliases]) }
    },
  }
}
