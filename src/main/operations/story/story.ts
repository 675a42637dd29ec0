import { indexOf } from '@core/document/block-index'
import { invalidEdit } from '@core/edits/refusals'
import { listBeats } from '@core/project/beats'
import { entityRev, type EntityField } from '@core/project/bible/entity'
import { readOutline } from '@core/project/outlines'
import { listParts } from '@core/project/parts'
import { readProjectInfo } from '@core/project/project-info'
import { estimateTokens, PAGE_TOKENS, pageOf } from '@core/protocol/paging'
import { Refusal } from '@core/protocol/refusal'
import type { storyContracts } from '@core/protocol/story'
import type { Handlers } from '../call'
import { planProjectEdits } from '../proposals/plan-project-edits'
import { inTurns } from '../turns'
import { appearancesOf, bibleOf, checkFields, requireEntity, withScriptsRead } from './entities'
import { readEpisode } from '../parts'
import { previewOf, Story, type Step } from '../proposals/project-steps'
import { Proposals } from '../proposals/proposals'
import { findName } from './rename'
import type { Services } from '../services'

export function storyHandlers(services: Services): Handlers<typeof storyContracts> {
  const proposals = new Proposals(services)
  return {
    async list_entities({ project_id, kind, ...page }, call) {
      const project = await withScriptsRead(services, call, project_id)
      const bible = bibleOf(services, project)
      const byId = new Map(bible.entities.map((entity) => [entity.id, entity]))
      const ofKind = bible.entities.filter((entity) => entity.kind === kind)
      const { items, ...more } = pageOf(ofKind, page, (entity) => ({
        entity_id: entity.id,
        name: entity.name,
        ...(entity.aliases.length > 0 && { aliases: entity.aliases }),
        rev: entityRev(entity),
        fields: entity.fields,
        scene_count: 0,
        relations: bible.relations
          .filter(({ from, to }) => from === entity.id || to === entity.id)
          .map(({ from, to, text }) => ({
            entity_id: from,
            name: byId.get(from)!.name,
            text,
            other_entity_id: to,
            other_name: byId.get(to)!.name,
          })),
      }))
      for (const item of items)
        item.scene_count = (await appearancesOf(services, call.project(project_id), byId.get(item.entity_id)!)).length
      return { entities: items, ...more }
    },

    async get_story_structure({ project_id, episode_id, ...page }, call) {
      const isWholeNovel = call.project(project_id).type === 'novel' && !episode_id
      const episode = isWholeNovel ? undefined : await readEpisode(services, call, project_id, episode_id)
      const project = call.project(project_id)
      const parts = listParts(project.doc)
      const outlines = {
        outline: readOutline(project.doc),
        ...(episode && project.series === 1 && { episode_outline: readOutline(project.doc, episode.id) }),
      }
      const budget = Math.max(PAGE_TOKENS - estimateTokens(JSON.stringify(outlines)), PAGE_TOKENS / 4)
      const { items, ...more } = pageOf(
        listBeats(project.doc, episode?.id),
        page,
        ({ id, title, text, sceneId, episodeId }) => ({
          beat_id: id,
          title,
          text,
          node_id: episode && sceneId && indexOf(episode.doc).positionOf(sceneId) >= 0 ? sceneId : undefined,
          chapter: episode ? undefined : parts.find((part) => part.id === episodeId)?.number,
        }),
        budget,
      )
      return { beats: items, target_length: readProjectInfo(project.doc).targetLength ?? 0, ...outlines, ...more }
    },

    async propose_project_edits({ project_id, edits, summary }, call) {
      for (const { op, entity_id } of edits)
        if (op === 'rename_character' && entity_id)
          await inTurns(services, findName(services, call.project(project_id), entity_id))
      const project = await withScriptsRead(services, call, project_id)
      const payload = planProjectEdits(edits, new Story(services, project))
      const previews = payload.map(({ preview }) => preview)
      return proposals.propose(call, { kind: 'project', project, summary, previews, payload })
    },
    apply_project_edits: ({ proposal_id }, call) => proposals.apply(call, 'project', proposal_id),
    async undo_project_edits({ batch_id }, call) {
      await proposals.undo(call, 'project', batch_id)
      return { batch_id }
    },

    async update_entity({ project_id, entity_id: id, base_rev, fields }, call) {
      const project = await withScriptsRead(services, call, project_id)
      const story = new Story(services, project)
      const entity = requireEntity(story.bible, id)
      const plans = Object.entries(checkFields(entity.kind, fields)).map(([field, text]) => {
        const place = { of: 'entity', id, name: entity.name, field: field as EntityField } as const
        const step: Step = { op: 'update_entity', does: 'set', values: [{ place, text }] }
        return { step, preview: previewOf(step, story) }
      })
      if (plans.length === 0) throw invalidEdit('"fields" is empty. Give at least one field to set.')
      if (entityRev(entity) !== base_rev)
        throw new Refusal(
          'mcp.entityChanged',
          'The entry has changed since base_rev, so nothing was done. Read it again with list_entities, then decide.',
        )
      const previews = plans.map(({ preview }) => preview)
      const { batch_id, rev } = proposals.applyAtOnce(call, {
        kind: 'entity',
        project,
        previews,
        payload: { id, plans },
      })
      return { update_id: batch_id, rev }
    },
    undo_entity_update: ({ update_id }, call) => proposals.undo(call, 'entity', update_id),
  }
}
