import { indexOf } from '@core/document/block-index'
import { productionOf } from '@core/document/stored-meta'
import { withLockEffects } from '@core/edits/locked-previews'
import { planNovelEdits } from '@core/edits/novel-ops'
import { pagesInSteps } from '@core/layout/document-pages'
import { hasRules } from '@core/production/obey'
import type { editContracts } from '@core/protocol/edits'
import type { InputOf } from '@core/protocol/operations'
import type { Call, Handlers } from '../call'
import { movedOn } from './novel-edits'
import { findEpisode, hashPart, openChapter } from '../parts'
import { Proposals } from './proposals'
import { readNovel } from '../manuscript/read-novel'
import { planForScript } from './script-edits'
import type { Services } from '../services'

export function editHandlers(services: Services): Handlers<typeof editContracts> {
  const proposals = new Proposals(services)

  function* planScript(input: InputOf<'propose_script_edits'>, call: Call) {
    const { project_id, episode_id, document_hash, edits, summary, guard } = input
    const project = call.project(project_id)
    const episode = yield* hashPart(services, project, findEpisode(project, episode_id))
    const planning = { index: indexOf(episode.doc), newId: services.newId, author: call.app?.name }
    const payload = yield* planForScript(edits, document_hash, guard === 'lines', planning)
    if (hasRules(productionOf(episode.doc)))
      payload.plans = yield* withLockEffects(planning.index, yield* pagesInSteps(episode.doc), payload.plans)
    const previews = payload.plans.map((plan) => plan.preview)
    return { kind: 'script' as const, project, partId: episode.id, summary, previews, payload }
  }

  return {
    // It changes no text, but the script has to stand still for it.
    propose_script_edits: async (input, call) =>
      proposals.propose(call, await services.documents.holdStill(planScript(input, call))),
    apply_script_edits: ({ proposal_id }, call) => proposals.apply(call, 'script', proposal_id),
    undo_script_edits: ({ batch_id }, call) => proposals.undo(call, 'script', batch_id),

    read_novel: readNovel(services),
    propose_novel_edits({ project_id, chapter, base_rev, edits, summary }, call) {
      const project = call.project(project_id)
      const { id, doc } = openChapter(services, project, chapter)
      const previews = planNovelEdits(indexOf(doc), edits).map((plan) => plan.preview)
      const payload = { baseRev: base_rev, edits }
      const proposed = proposals.propose(call, { kind: 'novel', project, partId: id, summary, previews, payload })
      return { ...proposed, ...movedOn(base_rev, indexOf(doc).hash) }
    },
    apply_novel_edits: ({ proposal_id }, call) => proposals.apply(call, 'novel', proposal_id),
    undo_novel_edits: ({ batch_id }, call) => proposals.undo(call, 'novel', batch_id),
  }
}
