import { listParts } from '@core/project/parts'
import type { typingContracts } from '@core/protocol/typing'
import { learnVocabulary } from '@core/typing/vocabulary'
import type { Handlers } from '../call'
import { bibleOf, blocksOfPart, withScriptsRead } from '../story/entities'
import { withPartsRead } from '../parts'
import type { Services } from '../services'

export function typingHandlers(services: Services): Handlers<typeof typingContracts> {
  return {
    async get_series_vocabulary({ project_id, except_episode_id }, call) {
      const others = listParts(call.project(project_id).doc).filter(({ id }) => id !== except_episode_id)
      const project = await withPartsRead(
        services,
        call,
        project_id,
        others.map(({ id }) => id),
      )
      return learnVocabulary(others.flatMap((part) => blocksOfPart(services, project, part)))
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
